chart: vehicle.repair.other
title: Other vehicle repairs
columns:
  time: time
  difficulty: text
  cost: percent
rows:
  generator:
    time: 4 hours
    difficulty: Difficult
    cost: 10%
