chart: cover.light
title: Added to a difficulty by bad light
columns:
  dice: dice
rows:
  poor: 1D
  moonlit: 2D
  dark: 4D
