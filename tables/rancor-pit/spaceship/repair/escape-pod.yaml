chart: spaceship.repair.escape-pod
title: Repairing an escape pod or ejector seat
columns:
  time: time
  difficulty: text
  cost: percent
  note: text
rows:
  1:
    time: varies
    difficulty: Easy
    cost: varies
    note: Easy at most
  2:
    time: varies
    difficulty: Moderate
    cost: varies
    note: Moderate at most
