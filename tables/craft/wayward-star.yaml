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

# Read only by opend6.
energy_units: 100
drive_energy: 16
shield_energy: 10
sensor_energy: 2
other_energy: 18

# Read only by revised-d10.
hull_rating: 4
ray_rating: 1
particle_rating: 1
maneuver_rating: 1
top_kmh: 800
wits: 3
dexterity: 3
pilot_rating: 3
gunnery_rating: 2

weapons:
  - name: Laser cannon
    damage: 4D
    fire_control: 2D
    arc: turret
    cost: 3000
    short_range: 3
    medium_range: 12
    long_range: 25
    energy: 8
    damage_rating: 8
    fire_control_rating: 2
  - name: Concussion missiles
    damage: 8D
    fire_control: 1D
    arc: front
    projectile: yes
    cost: 3500
    short_range: 2
    medium_range: 3
    long_range: 7
    energy: 2
    damage_rating: 16
    fire_control_rating: 1
