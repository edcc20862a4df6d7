system: generator
for: [crashes]
repair: repair.other

fields:
  shut_down: no

values:
  last_step: 1
  repair_row: generator

when:
  damaged: in 1D rounds run explode
  repaired: cancel explode

while: |
  if shut_down then
    say "shut down until it is repaired"
    cannot move, fire, shield
  else if step > 0 then say "overloading"
