chart: spaceship.ion
title: Ionized controls
roll: 1D
rows:
  6:
    text: It slows by one speed next round
    do: ion_slow
  5:
    text: Gunnery -1D
    do: gunnery -1D until end of next round
  4:
    text: Astrogation -1D
    do: astrogation -1D until end of next round
  3:
    text: Piloting -1D
    do: piloting -1D until end of next round
  2:
    text: Com-scan -1D, but for passive sensors
    do: sensors, communications -1D until end of next round
  1:
    text: Piloting and gunnery -1D
    do: piloting, gunnery -1D until end of next round
