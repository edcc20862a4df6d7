about: A vehicle's light, heavy and severe damage.
examples:
  - name: Each glitch is a flat -1, and after four another system is hit
    craft: &car
      craft: Car
      type: vehicle
      body: 2D
      maneuverability: 1D+2
      move: 100
      weapons:
        - name: Blaster
          damage: 4D
    play: |
      hit --margin 4 --rolls 6
      expect modifier of sensors is 0D-1 and modifier of communications is 0D-1
      expect modifier of gunnery is 0D-1 and modifier of piloting is 0D-1
      hit --margin 4 --rolls 6
      hit --margin 4 --rolls 6
      hit --margin 4 --rolls 6
      expect modifier of piloting is 0D-4 and cannot scan and cannot communicate
      hit --margin 4 --rolls 6,2
      expect drive.step is 1 and status is light

  - name: A mount takes light and heavy hits alike
    craft: *car
    play: |
      hit --margin 4 --rolls 5
      hit --margin 4 --rolls 5
      expect mount("Blaster").penalty is 2D
      hit --margin 4 --rolls 5
      expect not mount("Blaster").ready
      hit --margin 8 --rolls 6
      says its gunner takes 3D
      expect mount("Blaster").step is 4

  - name: Guidance costs 1D of piloting a hit, four times at most
    craft: *car
    play: |
      hit --margin 4 --rolls 4
      expect modifier of piloting is -1D
      hit --margin 4 --rolls 4
      hit --margin 4 --rolls 4
      hit --margin 4 --rolls 4
      hit --margin 4 --rolls 4,2
      expect modifier of piloting is -4D and drive.step is 1

  - name: Maneuverability loses its conduit, its die, its pips, and then a speed level
    craft: *car
    play: |
      hit --margin 4 --rolls 3
      expect cannot evade and modifier of maneuver is 0D
      hit --margin 4 --rolls 3
      hit --margin 4 --rolls 3
      expect maneuverability.left_over is 0 and drive.step is 0
      hit --margin 4 --rolls 3
      expect drive.step is 1

  - name: The powerplant leaks, then drains an action on a 1, then on a 1 or 2
    craft: *car
    play: |
      hit --margin 4 --rolls 1
      skill piloting 4D --rolls 10
      says 10 on 4D
      hit --margin 4 --rolls 1
      skill piloting 4D --rolls 2,10
      says 10 on 4D
      hit --margin 4 --rolls 1
      skill piloting 4D --rolls 3,10
      skill piloting 4D --rolls 2,10
      says 10 on 3D
      skill piloting 4D --rolls 10
      says 10 on 4D

  - name: A heavy hit on its weapons is -2D
    craft: *car
    play: |
      hit --margin 8 --rolls 5
      expect mount("Blaster").penalty is 2D

  - name: Only whole spare dice of a heavy maneuverability hit become speed levels
    craft: *car
    play: |
      hit --margin 4 --rolls 3
      hit --margin 8 --rolls 4
      expect maneuverability.left_over is 0 and drive.step is 0

  - name: A heavy hit on its drive is two speed levels
    craft: *car
    play: |
      set --speed all-out
      says 400 m a round
      hit --margin 8 --rolls 2
      expect top_speed is high
      next
      expect speed is high

  - name: A severe hit disables its weapons
    craft: *car
    play: |
      hit --margin 12 --rolls 5
      expect not mount("Blaster").ready

  - name: A fast ground vehicle that loses its drive crashes, for no further damage
    craft: *car
    play: |
      set --speed high
      hit --margin 12 --rolls 4
      says It crashes
      expect status is severe and speed is stopped and drive.step is 5 and maneuverability.left_over is 0

  - name: A slow one rolls to a stop when its powerplant is shut down
    craft: *car
    play: |
      hit --margin 12 --rolls 2,9
      shutdown 4D --rolls 15
      says It rolls to a stop
      expect cannot move and not pending explode

  - name: A fifth lost speed level never crashes it
    craft: *car
    play: |
      set --speed high
      rule damage drive by 5
      says It rolls to a stop

  - name: A powerplant that is not shut down explodes
    craft: *car
    play: |
      hit --margin 12 --rolls 1,4
      next 5
      expect status is destroyed

  - name: A flyer falls, until its drive is working again
    craft:
      craft: Hopper
      type: vehicle
      body: 2D
      flies: yes
    play: |
      hit --margin 12 --rolls 3
      expect falling
      yard
      expect not falling
      power-off
      expect falling
