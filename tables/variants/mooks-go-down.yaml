# To see what it would do, give a craft `tags: [mook]` and compare:
#   hullcode compare CRAFT 5D --rules rancor-pit --rules mooks-go-down
variant: mooks-go-down
about: A craft tagged `mook` is destroyed by heavy damage or by its second hit, so a swarm needs little bookkeeping.
extends: [rancor-pit, reup]
for: [spaceship, vehicle]

effects:
  suffer: |
    if "mook" in tags and (level >= heavy or status >= light) then destroy
    else same

examples:
  - name: A heavy hit destroys a mook
    craft: &mook
      craft: Picket
      type: spaceship
      hull: 2D
      tags: [mook]
    play: |
      hit --margin 9
      expect status is destroyed

  - name: So does a second light hit, under the book's charts too
    craft: *mook
    rules: [reup, mooks-go-down]
    play: |
      hit --margin 4 --rolls 6
      expect status is light
      hit --margin 4
      expect status is destroyed

  - name: Other craft take heavy damage as usual
    play: |
      hit --margin 9 --rolls 3
      expect status is heavy
