system: navicomputer
for: [spaceship]
repair: spaceship.repair.navicomputer

values:
  fitted: has_navicomputer and hyperdrive.fitted
  slowness: if working >= 2 then 2 else 1
  used_for: ([astrogation])

steps:
  1:
    text: Damaged
    while: astrogation -1D
  2:
    text: Badly damaged, and every calculation takes twice as long
    while: astrogation -2D
