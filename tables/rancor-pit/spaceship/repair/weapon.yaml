chart: spaceship.repair.weapon
title: Repairing a mount, by dice of penalty; the cost is a share of its own price
columns:
  time: time
  difficulty: text
  cost: percent
  note: text
rows:
  1:
    time: 15 minutes
    difficulty: Easy
    cost: 10%
  2:
    time: 1 hour
    difficulty: Moderate
    cost: 20%
  3-4:
    time: 4 hours
    difficulty: Difficult
    cost: 30%
  disabled:
    time: 16 hours
    difficulty: Very Difficult
    cost: 35%
  destroyed:
    time: varies
    difficulty: n/a
    cost: 100%
    note: Replace it
