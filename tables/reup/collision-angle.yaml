chart: collision-angle
title: Added to collision damage, by angle
columns:
  damage: dice
rows:
  head-on: 3D
  t-bone: 0D
  sideswipe, rear-end: -3D
