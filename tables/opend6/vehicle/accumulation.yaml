chart: vehicle.accumulation
like: spaceship.accumulation
