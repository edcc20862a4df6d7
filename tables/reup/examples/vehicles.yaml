about: The vehicle damage charts.
examples:
  - name: Light damage
    craft: Dust Skipper
    play: |
      hit --margin 4 --rolls 1
      expect pips(handling) is 2
      hit --margin 8 --rolls 3
      expect pips(handling) is 0 and drive.step is 0
      hit --margin 8 --rolls 2
      expect drive.step is 1
      hit --margin 8 --rolls 4
      expect first(weapons).state is destroyed
      hit --margin 8 --rolls 5
      expect drive.step is 2 and status is light

  - name: Heavy damage
    craft: Dust Skipper
    play: |
      hit --margin 9 --rolls 3
      expect pips(handling) is 0 and drive.step is 0
      yard
      hit --margin 12 --rolls 4
      expect drive.step is 2 and status is heavy
      hit --margin 9 --rolls 4
      expect status is severe and not any(guns_to_offer)

  - name: A slow ground vehicle with no powerplant coasts to a stop
    craft: Dust Skipper
    play: |
      hit --margin 13 --rolls 1
      says coasts
      next 2
      expect status is severe and speed is stopped and cannot move

  - name: A fast one crashes
    craft: Dust Skipper
    play: |
      set --speed high
      hit --margin 15 --rolls 2,20,10
      says damage 20 on 6D
      says Everyone aboard takes 12D
      expect status is destroyed

  - name: A flyer needs at least a Moderate roll to land
    craft: &flyer
      craft: Airspeeder
      type: vehicle
      body: 3D
      flies: yes
    play: |
      hit --margin 13 --rolls 1
      says crash-land
      refused crash-land 4D easy
      crash-land 4D --rolls 15w3
      expect status is severe and speed is stopped

  - name: A failed landing is a crash
    craft: *flyer
    play: |
      hit --margin 13 --rolls 1
      crash-land 4D --rolls 14w3,14,10
      says damage 14 on 4D
      expect status is destroyed

  - name: The generator explodes in 1D rounds, unless it is mended
    craft: Dust Skipper
    play: |
      hit --margin 13 --rolls 3,1
      yard
      next 2
      hit --margin 13 --rolls 3,1
      next
      expect status is severe
      next
      expect status is destroyed

  - name: The frame breaks up in 1D rounds, unless it is mended
    craft: Dust Skipper
    play: |
      hit --margin 13 --rolls 5,1
      yard
      next 2
      hit --margin 13 --rolls 5,3
      next 3
      expect status is severe
      next
      expect status is destroyed

  - name: A 6 on the severe chart destroys the vehicle
    craft: Dust Skipper
    play: |
      hit --margin 13 --rolls 6
      expect status is destroyed
