about: Cover and protection.
examples:
  - name: The sample strengths
    craft: &door
      craft: Door
      type: protection
      body: 3D
    play: |
      expect (look protection.strength at "flimsy wooden door") is 1D
      expect (look protection.strength at "better wooden door") is 2D
      expect (look protection.strength at "standard metal door") is 3D
      expect (look protection.strength at "reinforced door") is 4D
      expect (look protection.strength at "blast door") is 6D

  - name: Smoke and bad light, alone and together
    craft: *door
    play: |
      expect gloom(light, none) is 1D and gloom(thick, none) is 2D and gloom(very_thick, none) is 3D
      expect gloom(none, poor) is 1D and gloom(none, moonlit) is 2D and gloom(none, dark) is 4D
      search 4D easy --smoke thick --light poor --rolls 9,18w3
      says on 3D
      says Failure, against 19

  - name: The worse the protection is damaged, the more gets through
    craft: *door
    play: |
      hit 5D --rolls 9,10
      says unhurt
      hit 5D --rolls 13,10
      says unhurt
      expect item.mark is slight and cover is full
      hit 5D --rolls 14,10
      says target takes 2D
      hit 5D --rolls 13,10
      says unhurt
      hit 5D --rolls 14,10
      says target takes 3D
      expect status is heavy and cover is full
      hit 5D --rolls 14,10
      says target takes 4D
      expect status is severe and cover is three_quarters
      hit 5D --rolls 14,10
      says target takes 5D
      expect status is destroyed and cover is uncovered

  - name: With only a total, the dice to take off are given
    craft: *door
    play: |
      hit 18 --rolls 10
      says less 2D
      expect item.repair_time is 60 and item.repair_difficulty is "Moderate"

  - name: A weak shot is used up on the way through
    craft: *door
    play: |
      hit 3D --rolls 14,10
      says No damage dice are left

  - name: Quarter cover that is severely damaged protects nobody
    craft:
      craft: Railing
      type: protection
      body: 1D
      cover: quarter
    play: |
      hit 5D --rolls 15,3
      says target takes 4D
      expect cover is uncovered
      attack 4D easy 5D --rolls 10w3
      says target takes 5D
      hit 5D --rolls 7,3
      expect status is destroyed

  - name: A shot that beats the difficulty but not the cover hits the obstacle
    craft: *door
    options:
      skill_damage_bonus: yes
    play: |
      attack 5D easy 5D --covered half --rolls 7,9w3
      says on 2D
      says It misses
      attack 5D easy 5D --covered half --rolls 7,21w3
      says target takes 5D+1
      attack 5D easy 5D --covered quarter --rolls 6,10w3,14,10
      says cover 6 on 1D
      expect status is light
      attack 5D easy 5D --covered three-quarters --rolls 10,19w3,9,10
      says cover 10 on 3D
      says unhurt

  - name: A shot that smoke spoils does not hit the obstacle
    craft: *door
    play: |
      attack 5D easy 5D --covered half --smoke light --rolls 4,7,13w3
      says It misses
      expect (look cover.obstacle at uncovered) is 0D

  - name: Full cover has to be shot through, with no skill damage bonus
    craft: *door
    options:
      skill_damage_bonus: yes
    play: |
      refused attack 5D easy
      attack 5D easy 5D --rolls 27w3,18,10
      says damage 18 on 5D
      says target takes 3D
      expect status is heavy

  - name: Full cover that is not solid adds 4D, and stops nothing
    craft:
      craft: Curtain
      type: protection
      body: 0D+1
      solid: no
    play: |
      attack 6D easy 5D --rolls 14,23w3
      says cover 14 on 4D
      says It misses
      attack 6D easy 5D --rolls 14,24w3
      says target takes 5D
      hit 5D --rolls 6
      says target takes 5D

  - name: A hand weapon brings its own damage and penalties
    craft: *door
    others:
      - craft: Rifle
        type: weapon
        damage: 5D
      - craft: Ionizer
        type: weapon
        damage: 3D
        ion: yes
      - Gnat
    play: |
      Rifle: hit --margin 4
      attack 6D easy --from rifle --covered half --rolls 7,17w3
      says attack 17 on 5D
      says target takes 4D
      attack 6D easy --from ionizer --rolls 17w3
      says to no effect
      refused attack 6D easy --from gnat
