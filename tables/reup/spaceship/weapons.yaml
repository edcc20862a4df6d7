chart: spaceship.weapons
title: How badly the weapons are out
roll: 1D
rows:
  1-4:
    text: All are severely damaged
    do: lose_weapons weapons, severe
  5-6:
    text: All are destroyed
    do: lose_weapons weapons, destroyed
