chart: shield-action
title: Angling shields as an action, by arcs covered
columns: [difficulty]
rows:
  1: Very Easy
  2: Easy
  3+: Moderate
