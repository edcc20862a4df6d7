chart: falling
title: Falling damage by meters, at the faller's own scale
columns:
  damage: dice
round: down
rows:
  0-2: 0D
  3-6: 2D
  7-12: 3D
  13-18: 4D
  19-30: 5D
  31-50: 7D
  51+: 9D
