system: shields
title: Ray shields
for: [shielding]
repair: repair.shields

# `step` is the pips lost.
values:
  fitted: shield_dice > 0
  last_step: pips(shield_dice)
  left_over: max(0, last_step - step)
  patch: if rig_holds then min(3, step) else 0
  repair_row: code(step)
  used_for: if on_backup then [] else shield_uses

damage: |
  let taken be min(3 * amount, left_over)
  if rigged then end_rig it
  add taken to step
  if on_backup then add taken to arcs.front.lost else blow taken

when:
  repaired: |
    if left_over is 0 and not on_backup then reset_layout
    for each arc in arcs
      set arc.lost to 0
      if not on_backup then set arc.lent to 0
      set arc.projector_out to no

while: if step > 0 then say "{code(step)} of {shield_dice} blown"
