chart: spaceship.repair.hyperdrive
title: Repairing a hyperdrive
columns:
  time: time
  difficulty: text
  cost: percent
rows:
  1-3:
    time: 1 hour
    difficulty: Moderate
    cost: varies
