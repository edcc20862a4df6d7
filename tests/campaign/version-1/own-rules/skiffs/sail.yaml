system: sail
steps:
  1:
    text: Torn
    while: steering -1D
  2:
    text: In rags
    while: steering -2D
  3:
    text: Gone
    while: cannot move
repair: mending
