system: wreck
for: [crashes]
repair: none

values:
  can_take: no
  hurt: status is destroyed
  repair_note: ("Beyond repair")

while: |
  if status is destroyed then
    say "nothing is left"
    cannot move, steer, fire, shield
