system: guidance
title: Guidance system
for: [vehicle]
repair: vehicle.repair.guidance

values:
  last_step: 4
  used_for: ([piloting, maneuver])

while: |
  if working > 0 then
    say "piloting -{working}D"
    piloting -1D * working
