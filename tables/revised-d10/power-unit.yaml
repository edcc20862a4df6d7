chart: power-unit
title: What one unit of routed power is worth
columns:
  worth: number
rows:
  shields:
    text: Ray shield boxes, each a point of energy soak
    worth: 1
  sublight:
    text: Percent of the undamaged top speed
    worth: 10
  weapon:
    text: Points of energy or ion damage
    worth: 1
