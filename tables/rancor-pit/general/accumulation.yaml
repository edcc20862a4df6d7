chart: gear.accumulation
title: New status of gear, by present status (rows) and incoming hit (columns)
grid: levels
rows:
  undamaged:
    light: light
    heavy: heavy
    severe: severe
  light:
    light: heavy
    heavy: heavy
    severe: severe
  heavy:
    light: severe
    heavy: severe
    severe: severe
  severe:
    light: destroyed
    heavy: destroyed
    severe: destroyed
