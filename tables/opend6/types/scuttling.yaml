craft_type: scuttling
about: Destroying one's own craft.
shared: yes

stats:
  has_self_destruct:
    keys: [self_destruct]
    default: no
    help: It has a scuttling system built in

effects:
  blow_up:
    help: It self-destructs
    do: destroy yes

  count_down:
    takes:
      delay: number
    do: |
      cancel blow_up
      in delay rounds run blow_up

actions:
  self-destruct:
    help: Start a built-in self-destruct, with its key or code
    takes:
      delay: &delay
        keys: [rounds]
        type: whole
        needed: yes
        least: 0
        help: Full rounds after this one
    do: |
      if not has_self_destruct then refuse "it has no self-destruct built in; use `scuttle`"
      count_down delay

  scuttle:
    help: Rig the drives to blow, on a craft with no self-destruct
    takes:
      delay: *delay
      repair_skill:
        keys: [repair]
        type: dice
        needed: yes
        help: Flight systems repair, to rig the overload
      computer_skill:
        keys: [computer]
        type: dice
        needed: yes
        help: Computer interface/repair, to time it
    do: |
      attempt_away "flight systems repair", repair_skill, very_difficult
      if passed then attempt "computer interface/repair", computer_skill, difficult
      if passed then count_down delay
      else
        let fates be ["nothing happens", "it blows at once", "it is crippled"]
        choose fate from fates asking "What goes wrong?" unattended "nothing happens"
        if fate is "it blows at once" then blow_up
        else if fate is "it is crippled" then suffer severe

  disarm:
    help: Stop a self-destruct
    takes:
      skill:
        type: dice
        help: With none, they have the key or code
      place:
        keys: [at]
        one_of: [controls, drives]
        default: controls
        help: Computer interface/repair at the controls, or flight systems repair at the drives
      modifier:
        type: whole
        default: 0
        help: Added to the difficulty, for haste or stress
    do: |
      if not pending blow_up then refuse "no self-destruct is running"
      let difficulty be target(very_difficult) + modifier
      if skill is not none and place is "controls" then attempt "computer interface/repair", skill, difficulty
      else if skill is not none then attempt_away "flight systems repair", skill, difficulty
      if skill is none or passed then
        cancel blow_up
        say "The countdown stops"
