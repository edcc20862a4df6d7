chart: spaceship.damage
title: Spaceship damage
about: Those aboard take the given share of the damage total.
roll: margin
columns:
  passengers: percent
rows:
  1-3:
    text: Very Light damage, for -1D maneuverability this round and next
    do: jolt
    passengers: 0%
  4-8:
    text: Light damage
    do: suffer light
    passengers: 25%
  9-12:
    text: Heavy damage
    do: suffer heavy
    passengers: 50%
  13-15:
    text: Severe damage
    do: suffer severe
    passengers: 75%
  16+:
    text: Destroyed
    do: suffer destroyed
    passengers: 100%
