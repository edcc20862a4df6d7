chart: spaceship.repair.maneuver
title: Repairing maneuverability, by dice lost
columns:
  time: time
  difficulty: text
  cost: percent
rows:
  conduit:
    time: 10 minutes
    difficulty: Very Easy
    cost: 5%
  0D+1 to 1D:
    time: 15 minutes
    difficulty: Easy
    cost: 10%
  1D+1 to 2D:
    time: 1 hour
    difficulty: Moderate
    cost: 15%
  2D+1 to 3D:
    time: 4 hours
    difficulty: Difficult
    cost: 20%
  3D+1 or more:
    time: 16 hours
    difficulty: Very Difficult
    cost: 25%
