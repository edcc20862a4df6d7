about: Sabotage and self-destruct.
examples:
  - name: A bomb is Moderate, and 5 harder for each extra die
    play: |
      plant-bomb sensors 24 5D --extra 2D
      says Failure, against 25
      refused set-off sensors
      plant-bomb sensors 25 5D --extra 2D
      expect sensors.blast is 7D
      refused plant-bomb sensors 25 5D
      set-off sensors --rolls 23,10
      says on 3D
      expect cannot scan and sensors.wear is severe and status is undamaged

  - name: A component takes damage levels as a craft does
    play: |
      plant-bomb sensors 15 5D
      set-off sensors --toughness 4D --rolls 10,10
      says it holds
      plant-bomb sensors 15 5D
      set-off sensors --margin 3
      expect sensors.wear is very_light
      plant-bomb sensors 15 5D
      set-off sensors --margin 4
      expect sensors.wear is light and can scan
      plant-bomb sensors 15 5D
      set-off sensors --margin 9 --rolls 1
      expect sensors.wear is heavy and cannot scan
      plant-bomb sensors 15 5D
      set-off sensors --margin 4
      expect sensors.wear is severe
      plant-bomb drive 15 5D
      set-off drive --margin 16
      expect drive.wear is destroyed and cannot move

  - name: A bomb outside meets the hull, with scale if the GM wants it
    play: |
      plant-bomb hull 15 5D
      set-off hull --scale character --rolls 30,26
      says on 4D+18
      expect status is light

  - name: A rig is Moderate, and makes a system fail or destroys it
    play: |
      rig-system shields 14
      expect shields.plot is none
      rig-system shields 15
      set-off shields
      expect shields.step is 1 and not raised
      rig-system fittings 15
      set-off fittings
      says out of order
      rig-system interstellar 20 --to destroy --modifier 5
      says Success, against 20
      set-off interstellar
      expect hyperdrive.step is 2

  - name: A rigged explosion starts at 2D, and is 5 harder for each extra die
    play: |
      rig-system plant 30 --to explode --extra 3D
      says Success, against 30
      set-off plant --whole-craft --rolls 20,11
      says on 5D
      expect status is heavy

  - name: Finding it takes the right place and the saboteur's total, or 5 more with Perception
    play: |
      rig-system drive 18
      detect-sabotage sensors 30
      says nothing to find
      detect-sabotage drive 18 --using repair
      says find the sabotage
      detect-sabotage drive 22 --using perception
      says Failure, against 23
      detect-sabotage drive 19 --modifier 2
      says find nothing
      remove-sabotage drive
      expect drive.plot is none

  - name: A built-in self-destruct needs no roll
    craft: Iron Verdict
    play: |
      self-destruct 2
      next 2
      expect status is undamaged
      next
      expect status is destroyed

  - name: Stopping it without the code is Very Difficult
    craft: Iron Verdict
    play: |
      refused disarm
      self-destruct 5
      disarm 24
      expect pending blow_up
      disarm 25 --at drives
      says flight systems repair
      expect not pending blow_up

  - name: Scuttling by hand is Very Difficult to rig and Difficult to time
    play: |
      refused self-destruct 3
      scuttle 3 24 30
      expect not pending blow_up and status is undamaged
      scuttle 3 25 20
      expect pending blow_up
      disarm
      scuttle 3 25 19 --answer crippled
      expect status is severe
      scuttle 3 24 30 --answer "at once"
      expect status is destroyed
