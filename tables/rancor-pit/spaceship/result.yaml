chart: spaceship.result
title: The chart for each damage level
quiet: yes
rows:
  light:
    do: roll spaceship.light
  heavy:
    do: roll spaceship.heavy
  severe:
    do: roll spaceship.severe
