chart: gear.penalty
title: What damage takes off a roll, or off a value that is not rolled
columns:
  rolled: dice
  fixed: number
rows:
  undamaged, slight, severe, destroyed:
    text: It works fully, or not at all
    rolled: 0D
    fixed: 0
  light:
    rolled: 1D
    fixed: 3
  heavy:
    rolled: 2D
    fixed: 7
