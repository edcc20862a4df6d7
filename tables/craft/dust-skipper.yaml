craft: Dust Skipper
about: An armed landspeeder.
type: vehicle
scale: speeder
body: 2D+2
maneuverability: 1D+2
move: 105
cost: 12000
weapons:
  - name: Repeating blaster
    damage: 3D+1
    fire_control: 1D
    arc: front
    cost: 1500
