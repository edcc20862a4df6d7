system: conduit
title: Power conduit
for: [craft]
repair: repair.maneuver

values:
  repair_row: conduit
  used_for: ([maneuver])

steps:
  1:
    text: Burnt out
    while: cannot evade
