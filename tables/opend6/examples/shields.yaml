about: Raising shields, and overloading them.
examples:
  - name: 2D over three quarters is +2 each, or 1D+1 and +1 and +1
    craft: Brine Maiden
    play: |
      shields front +2, left +2, right +2
      expect pips(arcs.left.gauge) is 2 and arcs.back.gauge is 0
      shields forward 1D+1, starboard +1, port +1
      expect arcs.front.gauge is 1D+1 and pips(arcs.right.gauge) is 1
      refused shields front 2D, back 1D
      refused shields top 2D
      hit 5D --arc aft --rolls 5,20
      says on 3D+3

  - name: One to four quarters take 10, 15, 20 and 25; a failure changes nothing until next round
    craft: Brine Maiden
    play: |
      shields back 2D --skill 9
      says Failure, against 10
      expect arcs.front.gauge is 2D
      refused shields back 2D --skill 20
      next
      shields front 1D, back 1D --skill 15
      says Success, against 15
      shields front +2, left +2, right +2 --skill 20
      says Success, against 20
      shields front 1D, back +1, left +1, right +1 --skill 25
      says Success, against 25
      expect arcs.front.gauge is 1D

  - name: They stay down until they are raised
    play: |
      shields-down
      expect arcs.front.gauge is 0
      says Shields are down
      shields
      expect arcs.front.gauge is 1D
      Gnat: refused shields
    others: [Gnat]

  - name: More than three times the quarter's dice overloads them, and restarting takes a round
    craft: Brine Maiden
    play: |
      hit --margin 6
      expect raised
      hit --margin 7
      expect not raised
      refused shields
      next
      shields --skill 10
      expect not raised
      next
      expect arcs.front.gauge is 2D

  - name: Pips do not count toward the limit, and a bare quarter never overloads
    craft: Brine Maiden
    play: |
      shields front 1D+1, back +2
      hit --arc left --margin 8
      hit --margin 3
      expect raised
      hit --arc back --margin 1
      expect not raised

  - name: The limit can follow the whole code
    craft: Brine Maiden
    options: {overload_by: total}
    play: |
      shields front 1D, back 1D
      hit --margin 6
      expect raised

  - name: A file can say where they start
    craft: {craft: Runner, type: spaceship, hull: 3D, shields: 2D, shield_layout: back 1D+1}
    play: |
      expect arcs.back.gauge is 1D+1 and pips(arcs.front.gauge) is 2
