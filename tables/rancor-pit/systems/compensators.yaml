system: compensators
title: Inertial compensator
for: [spaceship]
members: [primary, backup]
repair: spaceship.repair.other

fields:
  overridden: no

values:
  repair_row: compensator
  used_for: ([maneuver])

steps:
  1: Offline

when:
  damaged: cannot steer until end of round

while: |
  if it is primary and working > 0 then say "hard flying may stun those aboard (`g-forces`)"
  if it is backup and working > 0 and compensators.primary.working > 0 and not overridden then cannot steer
