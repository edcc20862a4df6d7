chart: drive-energy
title: The drive's draw, in multiples of its draw at cruising speed
columns:
  multiple: number
rows:
  stopped: 0
  cautious: 0.5
  cruising: 1
  high: 2
  all-out: 4
