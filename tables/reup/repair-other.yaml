chart: repair.other
title: Repairs that the book leaves to you
columns:
  time: time
  difficulty: text
  cost: percent
  note: text
rows:
  generator, frame:
    time: varies
    difficulty: n/a
    cost: varies
    note: The book has no row for this
