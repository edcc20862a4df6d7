chart: protection.reduction
title: Taken off the damage that gets through, by the state that it leaves the protection in
columns:
  dice: dice
rows:
  light: 3D
  heavy: 2D
  severe: 1D
  destroyed: 0D
