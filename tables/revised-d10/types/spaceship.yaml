craft_type: spaceship
title: Spaceship
includes: [craft]
