chart: lost-speed
title: Lost Moves
columns: [top]
rows:
  0:
    text: Full speed
    top: all-out
  1:
    text: High speed at most
    top: high
  2:
    text: Cruising speed at most
    top: cruising
  3:
    text: Cautious speed at most
    top: cautious
  4:
    text: Disabled
    top: stopped
  5:
    text: Destroyed, and must be replaced
    top: stopped
