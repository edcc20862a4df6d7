chart: vehicle.repair.weapon
like: spaceship.repair.weapon
