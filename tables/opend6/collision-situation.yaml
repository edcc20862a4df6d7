chart: collision-situation
title: Added to collision damage
about: One angle and one surface apply, as the damaged craft meets them.
columns:
  modifier: dice
rows:
  head-on: +3D
  rear-end: -3D
  sideswipe: -3D
  nose-to-side: 0D
  hard: 0D
  yielding: -1D
