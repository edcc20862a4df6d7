craft_type: craft
about: What vehicles and spaceships have in common.
shared: yes
includes: [records, damage-control, moving, shielding, ionization, gunnery, crashes, tractor]

tracks:
  uses: [piloting, maneuver, gunnery, astrogation, sensors, passive sensors, communications]

rolls:
  piloting: piloting
  maneuver: maneuverability
  gunnery: gunnery
  weapon_damage: weapon damage
  astrogation: astrogation
  sensors: sensors
  passive_sensors: passive sensors
  communications: communications
  resistance: resistance

abilities:
  move: move under its own power
  steer: change course or speed
  speed_up: speed up
  evade: make Full Reaction evasions
  fire: fire weapons
  shield: use ray shields
  scan: use active sensors
  listen: read passive sensors
  communicate: communicate
  jump: jump to lightspeed
  hover: hover or fly slowly
  refuel: refuel

stats:
  hull:
    keys: [hull, body]
    type: dice
    needed: yes
    least: 0
    help: Its hull code or body strength, such as 4D
    labels: [Hull, Body Strength, Body, Hull Toughness]
  tags:
    type: words
    help: Words that house rules may read

fields:
  power_off: no
  power_dips:
    default: 0
    temporary: yes
  dip:
    default: 0D
    temporary: yes
  depth:
    default: 0
    least: 0
    help: Meters under water

values:
  hull_now: hull
  submerged: depth > 0
  powered: not power_off and (not generator.shut_down or generator.rig_holds)
  toughness: (hull called "hull") + modifier of resistance
  scale_gap:
    help: How much larger an attack's scale is than the craft's own
    takes:
      other: any
    is: if other is none then 0D else (look scale at other) - (look scale at scale)
  penalty:
    takes:
      use: text
    is: >-
      if use is piloting then modifier of piloting
      else if use is maneuver then modifier of piloting + (maneuver_dice called "maneuverability") + modifier of maneuver
      else if use is gunnery then modifier of gunnery
      else if use is astrogation then modifier of astrogation
      else if use is sensors then modifier of sensors
      else if use is passive_sensors then modifier of passive_sensors
      else if use is communications then modifier of communications
      else 0D
  barred_from:
    takes:
      use: text
    is: >-
      status is destroyed or (use is gunnery and cannot fire) or (use is sensors and cannot scan)
      or (use is passive_sensors and cannot listen) or (use is communications and cannot communicate)

while: |
  if not powered then
    say "Main power is off"
    cannot move, fire, shield

outcomes:
  cannot_move: cannot move
  cannot_fire: cannot fire or not any(each gun in weapons where gun.ready)
  disabled: status >= severe or cannot move

effects:
  land: |
    if level >= severe then
      for each part in parts where part.rigged do end_rig part
    same

  resist:
    help: Roll damage against resistance, and read the margin
    takes:
      damage: dice
      resistance: dice
      ion:
        default: no
    do: |
      if status is destroyed and not pending break_up then say "It is already destroyed"
      else if any(rigs_in("resistance")) then
        let blow be damage against resistance
        read_margin blow, ion
        used "resistance", blow
      else read_margin damage against resistance, ion

  read_margin:
    takes:
      margin: number
      ion: yes/no
    do: if ion then roll ion-damage on margin else roll damage on margin

  check_power:
    help: Leaves -1D in `dip` if a power drain strikes this action
    do: |
      set dip to 0D
      if power_risk > 0 and power_dips is 0 then
        if (roll 1D for "power drain") <= power_risk then
          add 1 to power_dips until end of round
          subtract 1D from dip until end of round
          say "Power dips, for -1D"

  operate:
    help: A skill roll aboard, with the craft's penalties, power drains and rigs
    takes:
      use: text
      skill: dice
      difficulty: any
    do: |
      if barred_from(use) then refuse "it cannot make a {use} roll now"
      if use is gunnery then set dip to 0D else check_power
      attempt use, skill, penalty(use) + (dip called "power drain"), difficulty

  maneuver_light: |
    if conduit.can_take then damage conduit
    else if maneuverability.can_take then damage maneuverability
    else damage drive

  maneuver_heavy: |
    needs conduit.can_take or maneuverability.can_take or drive.can_take
    let lost be if conduit.can_take then 1 else 2
    let spare be floor((3 * lost - maneuverability.left_over) / 3)
    if conduit.can_take then damage conduit
    if maneuverability.can_take then damage maneuverability by lost
    if spare > 0 and drive.can_take then damage drive by spare

  drive_disabled: |
    needs drive.step < 5 or maneuverability.can_take
    if maneuverability.can_take then damage maneuverability by dice(maneuver_dice) + 1
    if drive.step < 5 then damage drive by 5 - drive.step
    else harmed drive

actions:
  skill:
    help: Roll a skill aboard, with present penalties, power drains and jury-rig risks
    takes:
      use:
        type: uses
        needed: yes
        help: The kind of roll; maneuver is piloting with maneuverability added
      skill:
        type: dice
        needed: yes
        help: The character's dice
      difficulty:
        default: moderate
        help: A difficulty or a number
    do: operate use, skill, difficulty

  set:
    help: Set the scene
    takes:
      new_speed:
        keys: [speed]
        type: speeds
      new_depth:
        keys: [depth]
        type: number
        least: 0
        help: Meters under water; 0 surfaces
    do: |
      if new_depth is not none then dive new_depth
      if new_speed is not none then set_speed new_speed

  dive:
    help: Go to a depth under water
    takes:
      meters:
        type: number
        least: 0
        needed: yes
        help: 0 surfaces
    do: set depth to meters

  power:
    help: Switch main power off, or on again
    do: set power_off to not power_off

  shutdown:
    help: Try to shut down an overloading generator
    takes:
      skill:
        type: dice
        needed: yes
        help: Operation or repair skill
    do: |
      if not pending explode then refuse "nothing is overloading"
      attempt "shutdown", skill, 0, moderate
      if passed then
        cancel explode
        set generator.shut_down to yes
        lose_lift
