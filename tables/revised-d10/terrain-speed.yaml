chart: terrain-speed
title: More successes needed, by speed in km/h
columns:
  successes: number
rows:
  0-599: 0
  600-999: 1
  1000+: 2
