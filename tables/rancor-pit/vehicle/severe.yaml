chart: vehicle.severe
title: Vehicle severe damage
roll: 1D
rows:
  6-5:
    text: All weapons are disabled
    do: weapons_disabled
  4-3:
    text: The drive and the maneuvering system are disabled
    do: drive_disabled
  2-1:
    text: The powerplant overloads
    do: damage generator
