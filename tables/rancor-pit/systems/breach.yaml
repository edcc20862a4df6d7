system: breach
title: Hull breach
for: [spaceship]
repair: spaceship.repair.other

fields:
  flooding: no
  air:
    default: 1
    help: The atmosphere aboard, from Type 1, which is good, to Type 4
  air_rounds: 0

values:
  last_step: 1
  venting: step > 0 and not rig_holds and not flooding and air < 4 and status is not destroyed
  repair_row: breach
  used_for: (["resistance"])

when:
  damaged: set flooding to submerged
  round_start: |
    if venting and air_rounds > 1 then subtract 1 from air_rounds
    else if venting then
      add 1 to air
      say "The air aboard thins to Type {air}"
      set air_rounds to if air < 4 then roll 1D for "rounds until the air thins again" else 0

while: |
  if step > 0 then
    if rig_holds then resistance -2 else resistance -3
    if rig_holds then say "sealed" else if flooding then say "taking on water" else say "venting"
    if air > 1 then say "the air is Type {air}"
    if venting and air_rounds > 0 then say "it thins again in {air_rounds} round(s)"
