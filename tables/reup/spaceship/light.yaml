chart: spaceship.light
title: Starship light damage
roll: 1D
rows:
  1:
    text: Maneuverability -1D or, at 0D, -1 Move
    do: lose_maneuver 1
  2:
    text: One emplacement is destroyed
    do: lose_weapon destroyed; hurt_gunners
  3:
    text: One emplacement is out of action
    do: lose_weapon light
  4:
    text: The hyperdrive is slow to set
    do: damage hyperdrive
  5:
    text: Shields -1D or, with none, controls ionized
    do: lose_shields 1
  6:
    text: The drive loses a Move
    do: damage drive
