# To see what it would do:
#   hullcode compare wayward 5D --rules rancor-pit --rules no-wild-damage
variant: no-wild-damage
about: Damage and resistance are rolled with no wild die, so a lucky shot has a limit. Skill rolls keep theirs.
extends: [rancor-pit, reup]
dice:
  damage:
    wild: no
  resistance:
    wild: no

examples:
  - name: Damage of 2D cannot pass 12, nor a 2D hull either
    craft: Gnat
    play: |
      refused hit 2D --rolls 13,12
      refused hit 2D --rolls 12,13
      hit 2D --rolls 11,12
      expect status is undamaged

  - name: A skill roll can still explode
    play: |
      attack 2D heroic 4D --rolls 13w6
      says attack 13 on 2D
