chart: target.ion
title: An aimed hit by 0-3
rows:
  shields:
    text: Shields drained, 1D
    do: drain 3, no
  weapons:
    text: Gunnery -1D
    do: |
      gunnery -1D until end of next round
      count_surge
  hyperdrives:
    text: Astrogation -1D
    do: |
      astrogation -1D until end of next round
      count_surge
  engines:
    text: It slows by one speed next round
    do: |
      ion_slow
      count_surge
  maneuverability:
    text: Piloting -1D
    do: |
      piloting -1D until end of next round
      count_surge
  com-scan:
    text: Com-scan -1D, but for passive sensors
    do: |
      sensors, communications -1D until end of next round
      count_surge
