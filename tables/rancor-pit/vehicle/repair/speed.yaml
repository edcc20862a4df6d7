chart: vehicle.repair.speed
title: Repairing a drive, by lost speed levels
like: spaceship.repair.speed
