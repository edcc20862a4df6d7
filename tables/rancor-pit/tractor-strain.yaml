chart: tractor-strain
title: Strain from fighting a tractor beam, by speed roll over hull roll
roll: margin
rows:
  0-3:
    text: The drive loses a speed level
    do: damage drive
  4-7:
    text: The drive loses two speed levels
    do: damage drive by 2
  8-11:
    text: The drive loses three speed levels
    do: damage drive by 3
  12-15:
    text: The drive loses four speed levels
    do: damage drive by 4
  16+:
    text: The drive loses five speed levels
    do: damage drive by 5
