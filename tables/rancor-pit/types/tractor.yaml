craft_type: tractor
about: Being held by a tractor beam.
shared: yes

fields:
  beam:
    type: dice
    help: The damage of the beam that holds it
  beam_gap: 0D
  reeled: 0
  struggled:
    default: 0
    temporary: yes

values:
  speed_code: if full_speed_code is none then none else code(max(0, pips(full_speed_code) - 3 * drive.working))

while: if beam is not none then say "Held by a {beam} tractor beam, and drawn in {reeled} Space units so far"

when:
  round_end: |
    if beam is not none and struggled is 0 then
      add 5 to reeled
      say "The tractor beam draws it in by 5 Space units"

actions:
  tractor:
    help: Try to seize the craft with a tractor beam
    takes:
      strength:
        keys: [damage]
        type: dice
        needed: yes
        help: The beam's damage
      attack_scale:
        keys: [scale]
        type: scales
        help: The beam's scale, if it is not the craft's own
      arc:
        type: arcs
        default: front
        help: The arc that is struck
      skill:
        type: dice
        help: The gunner's dice, if the beam has yet to hit
      difficulty:
        default: moderate
        help: To hit
    do: |
      let gap be scale_gap(attack_scale)
      if skill is not none then
        let dodge be if gap > 0 then roll gap for "scale, added to the difficulty" else 0
        attempt "attack", skill, max(-gap, 0D) called "scale", target(difficulty) + dodge + (if tractor_hits_on_tie then 0 else 1)
      if skill is none or passed then
        let pull be (strength called "beam") + (max(gap, 0D) called "scale")
        if (pull against (hull_now called "hull") + (cover(arc) called "{arc} shields") + (max(-gap, 0D) called "scale")) < 0 then
          say "It slips out of the beam"
        else
          set beam to strength
          set beam_gap to gap
          say "It is captured"

  break-free:
    help: Fight the tractor beam, at some risk to the drive
    do: |
      if beam is none then refuse "no beam holds it"
      if speed_code is none then refuse "it is too slow to have a speed code"
      if struggled > 0 then refuse "it has already tried this round"
      add 1 to struggled until end of round
      let frame be roll hull_now as resistance for "hull"
      let thrust be roll speed_code as resistance for "speed code"
      let bulk be roll max(-beam_gap, 0D) for "scale"
      let grip be roll beam + max(beam_gap, 0D) as damage for "tractor beam"
      if frame + thrust + bulk > grip then release
      else say "The beam holds"
      if speed_code > 0 then roll tractor-strain on thrust - frame

  release:
    help: The tractor beam lets go
    do: |
      set beam to none
      set beam_gap to 0D
      set reeled to 0
      say "It is free of the beam"
