system: item
about: A piece of gear is a single system, and so a single job to repair or rig.
for: [gear]
repair: repair

# `step` counts along the track `marks`, from 1 for slight damage to 5 for destroyed.
values:
  last_step: 5
  mark: shift(marks, undamaged, step)
  works_as: shift(marks, undamaged, working)
  dice_lost: look gear.penalty at works_as under "rolled"
  points_lost: look gear.penalty at works_as under "fixed"
  repair_row: mark

while: |
  if mark is slight then say "slightly damaged, and works as before"
  else if mark is destroyed then say "beyond repair"
  else if step > 0 then say condition
