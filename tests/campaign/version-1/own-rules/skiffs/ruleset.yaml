ruleset: skiffs
about: A small game that keeps one of each kind of thing that a save can hold.
main_type: skiff
craft_types:
  skiff:
    tracks:
      levels: [sound, holed, sunk]
    rolls: [steering, gunnery]
    abilities: [move, fire]
    stats:
      hull:
        type: dice
        needed: yes
    fields:
      status:
        type: levels
        default: sound
      ballast: 0D
      anchored: no
      aimed:
        type: guns
    when:
      round_end: if status is holed then add (roll 1D for "water") to bilge.water
    effects:
      burst:
        help: A gun bursts
        takes:
          gun: system
        do: damage gun
    actions:
      hit:
        help: Roll damage against the hull
        takes:
          damage:
            type: dice
        do: roll damage on damage against hull
      ram:
        help: Ram another skiff
        takes:
          other:
            keys: [into]
            type: craft
            needed: yes
        do: aboard other do damage sail
      anchor:
        help: Drop anchor and train a gun
        takes:
          gun: guns
        do: |
          if anchored then refuse "it is already at anchor"
          set anchored to yes
          set ballast to 1D+2
          set aimed to gun
      overload:
        help: Load a gun so that it bursts in two rounds
        takes:
          gun: guns
        do: in 2 rounds run burst gun
      yard:
        help: Repair everything
        do: clear
