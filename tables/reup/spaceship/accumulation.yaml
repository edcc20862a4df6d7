chart: spaceship.accumulation
like: vehicle.accumulation
