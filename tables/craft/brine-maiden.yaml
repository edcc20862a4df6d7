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
weapons:
  - name: Laser cannon
    damage: 4D
    fire_control: 2D
    arc: turret
    cost: 3000
  - name: Harpoon torpedoes
    damage: 6D
    fire_control: 1D
    arc: front
    projectile: yes
    cost: 2800

made_for: rancor-pit
charts:
  spaceship.minor:
    rows:
      12:
        text: The subaqueous drive loses a speed level
        do: damage subaqueous_drive
