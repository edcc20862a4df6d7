chart: water.result
title: The chart for each level of pressure damage
quiet: yes
rows:
  light:
    do: roll water.light
  heavy:
    do: roll water.heavy on heavy
  severe:
    do: roll water.severe on severe
