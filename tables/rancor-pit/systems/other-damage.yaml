system: other_damage
about: Holds the record of a hit whose row damaged no system.
for: [records]

steps:
  1+: Battered

repair:
  1+:
    time: varies
    cost: varies
