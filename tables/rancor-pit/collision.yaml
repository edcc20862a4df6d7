chart: collision
title: Collision damage by speed
columns:
  damage: dice
rows:
  cautious: 1D+1
  cruising: 2D+2
  high: 5D
  all-out: 10D
