chart: spaceship.accumulation
title: New status, by present status (rows) and incoming hit (columns)
about: If the status gets worse, that level takes effect. Otherwise the incoming hit's does.
grid: levels
rows:
  undamaged:
    light: light
    heavy: heavy
    severe: severe
  light:
    light: light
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
