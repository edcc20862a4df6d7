chart: passengers
title: Character-scale damage to those aboard
columns:
  damage: dice
rows:
  light: 1D
  heavy: 3D
  severe: 6D
  destroyed: 12D
