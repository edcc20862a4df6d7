craft_type: loose-gear
about: Gear that has a body strength of its own to roll, and so can be dropped.
shared: yes
includes: [gear, falling]

effects:
  resist:
    takes:
      damage: dice
      resistance: dice
    do: if status is destroyed then say "It is already destroyed" else read_margin damage against resistance, no
