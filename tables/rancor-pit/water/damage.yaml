chart: water.damage
title: Water pressure damage
roll: margin
rows:
  0-3:
    text: Controls ionized, 1D
    do: |
      roll water.ion
      count_surge
  4-7:
    text: Lightly damaged
    do: suffer light
  8-11:
    text: Heavily damaged
    do: suffer heavy
  12-15:
    text: Severely damaged
    do: suffer severe
  16+:
    text: Destroyed
    do: suffer destroyed
