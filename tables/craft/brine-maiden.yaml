craft: Brine Maiden
about: A submersible freighter, whose own chart puts its subaqueous drive at risk.
type: spaceship
scale: starfighter
hull: 3D+2
shields: 2D
maneuverability: 1D+1
space: 5
hyperdrive: x1
backup_hyperdrive: x15
cost: 130000
aquatic: yes
deep_shields: yes
deep_shield_bonus: 2

# Read only by opend6.
armor: +1

# Read only by revised-d10.
hull_rating: 4
ray_rating: 2
particle_rating: 2
maneuver_rating: 1
top_kmh: 850

weapons:
  - name: Laser cannon
    damage: 4D
    fire_control: 2D
    arc: turret
    cost: 3000
    short_range: 3
    medium_range: 12
    long_range: 25
    damage_rating: 8
    fire_control_rating: 2
  - name: Harpoon torpedoes
    damage: 6D
    fire_control: 1D
    arc: front
    projectile: yes
    cost: 2800
    short_range: 1
    medium_range: 3
    long_range: 7
    damage_rating: 12
    fire_control_rating: 1

made_for: rancor-pit
charts:
  spaceship.minor:
    rows:
      12:
        text: The subaqueous drive loses a speed level
        do: damage subaqueous_drive

examples:
  - name: Its own row replaces the GM's pick
    play: |
      hit --margin 4 --rolls 1,12
      expect subaqueous_drive.step is 1 and gm_pick.step is 0
