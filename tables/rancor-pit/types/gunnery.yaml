craft_type: gunnery
about: Being hit, with the attacker's own weapon if it is in the campaign.
shared: yes

values:
  guns_to_offer:
    help: The first ready mount of each kind
    is: >-
      each kind in unique(each gun in weapons where gun.ready giving gun.name)
      giving first(each gun in weapons where gun.ready and gun.name is kind)
  gun_types: unique(each gun in weapons where gun.can_take giving gun.name)

effects:
  strike:
    takes:
      damage: dice
      ion: yes/no
      arc: arcs
      gap: dice
    do: |
      let shielded be if ion and not shields_resist_ion then 0D else cover(arc)
      set struck to arc
      resist (damage called "weapon") + (max(gap, 0D) called "scale"), toughness + (shielded called "{arc} shields") + (max(-gap, 0D) called "scale"), ion
      set struck to none

  discharge:
    help: Aboard the attacker, as a mount fires
    takes:
      gun: system
    do: |
      if cannot fire then refuse "it cannot fire now"
      if not gun.ready then refuse "{gun.title} cannot fire"
      check_power

  shot:
    help: A hit from another craft's mount
    takes:
      gun: system
      damage: dice
      ion: yes/no
      arc: arcs
      gap: dice
    do: |
      if damage is none and gun.damage is none then refuse "{gun.title} has no damage in its file; give a die code"
      let code_now be (if damage is none then gun.damage else damage) + gun.damage_penalty + gun.craft.dip
      if damage is not none and dice(damage) is 0 then strike damage, ion or gun.ion, arc, gap
      else if dice(code_now) < 1 then say "{gun.title} has no damage dice left"
      else strike code_now, ion or gun.ion, arc, gap

  weapon_light: |
    choose gun from weapons asking "Which weapon is hit?"
    damage gun

  weapon_heavy: |
    choose kind from gun_types asking "Which kind of weapon is hit?"
    weapons_of kind

  weapons_of:
    takes:
      kind: text
    do: for each gun in weapons where gun.name is kind and gun.can_take do damage gun by 2

  weapons_disabled: |
    needs any(each gun in weapons where gun.step < 3)
    for each gun in weapons where gun.can_take
      set gun.step to 3
      harmed gun

  land_attack:
    takes:
      gun: any
      damage: dice
      ion: yes/no
      arc: arcs
      gap: dice
    do: |
      if gun is none then strike damage, ion, arc, gap
      else shot gun, damage, ion, arc, gap

  roll_attack:
    help: An attack roll at this craft, whose outcome is left in `beat_by`
    takes:
      gun: any
      skill: dice
      adjustment: dice
      difficulty: any
      mind_wild:
        default: no
    do: |
      if gun is none then attempt "attack", skill, adjustment, difficulty, mind_wild
      else
        aboard gun.craft
          discharge gun
          set firing to gun
          attempt "gunnery", skill, adjustment + gun.to_hit, difficulty, mind_wild
          set firing to none
        let outcome be gun.craft.beat_by
        set beat_by to 0
        add outcome to beat_by until end of round

fields:
  firing:
    type: weapons
    help: The mount whose attack is being rolled

actions:
  hit:
    help: Roll damage against the craft
    takes:
      damage:
        type: dice
        least: 0
        help: A die code, or a total rolled at the table
      arc:
        type: arcs
        default: front
        help: The arc that is struck
      attack_scale:
        keys: [scale]
        type: scales
        help: The attack's scale, if it is not the craft's own
      attacker:
        keys: [from]
        type: craft
        help: Take damage, scale and penalties from this craft's weapon
      weapon:
        type: weapons
        of: attacker
        help: Which of its weapons
      ion:
        default: no
        help: Ion damage
    do: |
      if attacker is none then strike damage, ion, arc, scale_gap(attack_scale)
      else
        let guns be if weapon is none then attacker.guns_to_offer else [weapon]
        if not any(guns) then refuse "{attacker.title} has no weapon that can fire"
        choose gun from guns asking "Which weapon fires?" unattended guns
        aboard attacker do discharge gun
        shot gun, damage, ion, arc, scale_gap(if attack_scale is none then gun.scale_now else attack_scale)

  attack:
    help: Roll an attack on the craft, and its damage if it hits
    takes:
      skill:
        type: dice
        needed: yes
        help: The gunner's dice, or the total if it was rolled at the table
      difficulty:
        default: moderate
        help: A difficulty or a number, with range and any dodge in it
      damage:
        type: dice
        least: 0
        help: Not needed with --from
      arc:
        type: arcs
        default: front
        help: The arc that is struck
      attack_scale:
        keys: [scale]
        type: scales
        help: The attack's scale, if it is not the craft's own
      attacker:
        keys: [from]
        type: craft
        help: Take fire control, damage, scale and penalties from this craft's weapon
      weapon:
        type: weapons
        of: attacker
        help: Which of its weapons
      ion:
        default: no
        help: Ion damage
      minor:
        default: no
        help: The gunner is too minor a character for the skill damage bonus
    do: |
      let guns be if attacker is none then [none] else if weapon is none then attacker.guns_to_offer else [weapon]
      if not any(guns) then refuse "{attacker.title} has no weapon that can fire"
      choose gun from guns asking "Which weapon fires?" unattended guns
      let gap be scale_gap(if attack_scale is none and gun is not none then gun.scale_now else attack_scale)
      let dodge be if gap > 0 then roll gap for "scale, added to the difficulty" else 0
      roll_attack gun, skill, max(-gap, 0D) called "scale", target(difficulty) + dodge
      if passed then
        let bonus be if skill_damage_bonus and not minor then floor(beat_by / 4) else 0
        land_attack gun, (if damage is none and gun is not none then gun.damage else damage) + bonus, ion, arc, gap
