chart: falling
title: Falling damage by meters, at the faller's own scale
columns:
  damage: dice
round: down
rows:
  0-1: 0D
  2-5: 2D
  6-10: 3D
  11-16: 4D
  17-23: 5D
  24-31: 6D
  32-40: 7D
  41-50: 8D
  51+: 9D
