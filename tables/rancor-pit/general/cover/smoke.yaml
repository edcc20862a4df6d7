chart: cover.smoke
title: Added to a difficulty by smoke or fog
columns:
  dice: dice
rows:
  light: 1D
  thick: 2D
  very thick: 3D
