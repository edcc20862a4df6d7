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

# Read only by opend6.
armor: 1D
self_destruct: yes

# Read only by revised-d10.
hull_rating: 12
ray_rating: 3
particle_rating: 3
backup_ray_rating: 1
backup_particle_rating: 1
maneuver_rating: 1
top_kmh: 850

weapons:
  - name: Turbolaser
    count: 36
    damage: 5D
    fire_control: 3D
    arc: turret
    cost: 90000
    short_range: 15
    medium_range: 35
    long_range: 75
    damage_rating: 20
    fire_control_rating: 3
  - name: Ion battery
    count: 12
    damage: 3D
    fire_control: 3D
    arc: turret
    ion: yes
    cost: 60000
    short_range: 10
    medium_range: 25
    long_range: 50
    damage_rating: 16
    fire_control_rating: 3
  - name: Point-defense laser
    count: 12
    scale: starfighter
    damage: 4D
    fire_control: 2D
    arc: turret
    cost: 8000
    short_range: 3
    medium_range: 12
    long_range: 25
    point_blank: yes
    damage_rating: 8
    fire_control_rating: 2
