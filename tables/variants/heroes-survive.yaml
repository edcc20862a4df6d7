# To see what it would do:
#   hullcode compare wayward 7D --rules rancor-pit --rules heroes-survive
variant: heroes-survive
about: A craft tagged `player` is never destroyed. It is left a helpless hulk, with its crew alive.
extends: [rancor-pit, reup]
for: [spaceship, vehicle]

# Every way to be destroyed runs `destroy`, and `same` is what that did before.
effects:
  destroy: if "player" in tags then cripple else same

  cripple: |
    say "By rights it is destroyed, but it holds together"
    cancel explode
    cancel break_up
    if crippled.can_take then damage crippled
    set crippled.worst to severe
    set status to severe

systems:
  crippled:
    title: Crippled hull
    for: [spaceship, vehicle]
    steps:
      1:
        text: Helpless until it is rebuilt
        while: cannot move, steer, fire, shield
    repair:
      1:
        time: 7 days
        difficulty: Heroic
        cost: 50%

craft_types:
  spaceship:
    while: if crippled.working > 0 then cannot jump

examples:
  - name: The heroes' ship is crippled, however often it is hit, and can be rebuilt
    play: |
      hit --margin 30
      expect status is severe and cannot move and cannot fire and cannot jump
      hit --margin 8
      expect status is severe and crippled.repair_cost is 50000
      yard
      expect status is undamaged and can move

  - name: It survives an exploding generator
    play: |
      hit --margin 12 --rolls 1,4
      next 5
      expect status is severe and crippled.step is 1

  - name: Other craft are destroyed as usual
    craft: Gnat
    play: |
      hit --margin 16
      expect status is destroyed

  - name: Under the book's charts it survives a 6 on the severe chart
    rules: [reup, heroes-survive]
    play: |
      hit --margin 13 --rolls 6
      expect status is severe and cannot move
