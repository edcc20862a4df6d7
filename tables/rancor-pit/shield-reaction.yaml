chart: shield-reaction
title: Angling shields as a reaction, by arcs covered
columns: [difficulty]
rows:
  1: Very Easy
  2: Easy
  3: Moderate
  4: Difficult
  5: Very Difficult
  6: Heroic
