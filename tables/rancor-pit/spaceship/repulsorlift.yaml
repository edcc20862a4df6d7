chart: spaceship.repulsorlift
title: A second repulsorlift hit
roll: 1D
rows:
  2-6:
    text: Its penalty doubles
    do: set repulsorlift.step to 2
  1:
    text: It goes offline
    do: set repulsorlift.step to 3
