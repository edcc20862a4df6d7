about: Safe depth, water pressure, and the damage that it does.
examples:
  - name: Every row of the depth chart is 50 m a die and 15 m a pip
    play: |
      expect count(keys of hull-depth) is 30
      expect not any(each d in keys of hull-depth where (look hull-depth at d) is not 5 * dice(d) + 15 * pips(d))

  - name: Past its safe depth a ship rolls each round, against the depth rounded up
    play: |
      dive 200
      expect safe_depth is 200 and top_speed is cautious and gravity is standard
      next
      set --depth 201
      next --rolls 5,20
      says damage 5 on 4D+1
      says resistance 20 on 4D
      expect code_for(500) is 10D and code_for(501) is 10D+1 and code_for(650) is 13D and code_for(1050) is 21D

  - name: An ordinary ship has no ray shields down there, and moves on its repulsorlift
    play: |
      dive 50 --answer yes
      expect drive.step is 1 and cover(arcs.front) is 0D and toughness is 4D
      rule damage drive by 4
      expect can move
      rule damage repulsorlift; damage repulsorlift --rolls 1
      expect cannot move

  - name: Ranges are halved
    play: |
      range 25
      says The range is 25
      range 25 --low
      says The range is 12.5
      dive 50
      range 25
      says The range is 12.5

  - name: Deep shields are good for 500 m a die and 150 m a pip, and then the hull and the excess count
    craft: &diver
      craft: Diver
      type: spaceship
      hull: 4D
      shields: 1D+1
      backup_shields: 1D
      aquatic: yes
      deep_shields: yes
      deep_shield_bonus: 2
    play: |
      dive 700
      expect safe_depth is 650
      next --rolls 5,20
      says damage 5 on 5D
      says resistance 20 on 4D+2
      shields-down
      expect safe_depth is 200 and pressure is 14D

  - name: Deep shields are not drained
    craft: *diver
    play: |
      dive 100
      hit 5D --rolls 20,20,3
      says resistance 20 on 4D+2
      expect ionized is 1 and safe_depth is 650

  - name: A hull built for the deep keeps its depth whatever its shields do
    craft:
      craft: Bathyscaphe
      type: spaceship
      hull: 4D
      aquatic: yes
      safe_depth: 1000
    others: [Iron Verdict]
    play: |
      dive 1100
      expect pressure is 6D
      next --margin 8
      expect safe_depth is 1000 and toughness is 3D
      Iron Verdict: refused dive 10

  - name: Up to 3 ionizes the controls, and an ordinary ship that is slowed stops
    play: |
      dive 250
      next --margin -1
      expect ionized is 0
      next --margin 0 --rolls 4
      expect modifier of gunnery is -1D
      next --margin 3 --rolls 3
      expect modifier of piloting is -1D and modifier of gunnery is 0D
      next --margin 0 --rolls 2
      expect modifier of sensors is -1D and modifier of passive_sensors is 0D
      next --margin 0 --rolls 1
      expect modifier of piloting is -1D and modifier of gunnery is -1D
      next --margin 0 --rolls 5
      expect speed is stopped and status is undamaged

  - name: An aquatic ship only slows, and pressure counts toward a freeze
    craft: *diver
    play: |
      set --depth 700 --speed high
      next --margin 0 --rolls 6
      expect speed is cruising
      hit --ion --margin 12 --rolls 3,3,3
      next --margin 0 --rolls 3
      expect cannot steer

  - name: 4 to 7 is light pressure damage
    play: |
      dive 250
      next --margin 4 --rolls 6 --answer laser
      expect mount("Laser cannon").penalty is 1D
      next --margin 7 --rolls 5,5
      expect backup_hyperdrive.multiplier is 13
      next --margin 4 --rolls 4
      expect drive.step is 1
      next --margin 4 --rolls 3
      expect cannot evade
      next --margin 4 --rolls 2
      expect modifier of sensors is 0D-1 and status is light
      next --margin 4 --rolls 1
      expect status is heavy and toughness is 3D
      next --margin 4 --rolls 1
      expect status is severe and breach.step is 1

  - name: Water takes a hyperdrive offline at the fourth hit, and disables it at the fifth
    play: |
      dive 250
      rule damage hyperdrive by 2
      next --margin 4 --rolls 5,4
      expect hyperdrive.multiplier is 5
      next --margin 4 --rolls 5,1
      expect hyperdrive.state is offline and hyperdrive.riggable
      next --margin 4 --rolls 5,1
      expect hyperdrive.state is disabled and not hyperdrive.riggable

  - name: The subaqueous drive loses two speed levels, and then one
    craft: *diver
    play: |
      dive 700
      next --margin 4 --rolls 1,5
      expect top_speed is high and drive.step is 0
      next --margin 4 --rolls 1,5
      expect top_speed is cruising
      rule damage subaqueous_drive by 2
      expect cannot move
      dive 0
      expect top_speed is all_out

  - name: The other lesser systems
    play: |
      dive 250
      next --margin 4 --rolls 1,5
      expect modifier of maneuver is -1D
      next --margin 4 --rolls 1,3
      expect life_support.step is 1
      yard
      next --margin 4 --rolls 1,2
      next --margin 4 --rolls 1,1
      expect escape_pods.step is 1 and modifier of piloting is -1D
      yard
      next --margin 4 --rolls 1,6
      next --margin 4 --rolls 1,6 --answer navicomputer
      expect gm_pick.step is 1 and modifier of astrogation is -1D

  - name: Pressure starts fires, and a second one burns in that same round
    play: |
      dive 250
      next --margin 4 --rolls 1,4
      next --rolls 3,10,14,10,1,4,3,10
      says Fire 2 burns

  - name: 8 to 11 blows the particle shield and a die of ray shields, and safe depth falls
    craft: *diver
    others: [Wayward Star]
    play: |
      dive 700
      next --margin 8
      expect toughness is 3D and safe_depth is 150 and backup_shields.step is 0 and status is heavy
      dive 0
      Wayward Star: dive 250
      next --margin 11
      Wayward Star: expect shields.step is 3 and safe_depth is 150 and status is heavy
      next --margin 8
      Wayward Star: expect status is severe

  - name: With no ray shields left, the backups go
    craft: *diver
    play: |
      rule damage shields by 2
      dive 700
      next --margin 8
      expect backup_shields.step is 3

  - name: 12 to 15 lets the water in, and then light damage destroys
    others: [Gnat]
    play: |
      dive 250
      next --margin 12
      says taking on water
      expect status is severe and modifier of resistance is 0D-3 and breach.air is 1
      next --margin 4
      expect status is destroyed
      Gnat: dive 250
      next --margin 15
      Gnat: expect status is severe

  - name: A breach from a weapon lets the water in too
    play: |
      dive 50
      hit --margin 12 --rolls 2
      next
      says taking on water
      expect breach.air is 1

  - name: At 16 it implodes, or is crushed in 1D rounds as Moderate terrain
    others: [Gnat]
    play: |
      dive 250
      next --margin 16
      says Everyone aboard is killed
      Gnat: dive 250
      next --margin 16 --answer yes --rolls 2
      Gnat: expect status is destroyed and wreck.terrain is moderate and pending break_up
