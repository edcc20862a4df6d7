chart: spaceship.repair.shields
title: Repairing shields, by dice lost
columns:
  time: time
  difficulty: text
  cost: percent
rows:
  1:
    time: 15 minutes
    difficulty: Easy
    cost: 5%
  2:
    time: 15 minutes
    difficulty: Moderate
    cost: 5%
  3:
    time: 15 minutes
    difficulty: Difficult
    cost: 5%
  4+:
    time: 15 minutes
    difficulty: Very Difficult
    cost: 10%
