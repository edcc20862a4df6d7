system: wreck
for: [crashes]
repair: none

fields:
  terrain:
    type: difficulties
    help: For those fleeing a hulk

values:
  can_take: no
  hurt: status is destroyed
  repair_note: ("Beyond repair")

while: |
  if status is destroyed then
    say if terrain is none then "nothing is left" else "a hulk, and {terrain} terrain for those fleeing it"
    cannot move, fire, shield
    if spacefaring then cannot jump
