chart: spaceship.heavy
title: Starship heavy damage
roll: 1D
rows:
  1:
    text: Maneuverability -2D or, at 0D, -2 Moves
    do: lose_maneuver 2
  2:
    text: One kind of weapon in one arc is out of action
    do: lose_battery heavy
  3:
    text: One kind of weapon in one arc is destroyed
    do: lose_battery destroyed; hurt_gunners
  4:
    text: The hyperdrive is off true
    do: damage hyperdrive by 2
  5:
    text: Shields -2D or, with none, controls ionized twice
    do: lose_shields 2
  6:
    text: The drive loses two Moves
    do: damage drive by 2
