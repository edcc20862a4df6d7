chart: damage
roll: margin
rows:
  0-2:
    text: Shaken
    do: |
      steering -1D until end of next round
      cannot fire until end of round
  3-5:
    text: Something is hit
    do: roll location
  6-8:
    text: Holed
    do: set status to holed
  9+:
    text: Sunk
    do: set status to sunk
