chart: spaceship.repair.speed
title: Repairing a drive, by lost Moves
columns:
  time: time
  difficulty: text
  cost: percent
  note: text
rows:
  1:
    time: 15 minutes
    difficulty: Easy
    cost: 10%
  2:
    time: 15 minutes
    difficulty: Moderate
    cost: 15%
  3:
    time: 15 minutes
    difficulty: Difficult
    cost: 20%
  4:
    time: 15 minutes
    difficulty: Very Difficult
    cost: 25%
  5:
    time: varies
    difficulty: Difficult
    cost: 35%
    note: Replace it
