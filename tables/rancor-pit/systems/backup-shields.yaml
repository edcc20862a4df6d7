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
  used_for: if on_backup then ["resistance", "shields"] else []

damage: |
  let taken be min(3 * amount, left_over)
  set rigged to no
  add taken to step
  if on_backup then blow taken

when:
  repaired: |
    if on_backup then add step to arcs.front.moved
    if shields.step is 0 then
      for each arc in arcs do set arc.projector_out to no

while: if step > 0 then say "{code(step)} of {backup_dice} blown"
