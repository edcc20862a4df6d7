chart: collision
title: Collision damage by speed
columns:
  damage: dice
rows:
  cautious: 2D
  cruising: 4D
  high: 6D
  all-out: 10D
