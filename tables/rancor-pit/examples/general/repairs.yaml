about: Repairs to gear, and jury-rigs on it.
examples:
  - name: The general repair chart
    craft: &pack
      craft: Jump pack
      type: object
      body: 2D
      cost: 1000
    play: |
      hit --margin 0
      expect item.repair_time is none and item.repair_difficulty is "Very Easy"
      hit --margin 4
      expect item.repair_time is 15 and item.repair_difficulty is "Easy" and item.repair_cost is none
      hit --margin 4
      expect item.repair_time is 60 and item.repair_difficulty is "Moderate"
      hit --margin 4
      expect item.repair_time is 240 and item.repair_difficulty is "Difficult"
      hit --margin 4
      expect item.repair_difficulty is none
      refused repair 1 9D
      refused jury-rig 1 9D

  - name: Each retry takes longer, at the same difficulty
    craft: *pack
    play: |
      hit --margin 12
      repair 1 5D --rolls 19w3
      says takes 4 hours
      expect status is severe and item.next_try is 15
      repair 1 5D --rolls 19w3
      expect item.next_try is 60
      repair 1 5D --rolls 19w3
      expect item.next_try is 120
      repair 1 5D --rolls 20w3
      expect status is undamaged and can use

  - name: A shop mends it with no roll
    craft: *pack
    play: |
      hit --margin 8
      yard
      expect status is undamaged and modifier of operation is 0D

  - name: A rig makes it work one level better, while new damage adds to the true level
    craft: *pack
    play: |
      hit --margin 8
      jury-rig 1 4D
      next
      expect modifier of operation is -2D
      next --rolls 15w3
      expect status is heavy and modifier of operation is -1D and pips(modifier of fixed) is -3
      hit --margin 3
      hit --ion --margin 4
      expect item.rigged
      hit --margin 4
      expect status is severe and not item.rigged and cannot use

  - name: A failed rig cannot be tried again before new damage
    craft: *pack
    play: |
      hit --margin 4
      jury-rig 1 4D
      next --rolls 9w3
      refused jury-rig 1 4D
      hit --margin 0
      refused jury-rig 1 4D
      hit --margin 4
      jury-rig 1 4D
      expect item.rig_rounds is 2

  - name: A wild 1 can stall a rig, or blow it and finish a severely damaged object
    craft: *pack
    play: |
      hit --margin 12
      jury-rig 1 5D
      next 3 --rolls 20w3
      expect can use and modifier of operation is -2D
      use 5D --rolls 8w1,5
      expect cannot use
      thump 1
      use 5D --rolls 8w1,1
      expect status is destroyed

  - name: Its maker takes a rig off with no roll, and a proper repair does too
    craft: *pack
    play: |
      hit --margin 4
      jury-rig 1 4D
      next --rolls 10w3
      expect modifier of operation is 0D
      unrig 1
      expect modifier of operation is -1D
      jury-rig 1 4D
      next --rolls 10w3
      repair 1 4D --rolls 9w3
      expect status is light and not item.rigged

  - name: Gear that is switched off cannot be used
    craft: *pack
    play: |
      hit --margin 4
      switch 1
      refused use 4D

  - name: An interrupted rig fails, and cannot be tried again before new damage
    craft: *pack
    play: |
      hit --margin 8
      refused interrupt 1
      jury-rig 1 4D
      next
      interrupt 1
      next 2
      expect not item.rigged and modifier of operation is -2D
      refused jury-rig 1 4D
      hit --margin 4
      jury-rig 1 4D
      expect item.rig_rounds is 3

  - name: Undoing another's Moderate rig takes a round and an Easy roll
    craft: *pack
    play: |
      hit --margin 8
      jury-rig 1 4D
      next 2 --rolls 15w3
      unrig 1 3D
      expect item.rigged
      next --rolls 9w3
      expect item.rigged and modifier of operation is -1D
      unrig 1 3D
      next --rolls 10w3
      expect not item.rigged and status is heavy and modifier of operation is -2D

  - name: Undone with a wild 1, a rig does 3D to the worker and no more to the gear
    craft: *pack
    play: |
      hit --margin 8
      jury-rig 1 4D
      next 2 --rolls 15w3
      unrig 1 3D
      next --rolls 10w1
      says 3D damage
      expect not item.rigged and status is heavy

  - name: Failing to undo a rig with a wild 1 makes the true damage a level worse
    craft: *pack
    play: |
      hit --margin 8
      jury-rig 1 4D
      next 2 --rolls 15w3
      unrig 1 3D
      next --rolls 9w1
      expect not item.rigged and status is severe and cannot use
