chart: spaceship.repair.other
title: Other spaceship repairs
columns:
  time: time
  difficulty: text
  cost: percent
rows:
  particle shield:
    time: 1 hour
    difficulty: Moderate
    cost: 5%
  compensator:
    time: 15 minutes
    difficulty: Easy
    cost: 3%
  breach:
    time: 4 hours
    difficulty: Difficult
    cost: 5%
  generator:
    time: 4 hours
    difficulty: Difficult
    cost: 10%
