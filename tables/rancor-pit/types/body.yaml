craft_type: body
about: Something with a hull code or a body strength, which resists damage.
shared: yes

stats:
  hull:
    keys: [hull, body]
    type: dice
    needed: yes
    least: 0
    help: Its hull code or body strength, such as 4D
    labels: [Hull, Hull Code, Body Strength, Body, Hull Toughness]
  tags:
    type: words
    help: Words that house rules may read

values:
  hull_now: hull
  toughness: (hull called "hull") + modifier of resistance
  scale_gap:
    help: How much larger an attack's scale is than the craft's own
    takes:
      other: any
    is: if other is none then 0D else (look scale at other) - (look scale at scale)

effects:
  read_margin:
    takes:
      margin: number
      ion: yes/no
    do: if ion then roll ion-damage on margin else roll damage on margin
