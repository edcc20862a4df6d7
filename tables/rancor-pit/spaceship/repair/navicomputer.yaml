chart: spaceship.repair.navicomputer
title: Repairing the navicomputer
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
