system: drive
for: [moving]
repair: repair.speed

# `step` is the speed levels lost.
values:
  last_step: 6
  used_for: ([piloting, maneuver])

damage: |
  let was be step
  set step to min(6, step + amount)
  if was < 5 and step >= 5 and it is drive_in_use then lose_lift

while: |
  let meaning be look lost-speed at working under "text"
  if step > 0 then say "-{working} speed level(s). {meaning}"
  if (working >= 5 or switched_off) and it is drive_in_use then cannot move
