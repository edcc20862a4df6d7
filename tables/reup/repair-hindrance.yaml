chart: repair-hindrance
title: Added to a repair's difficulty
columns:
  harder: number
rows:
  unused:
    text: The mechanic has seen such a machine, but never used one
    harder: 5
  unseen:
    text: The mechanic has never seen one
    harder: 10
  some parts:
    text: Only some of the parts are to hand
    harder: 10
  makeshift tools:
    text: The tools are improvised
    harder: 15
  no parts:
    text: There are no parts
    harder: 20
