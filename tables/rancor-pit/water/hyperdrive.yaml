chart: water.hyperdrive
title: Which hyperdrive
roll: 1D
rows:
  1-4:
    text: The main hyperdrive
    do: hyperdrive_flooded hyperdrive
  5-6:
    text: The backup, if there is one
    do: hyperdrive_flooded spare_drive
