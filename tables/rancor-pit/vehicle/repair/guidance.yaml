chart: vehicle.repair.guidance
title: Repairing the guidance system
columns:
  time: time
  difficulty: text
  cost: percent
rows:
  1:
    time: 15 minutes
    difficulty: Very Easy
    cost: 1%
  2:
    time: 30 minutes
    difficulty: Easy
    cost: 2%
  3:
    time: 1 hour
    difficulty: Moderate
    cost: 3%
  4:
    time: 2 hours
    difficulty: Difficult
    cost: 4%
