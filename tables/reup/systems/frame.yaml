system: frame
for: [crashes]
repair: repair.other

values:
  repair_row: frame

steps:
  1: Breaking up, so everyone must get out

when:
  damaged: in 1D rounds run break_up
  repaired: cancel break_up
