chart: vehicle.destroyed
title: How a vehicle ends
like: spaceship.destroyed
