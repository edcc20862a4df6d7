system: maneuverability
for: [moving]
repair: repair.maneuver

# `step` is the pips lost.
values:
  last_step: pips(maneuver_dice)
  left_over: max(0, last_step - step)
  repair_row: ceil(step / 3)

damage: add min(3 * amount, left_over) to step

while: |
  if step > 0 then
    say "{code(left_over)} left of {maneuver_dice}"
    maneuver -code(working)
