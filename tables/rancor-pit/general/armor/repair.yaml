chart: armor.repair
title: Repairing armor or a powersuit
columns:
  time: time
  difficulty: text
  cost: percent
  note: text
rows:
  light:
    time: 15 minutes
    difficulty: Moderate
    cost: 15%
  heavy:
    time: 1 hour
    difficulty: Difficult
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
