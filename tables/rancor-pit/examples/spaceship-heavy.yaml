about: A spaceship's heavy and severe damage, and lost speed levels.
examples:
  - name: Every mount of one kind loses 2D, on top of its light hits
    craft: &gunboat
      craft: Gunboat
      type: spaceship
      hull: 4D
      weapons:
        - name: Laser
          count: 2
          damage: 5D
        - name: Ion gun
          damage: 4D
    play: |
      hit --margin 4 --rolls 5 --answer "Laser 1"
      hit --margin 8 --rolls 5 --answer laser
      expect mount("Laser 1").penalty is 3D and mount("Laser 1").ready
      expect mount("Laser 2").penalty is 2D and mount("Ion gun").penalty is 0D
      hit --margin 4 --rolls 5 --answer "Laser 1"
      expect not mount("Laser 1").ready

  - name: A heavy hit can be made to count as two
    craft: *gunboat
    options: {heavy_counts_twice: yes}
    play: |
      hit --margin 4 --rolls 5 --answer "Laser 1"
      hit --margin 8 --rolls 5 --answer laser
      expect not mount("Laser 1").ready and mount("Laser 2").ready

  - name: The backup hyperdrive goes offline, and then the main one is disabled
    play: |
      hit --margin 8 --rolls 4
      expect backup_hyperdrive.state is offline and can jump
      hit --margin 12 --rolls 4
      expect hyperdrive.state is disabled and cannot jump
      refused jury-rig main 5D

  - name: With the main hyperdrive disabled, the backup makes the jump
    play: |
      hit --margin 12 --rolls 4
      jump
      says at x12

  - name: Heavy maneuverability damage is the conduit and 1D
    craft: Gnat
    play: |
      hit --margin 8 --rolls 2
      expect cannot evade and modifier of maneuver is -1D and drive.step is 0

  - name: With the conduit gone it is 2D, and a whole spare die is a speed level
    play: |
      hit --margin 4 --rolls 2
      hit --margin 8 --rolls 2
      expect modifier of maneuver is -1D and drive.step is 1

  - name: Sensor damage is a flat -2, and with two glitches kills com-scan
    play: |
      hit --margin 4 --rolls 1,7
      hit --margin 8 --rolls 1
      expect modifier of sensors is 0D-3 and modifier of astrogation is 0D-3 and can scan
      rule roll spaceship.minor --rolls 7
      expect modifier of gunnery is 0D-4 and cannot scan

  - name: All weapons are disabled, and each is a job
    craft: *gunboat
    play: |
      hit --margin 12 --rolls 5
      expect not any(each gun in weapons where gun.ready)
      yard "Laser 1"
      expect mount("Laser 1").ready and status is severe

  - name: A disabled drive replaces earlier losses, and is two jobs
    craft: Gnat
    play: |
      hit --margin 8 --rolls 3
      hit --margin 12 --rolls 3
      expect drive.step is 5 and cannot move and modifier of maneuver is -2D-1 and can evade
      expect drive.repair_time is 16 * 60 and maneuverability.repair_difficulty is difficult
      yard drive
      expect status is severe
      yard maneuverability
      expect status is undamaged

  - name: A destroyed drive stays destroyed
    play: |
      rule damage drive by 6
      hit --margin 12 --rolls 3
      expect drive.step is 6 and drive.worst is severe

  - name: A breach is -3 to resist, and the air goes in stages
    play: |
      hit --margin 12 --rolls 2
      expect modifier of resistance is 0D-3 and breach.air is 1
      next --rolls 2
      says Type II
      next
      expect breach.air is 2
      next --rolls 1
      says Type III
      next
      says Type IV
      next
      expect breach.air is 4

  - name: A seal takes three rounds, holds the air and leaves -2
    play: |
      hit --margin 12 --rolls 2
      jury-rig breach 6D
      next 3 --rolls 3,20
      expect modifier of resistance is 0D-2
      next 5
      expect breach.air is 2
      unrig breach
      next 2 --rolls 6
      expect modifier of resistance is 0D-3 and breach.air is 3

  - name: An overload explodes after 1D+3 rounds
    play: |
      hit --margin 12 --rolls 1,4
      says on 1D+3
      refused power-off
      refused jury-rig power 5D
      next 4
      expect status is severe
      next
      expect status is destroyed
      says The generator explodes

  - name: A Moderate roll shuts it down, and the ship is dead in space
    play: |
      refused shutdown 4D
      hit --margin 12 --rolls 1,4
      shutdown 4D --rolls 14
      refused shutdown 4D --rolls 15
      shutdown 4D --another --rolls 15
      expect toughness is 3D and cannot move and cannot fire and cannot jump and not falling
      refused power-on
      next 6
      expect status is severe
      yard
      expect powered and status is undamaged

  - name: A rig can start it again
    play: |
      hit --margin 12 --rolls 1,4
      shutdown 4D --rolls 15
      jury-rig power 6D
      next 3 --rolls 20
      expect powered and status is severe

  - name: Shut down in gravity, it falls at the speed that it had
    play: |
      set --gravity standard --speed high
      hit --margin 12 --rolls 1,4
      shutdown 4D --rolls 15
      next 2
      expect falling and speed is high
      collide --rolls 5,10
      says damage 5 on 5D
      expect not falling and speed is stopped

  - name: Each lost speed level lowers the top speed
    play: |
      set --speed all-out
      expect moves is 4
      hit --margin 4 --rolls 3
      expect top_speed is all_out and moves is 3
      says 12 Space units a round
      hit --margin 4 --rolls 3
      expect top_speed is high
      hit --margin 4 --rolls 3
      expect top_speed is cruising
      hit --margin 4 --rolls 3
      expect top_speed is cautious
      hit --margin 4 --rolls 3
      expect top_speed is stopped and cannot move
      hit --margin 4 --rolls 3
      expect drive.repair_difficulty is none and drive.repair_cost is 35000 and status is light
      hit --margin 4 --rolls 3,2
      expect drive.step is 6

  - name: A ship above its top speed slows by one speed a round
    play: |
      set --speed all-out
      rule damage drive by 4
      next
      expect speed is high and moves is 2
      next
      expect speed is cruising and moves is 1
      next 2
      expect speed is cautious and moves is 0.5
      refused set --speed cruising

  - name: In an atmosphere a ship goes by its Move
    play: |
      set --gravity standard --speed high
      says 550 m a round
