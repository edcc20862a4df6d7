chart: spaceship.repair.repulsor
title: Repairing the repulsorlift (-1D, -2D, offline)
columns:
  time: time
  difficulty: text
  cost: percent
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
    time: 1 hour
    difficulty: Moderate
    cost: 5%
