craft: Iron Verdict
about: A cruiser with sixty mounts.
type: spaceship
scale: capital
hull: 6D
shields: 3D
backup_shields: 1D
maneuverability: 1D
space: 5
hyperdrive: x2
backup_hyperdrive: x10
cost: 40000000
weapons:
  - name: Turbolaser
    count: 36
    damage: 5D
    fire_control: 3D
    arc: turret
    cost: 90000
  - name: Ion battery
    count: 12
    damage: 3D
    fire_control: 3D
    arc: turret
    ion: yes
    cost: 60000
  - name: Point-defense laser
    count: 12
    scale: starfighter
    damage: 4D
    fire_control: 2D
    arc: turret
    cost: 8000
