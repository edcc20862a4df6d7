chart: gear.ion-damage
title: Ion damage to objects, computers, hand weapons and powersuits
roll: margin
rows:
  0-3:
    text: No effect
    do: nothing
  4-7:
    text: Ionized, -1D
    do: crackle 1D
  8-11:
    text: Ionized, -2D
    do: crackle 2D
  12-15:
    text: Ionized, -3D
    do: crackle 3D
  16+:
    text: Ionized, -4D
    do: crackle 4D
