chart: vehicle.repair.shields
title: Repairing ray shields, by dice lost, as on a spaceship
like: spaceship.repair.shields
