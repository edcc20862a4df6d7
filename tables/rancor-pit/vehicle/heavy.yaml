chart: vehicle.heavy
title: Vehicle heavy damage
roll: 1D
rows:
  6-5:
    text: Every weapon of one kind is hit, for -2D
    do: weapon_heavy
  4-3:
    text: Maneuverability is heavily damaged
    do: maneuver_heavy
  2-1:
    text: The drive loses two speed levels
    do: damage drive by 2
