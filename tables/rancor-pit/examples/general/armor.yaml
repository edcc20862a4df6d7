about: Armor and powersuits.
examples:
  - name: Each injury's damage, penalty and repair
    craft: &armor
      craft: Trooper armor
      type: armor
      physical: 2D
      energy: 1D
      strength: 3D
      cost: 2000
    play: |
      injury stunned
      expect status is undamaged
      injury wounded
      expect status is light and physical is 2D-1 and energy is 1D-1
      expect item.repair_time is 15 and item.repair_difficulty is "Moderate" and item.repair_cost is 300
      yard
      injury incapacitated
      expect status is heavy and physical is 1D and energy is 0D
      expect item.repair_time is 60 and item.repair_difficulty is "Difficult" and item.repair_cost is 500
      yard
      injury "mortally wounded"
      expect status is severe and physical is 0D
      expect item.repair_time is 240 and item.repair_difficulty is "Very Difficult" and item.repair_cost is 700
      yard
      injury killed
      expect status is destroyed
      refused yard

  - name: Wounds add up on the armor, and a penalty never exceeds the bonus
    craft:
      craft: Vest
      type: armor
      body: +2
    play: |
      injury wounded
      expect physical is 0D+1 and energy is 0D+1
      injury wounded
      expect status is heavy and physical is 0D and energy is 0D
      injury wounded
      expect status is severe
      injury wounded
      expect status is destroyed

  - name: A hit is rolled against Strength and the right bonus, and you name the injury
    craft: *armor
    play: |
      hit 5D --rolls 12,13 --answer physical
      says on 5D (Strength 3D, armor 2D)
      says unhurt
      hit 5D --rolls 20,14 --answer energy --answer wounded
      says on 4D
      expect status is light
      hit 5D --rolls 30,10
      expect status is light

  - name: Rigged armor works a level better, and is at risk when it resists
    craft: *armor
    play: |
      injury incapacitated
      jury-rig 1 5D
      next 3 --rolls 20w3
      expect physical is 2D-1
      hit 3D --rolls 5,12w1,1
      expect status is severe

  - name: Ion damage does nothing to plain armor
    craft: *armor
    play: |
      hit 9D --ion
      expect ionized is 0D and energy is 1D

  - name: A powersuit's features suffer as an object does
    craft: &suit
      craft: Power armor
      type: armor
      powersuit: yes
      physical: 3D
      energy: 2D
      dexterity: 3D
    play: |
      injury wounded
      expect modifier of operation is -1D and pips(modifier of fixed) is -3
      injury wounded
      expect modifier of operation is -2D and pips(modifier of fixed) is -7
      use 5D --rolls 15w3
      says on 3D
      injury wounded
      refused use 5D
      act 5D --rolls 15w3
      says on 5D

  - name: A powersuit resists ion damage with 2D and what is left of its energy bonus
    craft: *suit
    play: |
      hit 5D --ion --rolls 10,11
      says on 4D
      injury incapacitated
      hit 5D --ion --rolls 10,11
      says on 3D
      injury "mortally wounded"
      hit 5D --ion --rolls 10,11
      says on 2D

  - name: An ion penalty above Dexterity, less wounds, locks the suit
    craft: *suit
    play: |
      hit --ion --margin 12
      expect modifier of movement is -3D and can move and energy is 2D
      act 5D easy --rolls 10w4
      says on 2D
      wounds 1D
      expect cannot move
      refused act 5D
      refused use 5D
      next 2
      expect can move and modifier of movement is 0D
