chart: vehicle.severe
title: Vehicle severe damage
roll: 1D
rows:
  1-2:
    text: The powerplant is destroyed
    do: lose_powerplant
  3:
    text: The generator overloads; `crash-land` to stop and get clear
    do: damage generator
  4:
    text: Every weapon shuts down
    do: lose_weapons weapons, severe
  5:
    text: It starts to break up; eject, or `crash-land`
    do: damage frame
  6:
    text: Destroyed
    do: destroy
