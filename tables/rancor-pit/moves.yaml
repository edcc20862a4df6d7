chart: moves
title: Moves a round, by speed, with a sound drive or a damaged one
columns:
  sound: number
  damaged: number
rows:
  cautious:
    sound: 0.5
    damaged: 0.5
  cruising:
    sound: 1
    damaged: 1
  high:
    sound: 2
    damaged: 2
  all-out:
    sound: 4
    damaged: 3
