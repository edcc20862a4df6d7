chart: spaceship.repair.shields
title: Repairing ray shields, by dice lost
columns:
  time: time
  difficulty: text
  cost: percent
rows:
  0D+1 to 1D:
    time: 15 minutes
    difficulty: Easy
    cost: 6%
  1D+1 to 2D:
    time: 1 hour
    difficulty: Moderate
    cost: 7%
  2D+1 to 3D:
    time: 4 hours
    difficulty: Difficult
    cost: 8%
  3D+1 or more:
    time: 16 hours
    difficulty: Very Difficult
    cost: 9%
