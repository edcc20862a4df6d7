chart: onboard-event
title: Trouble aboard
roll: 1D
rows:
  1:
    text: Gravity fails
    do: if not gravity.hurt then damage gravity
  2:
    text: Debris blocks a passage
    do: damage debris
  3:
    text: Fire bursts from a control panel
    do: |
      damage fires
      let station be look damaged-system at (roll 1D for "the fire's station")
      say "Unless you would put it elsewhere, it is at the {station} station"
  4:
    text: The lights blow
    do: if not lights.hurt then damage lights
  5:
    text: The lavatory bursts
    do: if not lavatory.hurt then damage lavatory
  6:
    text: Life support fails
    do: if not life_support.hurt then damage life_support
