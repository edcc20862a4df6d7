system: breach
title: Hull breach
for: [spaceship]
repair: spaceship.repair.other

fields:
  air:
    default: 1
    help: The atmosphere aboard, from Type I, which is good, to Type IV
  air_rounds: 0

values:
  last_step: 1
  venting: step > 0 and not rig_holds and not submerged and air < 4 and status is not destroyed
  air_type: if air is 2 then "II" else if air is 3 then "III" else "IV"
  repair_row: breach
  used_for: (["resistance"])

when:
  round_start: |
    if venting and air_rounds > 1 then subtract 1 from air_rounds
    else if venting then
      add 1 to air
      say "The air aboard thins to Type {air_type}"
      set air_rounds to if air < 4 then roll 1D for "rounds until the air thins again" else 0

while: |
  if step > 0 then
    if rig_holds then resistance -2 else resistance -3
    if rig_holds then say "sealed" else if submerged then say "taking on water" else say "venting"
    if air > 1 then say "the air is Type {air_type}"
    if venting and air_rounds > 0 then say "it thins again in {rounds_of(air_rounds)}"
