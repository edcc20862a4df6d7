chart: vehicle.result
title: The chart for each damage level
quiet: yes
rows:
  light:
    do: roll vehicle.light
  heavy:
    do: roll vehicle.heavy
  severe:
    do: roll vehicle.severe
