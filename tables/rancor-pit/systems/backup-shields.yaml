system: backup_shields
for: [shielding]
repair: repair.shields

# `step` is the pips lost.
values:
  fitted: backup_dice > 0
  last_step: pips(backup_dice)
  left_over: max(0, last_step - step)
  patch: if rig_holds then min(3, step) else 0
  repair_row: code(step)
  repair_cost: cost * (repair_entry("cost") - 1) / 100
  used_for: if on_backup then shield_uses else []

damage: |
  let taken be min(3 * amount, left_over)
  if rigged then end_rig it
  add taken to step
  if on_backup then blow taken

when:
  repaired: |
    if on_backup then add step to arcs.front.moved
    for each arc in arcs
      if on_backup then set arc.lent to 0
      if shields.step is 0 then set arc.projector_out to no

while: if step > 0 then say "{code(step)} of {backup_dice} blown"
