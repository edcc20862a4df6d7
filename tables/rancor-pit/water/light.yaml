chart: water.light
title: Light pressure damage
roll: 1D
rows:
  6:
    text: A weapon is hit
    do: weapon_light
  5:
    text: A hyperdrive is damaged
    do: roll water.hyperdrive
  4:
    text: The drive loses a speed level
    do: damage drive
  3:
    text: Maneuverability is lightly damaged
    do: maneuver_light
  2:
    text: The sensor suite glitches
    do: damage sensor_suite
  1:
    text: A lesser system, unless the ship is already hurt
    do: |
      if status is heavy then suffer severe
      else if light_hits >= 2 then suffer heavy
      else roll water.minor
