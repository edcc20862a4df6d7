system: hyperdrives
title: Hyperdrive
for: [spaceship]
members: [main, backup]
repair: spaceship.repair.hyperdrive

# `step` counts light hits, each of which adds 1 to the multiplier.
fields:
  state:
    one_of: [online, offline, disabled]
    default: online

values:
  rating: if it is main then main_multiplier else backup_multiplier
  fitted: rating is not none
  hurt: step > 0 or state is not online
  can_take: state is not disabled
  working: if not rig_holds then step else if state is offline then max(3, step) else step - 1
  usable: fitted and not switched_off and (state is online or rig_holds)
  multiplier: rating + working
  repair_row: if state is online then step else state
  used_for: if it is jump_drive then [astrogation] else []

while: |
  if state is not online and not rig_holds then say "{state}"
  else if working > 0 then say "slowed to x{multiplier}"
