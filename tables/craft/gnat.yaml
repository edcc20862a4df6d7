craft: Gnat
about: A cheap short-range fighter, with no shields and no hyperdrive.
type: spaceship
scale: starfighter
hull: 2D
maneuverability: 2D+1
space: 9
cost: 45000
life_support: no
weapons:
  - name: Twin lasers
    damage: 5D
    fire_control: 2D
    arc: front
    cost: 4000
