chart: component
title: Damage to one component from a blast beside it
roll: margin
columns:
  level: text
rows:
  1-3: very light
  4-8: light
  9-12: heavy
  13-15: severe
  16+: destroyed
