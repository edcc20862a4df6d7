about: Both edges of every margin band, the dice behind the margin, and scale.
examples:
  - name: Below the resistance roll nothing happens, and a tie counts
    play: |
      hit 5D --rolls 14,15
      expect status is undamaged and cover(arcs.front) is 1D
      hit 5D --rolls 15,15
      expect status is undamaged and cover(arcs.front) is 0D

  - name: A margin of 3 only drains, and 4 to 7 is light
    play: |
      hit --margin 3
      expect status is undamaged and arcs.front.drained is 3
      hit --margin 4 --rolls 3
      expect status is light and light_hits is 1
      hit --margin 7 --rolls 3
      expect status is light and light_hits is 2

  - name: 8 to 11 is heavy
    others: [Gnat]
    play: |
      hit --margin 8 --rolls 3
      expect status is heavy
      Gnat: hit --margin 11 --rolls 3
      Gnat: expect status is heavy

  - name: 12 to 15 is severe
    others: [Gnat]
    play: |
      hit --margin 12 --rolls 5
      expect status is severe
      Gnat: hit --margin 15 --rolls 5
      Gnat: expect status is severe

  - name: 16 destroys
    play: |
      hit --margin 16
      expect status is destroyed

  - name: A vehicle has the same bands
    craft: &car
      craft: Car
      type: vehicle
      body: 2D
    others:
      - {craft: Bus, type: vehicle, body: 2D}
      - {craft: Van, type: vehicle, body: 2D}
      - {craft: Cab, type: vehicle, body: 2D}
    play: |
      hit --margin -1
      expect ionized is 0
      hit --margin 0 --rolls 2
      hit --margin 3 --rolls 2
      expect status is undamaged and ionized is 2
      hit --margin 4 --rolls 2
      hit --margin 7 --rolls 2
      expect status is light
      hit --margin 8 --rolls 1
      expect status is heavy
      Bus: hit --margin 11 --rolls 1
      Bus: expect status is heavy
      Van: hit --margin 12 --rolls 3
      Van: expect status is severe
      Cab: hit --margin 15 --rolls 3
      Cab: expect status is severe
      Bus: hit --margin 16
      Bus: expect status is destroyed

  - name: Ion damage is nothing up to 3, then a die more every 4
    craft:
      craft: Wall
      type: spaceship
      hull: 4D
      shields: 20D
    play: &ion_edges |
      hit --ion --margin 0
      hit --ion --margin 3
      expect cover(arcs.front) is 20D
      hit --ion --margin 4
      expect cover(arcs.front) is 19D
      hit --ion --margin 7
      expect cover(arcs.front) is 18D
      hit --ion --margin 8
      expect cover(arcs.front) is 16D
      hit --ion --margin 11
      expect cover(arcs.front) is 14D
      hit --ion --margin 12
      expect cover(arcs.front) is 11D
      hit --ion --margin 15
      expect cover(arcs.front) is 8D
      hit --ion --margin 16
      expect cover(arcs.front) is 4D
      hit --ion --margin 60
      expect cover(arcs.front) is 0D and ionized is 0 and status is undamaged

  - name: A vehicle has the same ion bands
    craft:
      craft: Bunker
      type: vehicle
      body: 4D
      shields: 20D
    play: *ion_edges

  - name: The struck arc's shields add to the hull, against ion damage too
    play: |
      hit 5D --rolls 5,20
      says resistance 20 on 5D
      hit 5D --arc back --rolls 5,20
      says resistance 20 on 4D+1
      hit 5D --ion --rolls 5,20
      says resistance 20 on 5D

  - name: Ion damage can be made to pass through shields
    options: {shields_resist_ion: no}
    play: |
      hit 5D --ion --rolls 5,20
      says resistance 20 on 4D

  - name: The gap in scale goes to the larger side
    play: |
      hit 5D --scale capital --rolls 11,20
      says damage 11 on 11D
      hit 5D --scale walker --rolls 5,20
      says resistance 20 on 7D
      expect scale_gap(character) is -6D and scale_gap(speeder) is -4D and scale_gap(death_star) is 18D

  - name: The only die is the wild one, so 1D can make 9
    craft: *car
    play: |
      hit 1D --rolls 9w9,5,2
      expect status is light

  - name: Without the wild die it cannot
    craft: *car
    options: {wild_die: no}
    play: |
      refused hit 1D --rolls 9,5,2
      says gives 1 to 6

  - name: A wild 1 that cancels can leave nothing of 2D
    craft: *car
    options: {wild_one: cancels}
    play: |
      hit 4D+2 --rolls 4w1,0w1,2
      says margin 4
      says complication

  - name: A chart's die is never wild
    play: |
      refused hit --margin 4 --rolls 7
      expect status is undamaged

  - name: With no dice left, a hull resists with its pips
    craft:
      craft: Eggshell
      type: spaceship
      hull: 1D+2
    play: |
      rule damage particle_shield
      hit 1D --rolls 1
      says margin -1
