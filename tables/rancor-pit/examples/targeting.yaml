about: Shots aimed at one system.
examples:
  - name: An aimed shot takes -4D, and hits its system if it succeeds before the wild die explodes
    play: |
      attack 8D --damage 5D --system engines --rolls 14w3
      says attack 14 on 4D
      expect status is undamaged and aim is none
      attack 8D --damage 5D --system engines --rolls 15w3,19,15
      expect drive.step is 1
      attack 8D --damage 5D --system engines --rolls 20w11,19,15
      expect drive.step is 2

  - name: A shot that only the explosion saves is an ordinary hit, which can destroy
    others: [Gnat]
    play: |
      attack 6D --from Gnat --system engines --rolls 19w11,19,15,6
      says lands anywhere
      expect drive.step is 0 and shields.step is 3
      attack 6D --from Gnat --system engines --rolls 19w11,26,10
      expect status is destroyed

  - name: What cannot be targeted
    others: [Gnat, Iron Verdict]
    play: |
      refused hit 5D --system engines --ion
      refused hit --system engines --from Iron --weapon "Ion battery 1"
      refused hit 5D --system weapons
      refused hit 5D --system engines --mount laser
      refused attack 4D --damage 5D --system engines
      Gnat: refused hit 5D --system hyperdrives
      hit --margin 12 --rolls 5
      refused hit 5D --system engines

  - name: Targeting can be kept for ships that are already damaged
    options: {target_undamaged: no}
    play: |
      refused hit 5D --system engines
      hit --margin 4 --rolls 3
      hit --margin 4 --system engines
      expect drive.step is 2

  - name: A margin of 0-3 passes the shields by, unless they are the target
    play: |
      hit --margin 0 --system weapons --mount laser
      expect modifier of gunnery is -1D
      hit --margin 3 --system hyperdrives
      expect modifier of astrogation is -1D
      hit --margin 0 --system maneuverability
      expect modifier of piloting is -1D
      hit --margin 0 --system com-scan
      expect modifier of sensors is -1D and ionized is 4 and cover(arcs.front) is 1D
      hit --margin 0 --system shields
      hit --margin 0 --system shields
      expect ionized is 4 and cover(arcs.front) is 0D
      next 2
      hit --margin 0 --system engines
      next
      expect speed is cautious

  - name: Shields
    craft:
      craft: Bastion
      type: spaceship
      hull: 4D
      shields: 4D
    play: |
      hit --margin 4 --system shields
      expect shield_pips is 9
      hit --margin 8 --system shields
      expect shield_pips is 3 and arcs.front.projector_out
      hit --margin 8 --system shields
      expect shield_pips is 0 and toughness is 3D and status is severe

  - name: Weapons
    play: |
      hit --margin 4 --mount concussion
      expect mount("Concussion missiles").penalty is 1D
      hit --margin 8 --system weapons --mount laser
      expect mount("Laser cannon").penalty is 2D and mount("Concussion missiles").penalty is 1D
      hit --margin 12 --mount laser
      expect not any(each gun in weapons where gun.ready)

  - name: Hyperdrives
    play: |
      hit --margin 4 --system hyperdrives --rolls 2
      expect hyperdrive.multiplier is 3
      hit --margin 8 --system hyperdrives
      expect backup_hyperdrive.state is offline
      hit --margin 12 --system hyperdrives
      expect cannot jump

  - name: Engines, where a destroying margin is only severe
    play: |
      hit --margin 8 --system engines
      hit --margin 4 --system engines
      expect drive.step is 3 and status is heavy
      hit --margin 30 --system engines
      expect status is severe and drive.step is 5 and maneuverability.left_over is 0

  - name: Maneuverability
    craft: Gnat
    play: |
      hit --margin 4 --system maneuverability
      expect cannot evade
      hit --margin 8 --system maneuverability
      expect modifier of maneuver is -2D
      hit --margin 12 --system maneuverability
      expect cannot move and status is severe

  - name: Severe damage to com-scan replaces its older damage, and the ship is only heavily damaged
    play: |
      hit --margin 4 --system com-scan
      expect modifier of sensors is 0D-1
      hit --margin 8 --system com-scan
      expect modifier of sensors is 0D-3
      hit --margin 16 --system com-scan
      expect status is heavy and light_hits is 2 and cannot scan
      yard
      expect status is undamaged and light_hits is 0

  - name: That can leave a ship with two heavy damages, and its rigs whole
    play: |
      hit --margin 8 --rolls 3
      jury-rig drive 4D
      next --rolls 10
      hit --margin 8 --system com-scan
      expect status is heavy and drive.worst is heavy and sensor_suite.worst is heavy
      expect light_hits is 2 and cannot scan and drive.rigged
      refused hit 5D --system com-scan
      yard drive
      expect status is heavy
      hit --margin 8 --rolls 5
      expect status is severe
