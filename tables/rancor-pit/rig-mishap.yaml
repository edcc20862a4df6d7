chart: rig-mishap
title: A wild 1 with a jury-rig
roll: 1D
rows:
  6: Sparks and smoke, but the rig holds
  5:
    text: The rig cuts out until someone gives it a thump
    do: set at_fault.stalled to yes
  4-2:
    text: The rig gives way
    do: end_rig at_fault
  1:
    text: The rig blows, and the real damage is one step worse
    do: blow_rig at_fault
