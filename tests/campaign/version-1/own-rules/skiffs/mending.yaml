chart: mending
columns:
  time: time
rows:
  1: 1 hour
  2: 2 hours
  3: 1 day
