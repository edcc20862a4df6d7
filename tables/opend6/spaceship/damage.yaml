chart: spaceship.damage
title: Spaceship damage
roll: margin
rows:
  1-3:
    text: Very Light damage, for -1D maneuverability this round and next
    do: jolt
  4-8:
    text: Light damage
    do: suffer light
  9-12:
    text: Heavy damage
    do: suffer heavy
  13-15:
    text: Severe damage
    do: suffer severe
  16+:
    text: Destroyed
    do: suffer destroyed
