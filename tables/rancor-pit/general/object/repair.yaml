chart: object.repair
title: Repairing an object; the price is yours to set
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
    cost: varies
  heavy:
    time: 1 hour
    difficulty: Moderate
    cost: varies
  severe:
    time: 4 hours
    difficulty: Difficult
    cost: varies
  destroyed:
    time: n/a
    difficulty: n/a
    cost: n/a
    note: Beyond repair
