system: shields
for: [shielding]
repair: repair.shields

# `step` is the pips lost.
values:
  fitted: shield_dice > 0
  last_step: pips(shield_dice)
  left_over: max(0, last_step - step)
  repair_row: ceil(step / 3)

damage: |
  let taken be min(3 * amount, left_over)
  add taken to step
  blow taken

when:
  repaired: for each arc in arcs do set arc.lost to 0

while: if step > 0 then say "{code(step)} of {shield_dice} blown"
