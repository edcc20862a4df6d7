chart: lost-speed
title: Lost speed levels
columns: [top]
rows:
  0:
    text: full speed
    top: all-out
  1:
    text: -1 speed level, so all-out is only three moves
    top: all-out
  2:
    text: -2 speed levels, so high speed at most
    top: high
  3:
    text: -3 speed levels, so cruising speed at most
    top: cruising
  4:
    text: -4 speed levels, so cautious speed at most
    top: cautious
  5:
    text: -5 speed levels, so it is disabled
    top: stopped
  6:
    text: destroyed, and must be replaced
    top: stopped
