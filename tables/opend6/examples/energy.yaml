about: >-
  Energy units and boosting. The Wayward Star makes 100 units; 20 go to small systems,
  10 to shields, and 16 to the drive at cruising speed.
examples:
  - name: All-out draws four times what cruising does
    play: |
      expect drive.draw is 16 and spare is 54
      set all-out
      expect drive.draw is 64 and spare is 6
      energy
      says At stopped speed it draws 20, or 40
      says At cautious speed it draws 28
      says At high speed it draws 52

  - name: What is running comes first, so a shot or shields that need too much fail
    others: [Gnat]
    play: |
      set all-out
      Gnat: refused hit --from Wayward --weapon laser
      says takes 8 energy units, and it has 6
      shields-down
      Gnat: hit --from Wayward --weapon laser --margin 0
      refused shields
      next
      shields
      expect raised

  - name: A damaged system draws nothing
    play: |
      rule damage sensors
      rule damage shields
      expect spare is 66

  - name: A craft with no energy stats always has enough
    craft: Gnat
    play: |
      set all-out
      expect speed is all_out
      refused energy

  - name: Each 10% is 5 harder, and the gain is rounded down
    craft: {craft: Tug, type: spaceship, hull: 3D, energy_units: 55, drive_energy: 20}
    play: |
      refused set all-out
      refused boost 60 30
      boost 50 25
      says Success, against 25
      expect plant.output is 82
      refused boost 10 30
      set all-out
      expect speed is all_out

  - name: After three rounds the plant takes Heavy damage, for half output and 1D
    play: |
      boost 10 5
      next 2
      expect plant.output is 110
      next
      expect plant.output is 50 and handling is 0 and top_speed is all_out and status is undamaged
      refused boost 10 30
      yard plant
      expect plant.output is 100 and handling is 1D

  - name: With no maneuverability it costs a level of speed
    craft: {craft: Tug, type: spaceship, hull: 3D, energy_units: 55}
    play: |
      boost 20 10
      next 2
      stop-boost
      expect plant.output is 27 and top_speed is high

  - name: Stopping before the third round leaves Light damage, and bars another boost
    play: |
      refused stop-boost
      boost 30 15
      next
      stop-boost
      next 3
      expect plant.step is 1 and plant.output is 100 and handling is 1D
      refused boost 10 30

  - name: A failure halves the output and sends it out of control
    play: |
      set all-out
      boost 30 14
      expect plant.output is 50 and cannot steer
      next
      expect speed is cruising
      next
      expect speed is stopped

  - name: A lone pilot cannot boost
    craft: Gnat
    play: |
      refused boost 10 30

  - name: When output falls, the newest load goes first
    play: |
      boost-shields 3
      set high
      boost 10 5
      next 3
      expect speed is cruising and raised and spare is 4

  - name: The GM may shed something else
    play: |
      set high
      boost-shields 1
      rule damage plant by 2 --answer "shield boost" --answer shields
      expect not raised and speed is cruising and arcs.front.extra is 0

  - name: A dead plant stops everything
    play: |
      hit --part plant --margin 13
      expect plant.output is 0 and cannot fire and cannot move

  - name: +2 on one quarter draws 4 units, and on three draws 12
    play: |
      shields front +1, left +1, right +1
      boost-shields 2 front
      expect spare is 50 and pips(arcs.front.gauge) is 3 and dice(arcs.front.gauge) is 0
      boost-shields 2 front,port,starboard
      expect spare is 42
      refused boost-shields 2 back
      refused boost-shields 2 top
      shields front 1D
      expect spare is 50

  - name: Past five times the dice, one quarter is Very Light and each more is a level worse
    play: |
      shields front +1, left +1, right +1
      boost-shields 5 front,left,right
      expect shields.wear is undamaged
      boost-shields 6 front
      expect shields.wear is very_light
      boost-shields 6 left
      expect shields.wear is light and raised
      boost-shields 6 right --rolls 2
      expect shields.wear is heavy and not raised and status is undamaged

  - name: A weapon's +1D takes triple energy, and each 2D does it a level of damage
    craft: Gnat
    others: [Wayward Star]
    play: |
      Wayward Star: refused boost-system missiles 1D
      Wayward Star: boost-system laser 1D
      hit --from Wayward --weapon laser --rolls 5,10
      says on 5D
      Wayward Star: expect spent is 24 and first(weapons).wear is undamaged
      next
      Wayward Star: boost-system laser 2D
      hit --from Wayward --weapon laser --rolls 6,10
      Wayward Star: expect spent is 48 and first(weapons).wear is very_light
      next
      Wayward Star: boost-system laser 1D --aim
      attack 3D --from Wayward --weapon laser --rolls 6
      says on 6D

  - name: A system's skill bonus can be boosted, and precautions spare it
    play: |
      boost-system sensors 4D --careful
      skill sensors 3D --rolls 20
      says on 7D
      expect sensors.wear is undamaged and sensors.draw + spent is 24
      next
      boost-system sensors 4D
      skill sensors 3D --rolls 20
      expect sensors.wear is light
