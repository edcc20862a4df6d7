system: fuel
title: Fuel system
for: [spaceship]
repair: spaceship.repair.fuel

values:
  used_for: ([piloting, maneuver, gunnery])

steps:
  1:
    text: Leaking, so it will run dry early
    while: cannot refuel
  2:
    text: Leaking; once a round, an action loses 1D on a roll of 1
    while: cannot refuel
