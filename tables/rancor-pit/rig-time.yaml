chart: rig-time
title: Rounds of work for a jury-rig
columns:
  rounds: number
rows:
  Very Easy, Easy: 1
  Moderate: 2
  Difficult: 3
  Very Difficult, Heroic: 4
