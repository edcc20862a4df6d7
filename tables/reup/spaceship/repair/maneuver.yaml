chart: spaceship.repair.maneuver
title: Repairing maneuverability, by dice lost
columns:
  time: time
  difficulty: text
  cost: percent
rows:
  1:
    time: 15 minutes
    difficulty: Easy
    cost: 10%
  2:
    time: 15 minutes
    difficulty: Moderate
    cost: 15%
  3+:
    time: 15 minutes
    difficulty: Difficult
    cost: 20%
