chart: spaceship.severe
title: Starship severe damage
roll: 1D
rows:
  1:
    text: It is adrift, with its drive and its maneuvering system destroyed
    do: dead_in_space
  2:
    text: The generator overloads, and will explode without a `shutdown`
    do: damage generator
  3:
    text: The main and backup hyperdrives are out
    do: damage hyperdrive by 3
  4:
    text: Every weapon is out
    do: roll spaceship.weapons
  5:
    text: It starts to break up
    do: damage frame
  6:
    text: Destroyed
    do: destroy
