system: life_support
for: [spaceship]
repair: spaceship.repair.life-support

steps:
  1: Offline; stored air will last the fight
  2: Offline and badly damaged

while: if step > 0 and not has_life_support then say "here that means a suit that needs patching"
