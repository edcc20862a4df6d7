chart: lost-speed
title: Lost speed levels
columns: [top]
rows:
  0:
    text: Full speed
    top: all-out
  1:
    text: All-out speed is only three moves
    top: all-out
  2:
    text: High speed at most
    top: high
  3:
    text: Cruising speed at most
    top: cruising
  4:
    text: Cautious speed at most
    top: cautious
  5:
    text: Disabled
    top: stopped
  6:
    text: Destroyed, and must be replaced
    top: stopped
