system: flight_computer
for: [spaceship]
repair: spaceship.repair.flight-computer

values:
  used_for: ([piloting, maneuver])

steps:
  1:
    text: Damaged
    while: piloting -1D
  2:
    text: Badly damaged
    while: piloting -2D
