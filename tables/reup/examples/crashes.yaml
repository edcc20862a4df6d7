about: Collisions, ramming and falls.
examples:
  - name: Damage by speed
    play: |
      collide cautious --rolls 10,20
      says damage 10 on 2D
      collide --rolls 10,20
      says damage 10 on 4D
      says resistance 20 on 4D
      collide high --rolls 10,20
      says damage 10 on 6D
      collide all-out --rolls 24,20,6
      says damage 24 on 10D
      expect status is light

  - name: Damage by angle, by the miss, and for something soft
    play: |
      collide --angle head-on --rolls 10,20
      says damage 10 on 7D
      collide --angle rear-end --rolls 3,20
      says damage 3 on 1D
      collide cautious --angle sideswipe
      says no harm
      collide --missed-by 15 --rolls 3,20
      says damage 3 on 1D
      collide --missed-by 16 --rolls 10,20
      says damage 10 on 4D
      collide --missed-by 21 --rolls 10,20
      says damage 10 on 8D
      collide --extra -1D --rolls 10,20
      says damage 10 on 3D

  - name: Scale counts when two craft collide
    others: [Dust Skipper]
    play: |
      refused collide --with wayward
      collide --with dust --rolls 10,20,30,8
      says resistance 20 on 8D
      says damage 30 on 8D
      Dust Skipper: expect status is destroyed

  - name: A ram is 10 harder, and is a sideswipe for the rammer but a T-bone for its target
    others: [Gnat]
    play: |
      refused ram wayward
      set --speed high
      ram gnat 6D 10 --rolls 19w3
      says Failure, against 20
      ram gnat 6D 10 --rolls 20w3,10,15,20,11,6
      says damage 10 on 3D
      says damage 20 on 6D
      Gnat: expect status is heavy
      rule damage drive by 4
      refused ram gnat

  - name: Falling damage
    craft: Dust Skipper
    play: |
      fall 2
      says no harm
      fall 3 --rolls 10,10
      says damage 10 on 2D
      expect ionized is 1
      expect (look falling at 6) is 2D and (look falling at 7) is 3D and (look falling at 12) is 3D
      expect (look falling at 13) is 4D and (look falling at 18) is 4D and (look falling at 19) is 5D
      expect (look falling at 30) is 5D and (look falling at 31) is 7D and (look falling at 50) is 7D
      expect (look falling at 51) is 9D
