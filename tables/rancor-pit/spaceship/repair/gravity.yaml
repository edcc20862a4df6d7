chart: spaceship.repair.gravity
title: Repairing the gravity generator (offline, fluctuating, blasted)
columns:
  time: time
  difficulty: text
  cost: percent
  note: text
rows:
  1:
    time: 15 minutes
    difficulty: Easy
    cost: 2%
  2:
    time: 1 hour
    difficulty: Moderate
    cost: 4%
  3:
    time: varies
    difficulty: n/a
    cost: varies
    note: Replace it
