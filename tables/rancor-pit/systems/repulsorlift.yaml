system: repulsorlift
for: [spaceship]
repair: spaceship.repair.repulsor

values:
  can_take: step < 2
  working: if not rig_holds then step else if step is 1 then 0 else 1
  used_for: if it is drive_in_use then [piloting, maneuver] else if gravity is zero then [] else [maneuver]

damage: if step is 0 then set step to 1 else roll spaceship.repulsorlift

steps:
  1:
    text: Maneuvers in gravity take -1D
    while: if gravity is not zero then maneuver -1D
  2:
    text: Maneuvers in gravity take -2D
    while: if gravity is not zero then maneuver -2D
  3:
    text: Offline, and maneuvers in gravity take -1D
    while: |
      cannot hover
      if gravity is not zero then maneuver -1D
