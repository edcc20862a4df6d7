chart: computer.repair
title: Repairing a computer; the price is yours to set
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
    difficulty: Very Easy
    cost: varies
  heavy:
    time: 30 minutes
    difficulty: Easy
    cost: varies
  severe:
    time: 1 hour
    difficulty: Moderate
    cost: varies
  destroyed:
    time: n/a
    difficulty: n/a
    cost: n/a
    note: Beyond repair, though you may let some data be saved
