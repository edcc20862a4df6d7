chart: vehicle.repair.maneuver
title: Repairing maneuverability, by dice lost
like: spaceship.repair.maneuver
