chart: spaceship.hyperdrive
title: Which hyperdrive
roll: 1D
rows:
  1-4:
    text: The main hyperdrive
    do: damage hyperdrive
  5-6:
    text: The backup, if there is one
    do: damage spare_drive
