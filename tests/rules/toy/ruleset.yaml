ruleset: toy
about: The least that can be played, so that tests do not depend on the shipped rules.
main_type: boat

options:
  wild_die:
    default: yes
    help: One die is wild
  weather:
    one_of: [calm, stormy]
    default: calm
    help: The sea

dice:
  damage:
    wild: wild_die

tracks:
  levels: [undamaged, light, heavy, destroyed]

craft_types:
  hulk:
    shared: yes
    rolls: [piloting, gunnery]
    abilities: [move, fire]
    stats:
      hull:
        type: dice
        needed: yes
      cost:
        type: number
      tags:
        type: words
    fields:
      status:
        type: levels
        default: undamaged
      leaks: 0
      boost:
        default: 0
        temporary: yes
    values:
      toughness: hull
    effects:
      suffer:
        takes:
          level: levels
        do: |
          if level is destroyed then set status to destroyed
          else set status to look accumulation at status under level
          if status is light then roll light
      leak: add 1 to leaks
    actions:
      hit:
        takes:
          damage:
            type: dice
        do: |
          if status is destroyed then say "It is already sunk"
          else roll damage on damage against toughness
  boat:
    includes: [hulk]
    stats:
      oars: 0
  raft:
    includes: [hulk]

systems:
  sail:
    for: [boat]
    steps:
      1:
        text: Torn
        while: piloting -1D
      2:
        text: In rags
        while: cannot move
    repair: sail-repair
  guns:
    for: [boat]
    listed: guns
    stats:
      name:
        type: text
        needed: yes
      count:
        type: whole
        default: 1
      damage:
        type: dice
    steps:
      1: Jammed
    repair: none

charts:
  damage:
    roll: margin
    rows:
      0-3:
        text: Scratched
        do: suffer light
      4-7:
        text: Holed
        do: suffer heavy
      8+:
        text: Sunk
        do: suffer destroyed
  accumulation:
    grid: levels
    rows:
      undamaged: {light: light, heavy: heavy}
      light: {light: light, heavy: heavy}
      heavy: {light: heavy, heavy: destroyed}
  boat.light:
    roll: 1D
    rows:
      1-2: A fright
      3-4:
        text: The sail tears
        do: damage sail
      5-6:
        text: Below decks
        do: roll below
  raft.light:
    roll: 1D
    rows:
      1-6:
        text: A log works loose
        do: leak
  below:
    roll: 1D
    rows:
      1-5:
        text: A leak
        do: leak
      6: Wet biscuits
  sail-repair:
    columns:
      time: time
      difficulty: text
      cost: percent
    rows:
      1: {time: 1 hour, difficulty: Easy, cost: 1%}
      2: {time: 2 hours, difficulty: Hard, cost: 5%}
