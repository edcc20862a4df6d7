chart: tractor-beam
title: Fighting a tractor beam
about: Read with the beam's roll less the hull's.
roll: margin
rows:
  -1 or less:
    text: It breaks free
    do: release
  0-3: Held, but not slowed
  4-8:
    text: Held, and one level slower next round
    do: in 1 round at the start run drag 1
  9-12:
    text: Held, and two levels slower next round
    do: in 1 round at the start run drag 2
  13-15:
    text: Held, and three levels slower next round
    do: in 1 round at the start run drag 3
  16+:
    text: The drives blow
    do: suffer severe
