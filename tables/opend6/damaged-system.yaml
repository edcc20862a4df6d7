chart: damaged-system
title: The system that goes offline
roll: 1D
rows:
  1:
    text: Shields
    do: knock_out shields
  2:
    text: Communications
    do: knock_out communications
  3:
    text: Sensors
    do: knock_out sensors
  4:
    text: Weapon
    do: |
      choose gun from weapons asking "Which weapon goes offline?"
      knock_out gun
  5:
    text: Navigation computer
    do: knock_out navicomputer
  6:
    text: Interstellar drive
    do: knock_out hyperdrive
