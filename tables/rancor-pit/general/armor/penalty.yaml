chart: armor.penalty
title: Taken off armor's bonus, until severe damage takes it all
columns:
  penalty: dice
rows:
  undamaged, slight: 0
  light: 1
  heavy: 1D
