about: Computers.
examples:
  - name: Each level's penalty and repair
    craft: &datapad
      craft: Datapad
      type: computer
      body: 1D
    play: |
      hit --margin 3
      expect modifier of operation is 0D and item.repair_time is none and item.repair_difficulty is "Very Easy"
      hit --margin 4
      expect modifier of operation is -1D and item.repair_time is 15 and item.repair_difficulty is "Very Easy"
      hit --margin 7
      expect modifier of operation is -2D and item.repair_time is 30 and item.repair_difficulty is "Easy"
      hit --margin 8
      expect cannot use and item.repair_time is 60 and item.repair_difficulty is "Moderate"
      hit --margin 12
      expect status is destroyed and item.repair_difficulty is none

  - name: Damage and ionization both come off a roll
    craft: *datapad
    play: |
      hit --margin 4
      hit --ion --margin 12
      refused use 4D
      use 6D easy --rolls 10w4
      says on 2D
      says Success
