chart: vehicle.heavy
title: Vehicle heavy damage
roll: 1D
rows:
  1-3:
    text: Maneuverability -2D or, at 0D, -2 Moves
    do: lose_maneuver 2
  4-6:
    text: The drive loses two Moves
    do: damage drive by 2
