chart: spaceship.repair.speed
title: Repairing a drive, by lost speed levels
columns:
  time: time
  difficulty: text
  cost: percent
  note: text
rows:
  1:
    time: 10 minutes
    difficulty: Very Easy
    cost: 5%
  2:
    time: 15 minutes
    difficulty: Easy
    cost: 10%
  3:
    time: 1 hour
    difficulty: Moderate
    cost: 15%
  4:
    time: 4 hours
    difficulty: Difficult
    cost: 20%
  5:
    time: 16 hours
    difficulty: Very Difficult
    cost: 25%
  6:
    time: n/a
    difficulty: n/a
    cost: 35%
    note: Replace it
