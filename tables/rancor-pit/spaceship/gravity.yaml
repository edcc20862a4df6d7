chart: spaceship.gravity
title: Fluctuating gravity
about: The same die gives the rounds until the next roll.
roll: 1D
columns: [in space, on a planet, inverted]
rows:
  6-5:
    in space: zero
    on a planet: standard
    inverted: standard
  4-3:
    in space: light
    on a planet: heavy
    inverted: light
  2:
    in space: standard
    on a planet: very heavy (oppressive)
    inverted: zero
  1:
    in space: slightly heavy
    on a planet: very heavy (immobilizing)
    inverted: light
