craft_type: vehicle
title: Vehicle
about: The rules are written for starships, and a vehicle follows them unchanged.
includes: [craft]
