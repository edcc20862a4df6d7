chart: terrain
title: Successes needed to fly through
columns:
  successes: number
rows:
  open:
    text: Empty space or calm air
    successes: 0
  crowded:
    text: Traffic, some debris or rough air
    successes: 1
  hazardous:
    text: A big dogfight, an asteroid belt or a storm
    successes: 2
  heroic:
    text: A stunt that should not be possible
    successes: 3
