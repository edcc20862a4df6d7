about: A spaceship's light damage, and its lesser systems.
examples:
  - name: A mount loses 1D a hit, is disabled by the third and destroyed by the fourth
    craft: Gnat
    play: |
      hit --margin 4 --rolls 5
      says -1D to hit and damage
      hit --margin 4 --rolls 5
      expect mount("Twin lasers").penalty is 2D and mount("Twin lasers").ready
      hit --margin 4 --rolls 5
      expect not mount("Twin lasers").ready
      says disabled
      hit --margin 4 --rolls 5
      says is destroyed, and its gunner takes 1D
      hit --margin 4 --rolls 5,3
      expect drive.step is 1
      expect mount("Twin lasers").step is 4

  - name: The GM picks the mount
    play: |
      hit --margin 4 --rolls 5 --answer concussion
      expect mount("Concussion missiles").step is 1 and mount("Laser cannon").step is 0

  - name: 1-4 is the main hyperdrive and 5-6 the backup, and each hit adds 1 to the multiplier
    play: |
      hit --margin 4 --rolls 4,4
      expect hyperdrive.multiplier is 3 and backup_hyperdrive.multiplier is 12
      hit --margin 4 --rolls 4,5
      expect backup_hyperdrive.multiplier is 13
      hit --margin 4 --rolls 4,1
      hit --margin 4 --rolls 4,1
      hit --margin 4 --rolls 4,1
      jump
      says It jumps, at x6

  - name: With no backup, the main hyperdrive takes every hit
    craft:
      craft: Courier
      type: spaceship
      hull: 3D
      hyperdrive: x1
    play: |
      hit --margin 4 --rolls 4,6
      expect hyperdrive.multiplier is 2
      hit --margin 8 --rolls 4
      expect hyperdrive.state is offline and cannot jump

  - name: Maneuverability loses its conduit, then its dice, and then the drive suffers
    play: |
      hit --margin 4 --rolls 2
      expect cannot evade and modifier of maneuver is 0D
      hit --margin 4 --rolls 2
      expect modifier of maneuver is -1D and drive.step is 0
      hit --margin 4 --rolls 2
      expect modifier of maneuver is -1D and drive.step is 1

  - name: With no maneuverability to begin with, the first hit is only the conduit
    craft: &barge
      craft: Barge
      type: spaceship
      hull: 4D
    play: |
      hit --margin 4 --rolls 2
      expect cannot evade and drive.step is 0
      hit --margin 4 --rolls 2
      expect drive.step is 1

  - name: It can be made to cost a speed level too
    craft: *barge
    options: {conduit_costs_speed: yes}
    play: |
      hit --margin 4 --rolls 2
      expect cannot evade and drive.step is 1 and light_hits is 1

  - name: Damage of the GM's choosing is a job with no set time or price
    play: |
      hit --margin 4 --rolls 1,12
      hit --margin 4 --rolls 1,12
      expect gm_pick.step is 2 and gm_pick.repair_cost is none and gm_pick.repair_time is none
      refused repair 1 5D
      refused jury-rig 1 5D
      jury-rig 1 5D --difficulty moderate
      expect gm_pick.rig_rounds is 2
      yard
      says The charts leave time or price to you

  - name: Losing the inertial compensator locks the controls for a round, and then may stun
    play: |
      refused g-forces
      hit --margin 4 --rolls 1,10
      expect cannot steer and can fire
      refused override-failsafe
      next
      expect can steer
      g-forces --rolls 6
      says on 1D+2
      says takes 6 stun damage

  - name: Losing the backup too locks them until the failsafe is overridden
    play: |
      hit --margin 4 --rolls 1,10
      hit --margin 4 --rolls 1,10
      next
      expect cannot steer
      override-failsafe
      expect can steer

  - name: A damaged repulsorlift matters only in gravity
    play: |
      hit --margin 4 --rolls 1,9
      expect modifier of maneuver is 0D
      set --gravity standard
      expect modifier of maneuver is -1D and modifier of piloting is 0D
      hit --margin 4 --rolls 1,9,2
      expect modifier of maneuver is -2D and can hover

  - name: On a 1, its second hit takes it offline
    play: |
      set --gravity standard
      hit --margin 4 --rolls 1,9
      hit --margin 4 --rolls 1,9,1
      expect cannot hover and can move and modifier of maneuver is -1D
      refused set --speed cautious

  - name: Each glitch is a flat -1, and the fourth kills com-scan
    play: |
      hit --margin 4 --rolls 1,7
      expect modifier of sensors is 0D-1 and modifier of communications is 0D-1 and modifier of astrogation is 0D-1
      expect modifier of gunnery is 0D-1 and modifier of piloting is 0D-1
      hit --margin 4 --rolls 1,7
      expect modifier of piloting is 0D-2
      rule roll spaceship.minor --rolls 7
      expect modifier of piloting is 0D-3 and can scan
      rule roll spaceship.minor --rolls 7
      expect modifier of piloting is 0D-4 and cannot scan and cannot listen and cannot communicate
      refused skill passive-sensors 4D
      rule roll spaceship.minor --rolls 7,6
      expect modifier of piloting is 0D-4 and life_support.step is 1

  - name: Life support is harder to mend the second time
    play: |
      hit --margin 4 --rolls 1,6
      expect life_support.repair_difficulty is easy and life_support.riggable
      hit --margin 4 --rolls 1,6
      expect life_support.repair_difficulty is moderate and status is light
      refused jury-rig life 5D

  - name: With no life support or pods, the pilot's suit suffers
    craft:
      craft: Dart
      type: spaceship
      hull: 2D
      life_support: no
      escape_pods: no
    play: |
      hit --margin 4 --rolls 1,6
      says a suit that needs patching
      hit --margin 4 --rolls 1,5
      expect escape_pods.step is 1 and life_support.step is 1

  - name: Escape pods can be hit twice
    play: |
      hit --margin 4 --rolls 1,5
      hit --margin 4 --rolls 1,5
      expect escape_pods.step is 2 and not escape_pods.can_take

  - name: The flight computer costs piloting, and nothing else
    play: |
      hit --margin 4 --rolls 1,4
      expect modifier of piloting is -1D and modifier of gunnery is 0D and modifier of astrogation is 0D
      hit --margin 4 --rolls 1,4
      expect modifier of piloting is -2D
      skill maneuver 5D --rolls 15
      says 15 on 4D

  - name: The navicomputer costs 1D, then 2D and twice the time
    play: |
      hit --margin 4 --rolls 1,3
      jump 5D --rounds 1 --rolls 14
      says takes 1 round
      says 14 on 4D
      says Failure
      hit --margin 4 --rolls 1,3
      jump 5D --rounds 1 --rolls 15
      says takes 2 rounds
      says 15 on 3D
      says It jumps, at x2

  - name: A fuel leak stops refuelling; a second hit drains one action a round on a 1
    play: |
      hit --margin 4 --rolls 1,2
      expect cannot refuel
      skill piloting 5D --rolls 15
      hit --margin 4 --rolls 1,2
      skill piloting 5D --rolls 2,15
      says 15 on 5D
      skill piloting 5D --rolls 1,15
      says 15 on 4D
      skill piloting 5D --rolls 15
      says 15 on 5D
      next
      skill sensors 5D --rolls 1,15
      says 15 on 4D
      expect cannot refuel

  - name: A skill roll needs at least a die
    play: |
      rule damage flight_computer by 2
      refused skill piloting 2D+2
      says no dice
