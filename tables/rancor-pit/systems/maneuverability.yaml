system: maneuverability
for: [moving]
repair: repair.maneuver

# `step` is the pips lost.
values:
  last_step: pips(maneuver_dice)
  left_over: max(0, last_step - step)
  working: >-
    if switched_off then last_step
    else max(0, min(step, last_step) - (if rig_holds then 3 else 0))
  repair_row: code(step)
  used_for: ([maneuver])

damage: add min(3 * amount, left_over) to step

while: |
  if step > 0 then
    say "{code(last_step - working)} left of {maneuver_dice}"
    maneuver -code(working)
