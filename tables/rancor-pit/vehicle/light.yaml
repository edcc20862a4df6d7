chart: vehicle.light
title: Vehicle light damage
roll: 1D
rows:
  6:
    text: The sensor suite glitches
    do: damage sensor_suite
  5:
    text: A weapon is hit
    do: weapon_light
  4:
    text: The guidance system is damaged
    do: damage guidance
  3:
    text: Maneuverability is lightly damaged
    do: maneuver_light
  2:
    text: The drive loses a speed level
    do: damage drive
  1:
    text: The powerplant is damaged
    do: damage powerplant
