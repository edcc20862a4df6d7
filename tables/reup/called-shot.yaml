chart: called-shot
title: Dice added to the difficulty of a called shot
columns:
  dice: dice
rows:
  section: 2D
  subsection: 4D
  spot: 8D
