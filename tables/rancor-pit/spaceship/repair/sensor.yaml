chart: spaceship.repair.sensor
title: Repairing the sensor suite, by its penalty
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
    time: 45 minutes
    difficulty: Moderate
    cost: 3%
  4:
    time: 1 hour
    difficulty: Difficult
    cost: 4%
