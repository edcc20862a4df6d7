system: gm_pick
title: Damage of your choosing
for: [spaceship]

values:
  riggable: yes

steps:
  1: One fault
  2: Two faults

repair:
  1-2:
    time: varies
    cost: varies
