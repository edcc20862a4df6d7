system: compensators
title: Inertial compensator
for: [spaceship]
members: [primary, backup]
repair: spaceship.repair.other

fields:
  overridden: no
  tripped:
    default: 0
    temporary: yes

values:
  locking: >-
    not overridden
    and (tripped > 0 or (it is backup and working > 0 and compensators.primary.working > 0))
  repair_row: compensator
  used_for: ([maneuver])

steps:
  1: Offline

when:
  damaged: |
    add 1 to tripped until end of round
    set compensators.backup.overridden to no

while: |
  if it is primary and working > 0 then say "hard flying may stun those aboard (`g-forces`)"
  if locking then
    if it is primary then say "the failsafe locks the controls for this round"
    else say "the failsafe locks the controls (`override-failsafe`)"
    cannot steer
