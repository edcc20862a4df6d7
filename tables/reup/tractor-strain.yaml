chart: tractor-strain
title: Fighting a tractor beam, by its roll over the hull's
roll: margin
rows:
  0-3:
    text: The beam holds, but gains nothing
    do: nothing
  4-8:
    text: Drawn in 1 unit, and -1 Move
    do: reel 1
  9-12:
    text: Drawn in 2 units, and -2 Moves
    do: reel 2
  13-15:
    text: Drawn in 3 units, and -3 Moves
    do: reel 3
  16+:
    text: Drawn in 4 units, and -4 Moves
    do: reel 4
