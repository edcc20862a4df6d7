system: fires
title: Fire
for: [burning]
members: [1, 2, 3, 4]

fields:
  heat: 0D
  resting:
    default: 0
    temporary: yes

values:
  last_step: 1
  repair_cost: 0

# A first fire waits a round before it burns. A second does not.
damage: |
  if not any(each other in fires where other.step > 0) then add 1 to resting until end of round
  set step to 1
  set heat to hull_now - 1D

repair:
  1:
    time: 0 minutes
    difficulty: n/a
    note: Put it out with `extinguish`

while: if step > 0 then say "burning, next for {heat}"
