chart: collision-miss
title: Added to collision damage, by how far the movement roll fell short
columns:
  damage: dice
rows:
  11-15: -3D
  16-20: 0D
  21+: 4D
