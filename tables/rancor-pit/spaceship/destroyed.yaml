chart: spaceship.destroyed
title: How a spaceship ends
roll: 1D
rows:
  6-5:
    text: It starts to break up
    do: hulk 1D+2, moderate
  4-3:
    text: It is a blazing hulk
    do: hulk 1D+1, difficult
  2:
    text: It is ablaze and breaking up
    do: hulk 1D, very_difficult
  1:
    text: It is gone at once
    do: break_up
