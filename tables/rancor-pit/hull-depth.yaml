chart: hull-depth
title: Safe depth in meters, by hull code
about: Read the other way, it gives the pressure at a depth.
columns:
  meters: number
rows:
  0D+1: 15
  0D+2: 30
  1D: 50
  1D+1: 65
  1D+2: 80
  2D: 100
  2D+1: 115
  2D+2: 130
  3D: 150
  3D+1: 165
  3D+2: 180
  4D: 200
  4D+1: 215
  4D+2: 230
  5D: 250
  5D+1: 265
  5D+2: 280
  6D: 300
  6D+1: 315
  6D+2: 330
  7D: 350
  7D+1: 365
  7D+2: 380
  8D: 400
  8D+1: 415
  8D+2: 430
  9D: 450
  9D+1: 465
  9D+2: 480
  10D: 500
