system: powerplant
for: [vehicle]
repair: vehicle.repair.power

values:
  last_step: 7
  used_for: ([piloting, maneuver, gunnery])

while: |
  if step > 0 then say "leaking, so it will need fuel early"
  if power_risk > 0 then say "once a round, an action loses 1D on a roll of {power_risk} or less"
