chart: vehicle.repair.weapon
title: Repairing a mount, by dice of penalty; the cost is a share of its own price
like: spaceship.repair.weapon
