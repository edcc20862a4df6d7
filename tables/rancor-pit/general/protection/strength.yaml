chart: protection.strength
title: Sample body strengths
columns:
  body: dice
rows:
  flimsy wooden door: 1D
  better wooden door: 2D
  standard metal door: 3D
  reinforced door: 4D
  blast door: 6D
