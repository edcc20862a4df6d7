chart: spaceship.severe
title: Spaceship severe damage
roll: 1D
rows:
  6:
    text: All shields are disabled
    do: shields_disabled
  5:
    text: All weapons are disabled
    do: weapons_disabled
  4:
    text: The main hyperdrive is disabled
    do: hyperdrive_disabled
  3:
    text: The drive and the maneuvering system are disabled
    do: drive_disabled
  2:
    text: The hull is breached
    do: damage breach
  1:
    text: The main generator overloads
    do: damage generator
