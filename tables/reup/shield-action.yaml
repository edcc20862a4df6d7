chart: shield-action
title: Angling shields, by arcs covered
columns: [difficulty]
rows:
  1: Easy
  2: Moderate
  3: Difficult
  4: Very Difficult
