chart: spaceship.light
title: Spaceship light damage
roll: 1D
rows:
  6:
    text: A shield is blown
    do: shield_light
  5:
    text: A weapon is hit
    do: weapon_light
  4:
    text: A hyperdrive is damaged
    do: roll spaceship.hyperdrive
  3:
    text: The drive loses a speed level
    do: damage drive
  2:
    text: Maneuverability is lightly damaged
    do: maneuver_light
  1:
    text: A lesser system, unless the ship is already hurt
    do: |
      if status is heavy then suffer severe
      else if light_hits >= 2 then suffer heavy
      else roll spaceship.minor
