chart: vehicle.light
title: Vehicle light damage
roll: 1D
rows:
  1-3:
    text: Maneuverability -1D or, at 0D, -1 Move
    do: lose_maneuver 1
  4:
    text: One weapon is destroyed
    do: lose_weapon destroyed; hurt_gunners
  5-6:
    text: The drive loses a Move
    do: damage drive
