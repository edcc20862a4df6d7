# To see what it would do:
#   hullcode compare wayward 5D --rules rancor-pit --rules wild-one-cancels
variant: wild-one-cancels
about: A first 1 on the wild die is thrown out, along with the highest other die.
extends: [rancor-pit, reup]
options:
  wild_one: cancels

examples:
  - name: With a wild 1, 3D can come to as little as 1
    play: |
      hit 3D --rolls 1w1,10
      says damage 1 on 3D
      expect wild_one is cancels
