chart: cover.obstacle
title: Added to an attack's difficulty, by how much of the target is hidden
about: Full cover that is solid cannot be shot past at all. Its row is for cover that is not.
columns:
  dice: dice
rows:
  uncovered: 0D
  quarter: 1D
  half: 2D
  three-quarters: 3D
  full: 4D
