craft_type: targeting
about: Shots aimed at one system of a spaceship.
shared: yes

tracks:
  aims: [shields, weapons, hyperdrives, engines, maneuverability, com-scan]

# These two hold only while an aimed hit is being resolved.
fields:
  aim:
    type: aims
  aimed_mount:
    type: weapons

values:
  can_aim_at:
    takes:
      wanted: text
    is: >-
      if wanted is "shields" then shields.fitted or particle_shield.can_take
      else if wanted is "weapons" then any(weapons)
      else if wanted is "hyperdrives" then hyperdrive.fitted
      else wanted is not com_scan or sensor_suite.can_take

effects:
  ionize: if aim is none then same else roll target.ion on aim

  accumulate: |
    if aim is none then same
    else
      let capped be min(level, severe)
      let result be min(severe, look accumulation at status under capped)
      if result is severe and aim is com_scan then com_scan_disabled
      else land if result > status then result else capped

  resolve: |
    if aim is none then same
    else if level < heavy then roll target.light on aim
    else if level < severe then roll target.heavy on aim
    else roll target.severe on aim

  com_scan_disabled:
    help: In place of severe damage, one heavy and two light sensor results replace any older ones
    do: |
      say "Com-scan is disabled, but the ship is only heavily damaged"
      add 2 - sensor_suite.lights to light_hits
      clear sensor_suite
      set sensor_suite.step to 4
      set sensor_suite.lights to 2
      set sensor_suite.worst to heavy
      set status to max(status, heavy)
      hurt_passengers heavy

actions:
  target:
    help: Shoot at one system, at -4D
    takes:
      wanted:
        keys: [system]
        type: aims
        needed: yes
      skill:
        type: dice
        help: The gunner's dice before the -4D; with none, the system is hit
      difficulty:
        default: moderate
        help: A difficulty or a number
      damage:
        type: dice
        least: 0
        help: Not needed with --from
      mount:
        type: weapons
        help: The mount that is aimed at, if the system is weapons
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
    do: |
      if status >= severe then refuse "it is too badly damaged for its systems to be targeted"
      if not can_aim_at(wanted) then refuse "it has no {wanted} to aim at"
      if wanted is "weapons" and mount is none then refuse "name the --mount that is aimed at"
      let offered be if attacker is none then [none] else if weapon is none then attacker.guns_to_offer else [weapon]
      let guns be each gun in offered where gun is none or not gun.ion
      if not any(guns) then refuse "systems cannot be targeted with ion weapons, and no other can fire"
      choose gun from guns asking "Which weapon fires?" unattended guns
      let gap be scale_gap(if attack_scale is none and gun is not none then gun.scale_now else attack_scale)
      if skill is not none then
        let dodge be if gap > 0 then roll gap for "scale, added to the difficulty" else 0
        roll_attack gun, skill, (-4D called "targeting") + (max(-gap, 0D) called "scale"), target(difficulty) + dodge, yes
      else if gun is not none then
        aboard attacker do discharge gun
      if skill is none or passed then
        let exploded be if skill is none then 0 else if gun is none then from_wild else attacker.from_wild
        if skill is none or beat_by >= exploded then
          set aim to wanted
          set aimed_mount to mount
        else say "Only the wild die made it a hit, so it lands anywhere"
        let bonus be if skill_damage_bonus and skill is not none then floor(beat_by / 4) else 0
        land_attack gun, (if damage is none and gun is not none then gun.damage else damage) + bonus, no, arc, gap
        set aim to none
        set aimed_mount to none
      else say "It misses, or glances off"
