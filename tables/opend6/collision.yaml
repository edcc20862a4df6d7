chart: collision
title: Collision damage, by the damaged craft's own speed
columns:
  damage: dice
rows:
  stopped: 2D
  cautious: 4D
  cruising: 6D
  high: 8D
  all-out: 10D
