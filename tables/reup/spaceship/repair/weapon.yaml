chart: spaceship.repair.weapon
title: Repairing a weapon; the cost is a share of its own price
columns:
  time: time
  difficulty: text
  cost: percent
  note: text
rows:
  light:
    time: 15 minutes
    difficulty: Easy
    cost: 15%
  heavy:
    time: 15 minutes
    difficulty: Moderate
    cost: 25%
  severe:
    time: 15 minutes
    difficulty: Very Difficult
    cost: 35%
  destroyed:
    time: varies
    difficulty: n/a
    cost: 100%
    note: Replace it
