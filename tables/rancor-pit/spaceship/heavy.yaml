chart: spaceship.heavy
title: Spaceship heavy damage
roll: 1D
rows:
  6:
    text: Shields are blown and a projector is damaged
    do: shield_heavy
  5:
    text: Every weapon of one kind is hit, for -2D
    do: weapon_heavy
  4:
    text: The backup hyperdrive, or the only one, goes offline
    do: hyperdrive_offline
  3:
    text: The drive loses two speed levels
    do: damage drive by 2
  2:
    text: Maneuverability is heavily damaged
    do: maneuver_heavy
  1:
    text: The sensor suite is damaged
    do: damage sensor_suite by 2
