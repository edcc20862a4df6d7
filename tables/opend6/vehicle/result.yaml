chart: vehicle.result
like: spaceship.result
