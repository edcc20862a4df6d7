craft_type: targeting
about: Shots aimed at one system of a spaceship, with `attack --system` or `hit --system`.
shared: yes

tracks:
  aims: [shields, weapons, hyperdrives, engines, maneuverability, com-scan]

# These two hold only while an aimed shot is being resolved.
fields:
  aim:
    type: aims
  aimed_mount:
    type: weapons

values:
  aim_penalty: if aim is none then 0D else -4D
  may_fire:
    takes:
      gun: system
    is: aim is none or not gun.ion
  can_aim_at:
    takes:
      wanted: text
    is: >-
      if wanted is "shields" then shields.fitted or particle_shield.can_take
      else if wanted is "weapons" then any(weapons)
      else if wanted is "hyperdrives" then hyperdrive.fitted
      else wanted is not com_scan or sensor_suite.can_take

effects:
  take_aim:
    takes:
      wanted: any
      mount: any
      ion: yes/no
    do: |
      if ion then refuse "systems cannot be targeted with ion weapons"
      if status >= severe then refuse "it is too badly damaged for its systems to be targeted"
      if status is undamaged and not target_undamaged then
        refuse "only a damaged ship's systems can be targeted"
      if mount is not none and wanted not in [none, "weapons"] then
        refuse "--mount goes with --system weapons"
      set aim to if wanted is none then "weapons" else wanted
      if not can_aim_at(aim) then refuse "it has no {aim} left to aim at"
      if aim is "weapons" and mount is none and count(weapons) > 1 then
        refuse "name the --mount that is aimed at"
      set aimed_mount to if mount is none then first(weapons) else mount

  drop_aim: |
    set aim to none
    set aimed_mount to none

  roll_attack: |
    same
    if aim is not none and passed and beat_by < from_wild then
      say "Only the wild die made it a hit, so it lands anywhere"
      drop_aim

  ionize: if aim is none then same else roll target.ion on aim

  accumulate: |
    if aim is none then same
    else
      let capped be min(level, severe)
      let result be min(severe, look accumulation at status under capped)
      if level is destroyed then say "An aimed shot cannot destroy a ship, so the damage is severe"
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
  hit: &aimable
    takes:
      wanted:
        keys: [system]
        type: aims
        help: The system that is aimed at, which costs an attack roll 4D
      mount:
        type: weapons
        help: The mount that is aimed at
    do: |
      if wanted is not none or mount is not none then take_aim wanted, mount, ion
      same
      if aim is not none then drop_aim

  attack: *aimable
