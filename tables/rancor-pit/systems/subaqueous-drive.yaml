system: subaqueous_drive
for: [underwater]
repair: spaceship.repair.speed

values:
  fitted: aquatic
  last_step: 6
  used_for: if submerged then [piloting, maneuver] else []

while: |
  if step > 0 then say look lost-speed at working under "text"
  if (working >= 5 or switched_off) and it is drive_in_use then cannot move
