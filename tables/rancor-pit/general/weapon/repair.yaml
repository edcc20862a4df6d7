chart: weapon.repair
title: Repairing a hand weapon
columns:
  time: time
  difficulty: text
  cost: percent
  note: text
rows:
  slight:
    time: varies
    difficulty: Very Easy
    cost: varies
  light:
    time: 15 minutes
    difficulty: Easy
    cost: 15%
  heavy:
    time: 1 hour
    difficulty: Moderate
    cost: 25%
  severe:
    time: 4 hours
    difficulty: Very Difficult
    cost: 35%
  destroyed:
    time: n/a
    difficulty: n/a
    cost: n/a
    note: Beyond repair
