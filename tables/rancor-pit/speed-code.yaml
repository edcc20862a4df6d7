chart: speed-code
title: Speed code, Move and all-out km/h, by Space
columns:
  code: dice
  move: number
  kmh: number
rows:
  1:
    code: 0D+2
    move: 200
    kmh: 576
  2:
    code: 1D
    move: 225
    kmh: 648
  3:
    code: 1D+2
    move: 250
    kmh: 720
  4:
    code: 2D
    move: 275
    kmh: 792
  5:
    code: 2D+2
    move: 300
    kmh: 864
  6:
    code: 3D
    move: 325
    kmh: 936
  7:
    code: 3D+2
    move: 350
    kmh: 1008
  8:
    code: 4D
    move: 375
    kmh: 1080
  9:
    code: 4D+2
    move: 400
    kmh: 1152
  10:
    code: 5D
    move: 425
    kmh: 1224
  11:
    code: 5D+2
    move: 450
    kmh: 1296
  12:
    code: 6D
    move: 475
    kmh: 1368
  13:
    code: 6D+2
    move: 500
    kmh: 1440
