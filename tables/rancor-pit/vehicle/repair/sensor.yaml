chart: vehicle.repair.sensor
title: Repairing the sensor suite, by its penalty
like: spaceship.repair.sensor
