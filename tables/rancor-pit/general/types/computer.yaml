craft_type: computer
title: Computer
about: A datapad or a terminal. Droids, and the computers of a craft, have other rules.
includes: [loose-gear]

while: operation -item.dice_lost
