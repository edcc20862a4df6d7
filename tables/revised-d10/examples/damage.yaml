about: >-
  Soak and hit boxes. The Wayward Star has hull 4, ray 1 and particle 1:
  2 shield boxes, 8 hull boxes, Disabled and Destroyed. The Gnat has hull 2 and no shields.
examples:
  - name: The dice rolled are extra successes plus the rating, less soak
    play: |
      hit 8 --extra 2 --rolls 1
      says rolls 5 dice
      expect shields.step is 1 and hull.step is 0 and status is undamaged

  - name: Lasers meet hull and ray, warheads hull and particle, and with shields off the hull alone
    craft: Iron Verdict
    play: |
      rule set shields.units_given to 2
      hit 20 --rolls 0
      says energy soak 13
      hit 20 --solid --rolls 0
      says physical soak 15
      shields-down
      hit 20 --rolls 1w2
      says base soak 12
      expect shields.step is 0 and hull.step is 1

  - name: At least 2 dice are rolled, and so small a pool has no wild die
    craft: Gnat
    play: |
      hit 1 --rolls 2
      says rolls 2 dice
      expect hull.step is 2

  - name: The minimum can be switched off
    options: {minimum_damage: 0}
    play: |
      hit 5
      says rolls 0 dice
      expect shields.step is 0

  - name: Only the wild die's ten counts twice in damage, and it is rolled again
    play: |
      refused hit 8 --rolls 4w7
      refused hit 8 --rolls 1w10
      hit 8 --rolls 7w10
      expect shields.step is 2 and hull.step is 5 and hull_now is 4

  - name: A D6 code is 2 points a die, and d10s are a rating as they stand
    play: |
      hit 5D --scale capital --rolls 0
      says Damage 10
      says no scales
      hit 3D+2 --rolls 0
      says Damage 7
      hit 8d10 --rolls 0
      says Damage 8
      refused hit

  - name: Shield boxes fill first, and then both shields are down
    play: |
      hit 8 --arc back --rolls 2
      expect hull.step is 0 and energy_soak is 4 and physical_soak is 4
      says shields are down

  - name: With no particle boxes, ray shields last until the hull is marked
    craft: {craft: Skiff, type: spaceship, hull_rating: 3, ray_rating: 2}
    play: |
      expect energy_soak is 5
      hit 8 --rolls 1
      expect energy_soak is 3

  - name: Shields can be made to cover only some sides
    options: {shields_all_round: no}
    play: |
      refused shields-up aft
      shields-up back,left
      hit 8 --arc back --rolls 1
      hit 8 --rolls 1w2
      expect shields.step is 1 and hull.step is 1

  - name: Hull boxes cost 1 die, then 2; Disabled costs 4; one more box destroys it
    craft: Gnat
    play: |
      hit 2 --rolls 2
      expect status is light and pips(modifier of pools) is -1
      hit 2 --rolls 1
      expect status is heavy and pips(modifier of pools) is -2
      hit 2 --rolls 1
      expect status is heavy
      hit 2 --rolls 1,4
      expect status is severe and pips(modifier of pools) is -4
      hit 2 --rolls 0
      hit 2 --rolls 1
      expect status is destroyed
      hit 2
      says already destroyed
      refused mark 1
      refused yard

  - name: The penalties can be switched off
    options: {box_penalties: no}
    play: |
      rule suffer heavy
      expect hull.step is 5 and modifier of pools is 0
      rule suffer destroyed
      expect status is destroyed

  - name: A hit that passes Disabled does not roll its chart
    craft: Gnat
    play: |
      hit 10 --rolls 6w8
      expect status is destroyed

  - name: Ion marks fill the track, freeze it for 6 ticks at Destroyed, then clear
    play: |
      hit 20 --ion --rolls 11
      expect shields.ion is 2 and hull.ion is 9 and energy_soak is 5 and can move
      expect status is undamaged and pips(modifier of pools) is -4
      hit 8 --ion --rolls 1
      expect cannot move and cannot fire and status is undamaged
      next 5
      expect cannot move
      next
      expect can move and hull.ion is 0 and shields.ion is 0

  - name: Each level past Destroyed is 6 ticks
    craft: Gnat
    play: |
      hit 14 --ion --rolls 9w2
      expect frozen_for is 18
      hit 2 --ion --rolls 1
      expect frozen_for is 24
      clear-ion
      expect can move

  - name: Physical marks push ion marks along
    play: |
      hit 20 --ion --rolls 11
      hit 8 --rolls 1
      expect shields.step is 1 and shields.ion is 1 and hull.ion is 10 and frozen_for is 6

  - name: A yard does one job, or all
    play: |
      mark 4
      yard hull
      expect status is undamaged and shields.step is 2
      yard
      expect energy_soak is 5
