craft: Old Mule
type: spaceship
scale: starfighter
hull: 4D
shields: 1D
space: 4
hyperdrive: x2
weapons:
  - name: Laser cannon
    damage: 4D
