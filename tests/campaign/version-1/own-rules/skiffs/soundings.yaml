chart: soundings
rows:
  0-5: damp
  6+: awash
