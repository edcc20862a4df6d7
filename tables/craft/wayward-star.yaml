craft: Wayward Star
about: A light freighter with more miles on it than paint.
type: spaceship
scale: starfighter
hull: 4D
shields: 1D
maneuverability: 1D
space: 4
hyperdrive: x2
backup_hyperdrive: x12
cost: 100000
tags: [player]
weapons:
  - name: Laser cannon
    damage: 4D
    fire_control: 2D
    arc: turret
    cost: 3000
  - name: Concussion missiles
    damage: 8D
    fire_control: 1D
    arc: front
    projectile: yes
    cost: 3500
