chart: object.damage
title: Object damage
roll: margin
rows:
  0-3:
    text: Slightly damaged
    do: scuff
  4-7:
    text: Lightly damaged
    do: harm light
  8-11:
    text: Heavily damaged
    do: harm heavy
  12-15:
    text: Severely damaged
    do: harm severe
  16+:
    text: Destroyed
    do: harm destroyed
