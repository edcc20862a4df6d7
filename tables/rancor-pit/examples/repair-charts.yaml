about: Every row of the repair charts. Times are in minutes.
examples:
  - name: Ray shields
    craft: &ship
      craft: Ship
      type: spaceship
      hull: 4D
      maneuverability: 3D+1
      shields: 3D+1
      backup_shields: 2D
      hyperdrive: x1
      cost: 100000
      weapons:
        - name: Gun
          damage: 4D
          cost: 1000
    play: |
      rule damage shields
      expect shields.repair_time is 15 and shields.repair_cost is 6000 and shields.repair_difficulty is easy
      rule damage shields
      expect shields.repair_time is 60 and shields.repair_cost is 7000 and shields.repair_difficulty is moderate
      rule damage shields
      expect shields.repair_time is 240 and shields.repair_cost is 8000 and shields.repair_difficulty is difficult
      rule damage shields
      expect shields.repair_time is 960 and shields.repair_cost is 9000
      expect shields.repair_difficulty is very_difficult

  - name: Backup shields are 1% less, and the particle shield is a job of its own
    craft: *ship
    play: |
      rule damage backup_shields
      expect backup_shields.repair_time is 15 and backup_shields.repair_cost is 5000
      expect backup_shields.repair_difficulty is easy
      rule damage backup_shields
      expect backup_shields.repair_time is 60 and backup_shields.repair_cost is 6000
      expect backup_shields.repair_difficulty is moderate
      rule damage particle_shield
      expect particle_shield.repair_time is 60 and particle_shield.repair_cost is 5000
      expect particle_shield.repair_difficulty is moderate

  - name: Mounts
    craft: *ship
    play: &mounts |
      rule damage mount("Gun")
      expect mount("Gun").repair_time is 15 and mount("Gun").repair_cost is 100
      expect mount("Gun").repair_difficulty is easy
      rule damage mount("Gun")
      expect mount("Gun").repair_time is 60 and mount("Gun").repair_cost is 200
      expect mount("Gun").repair_difficulty is moderate
      rule damage mount("Gun")
      expect mount("Gun").repair_time is 960 and mount("Gun").repair_cost is 350
      expect mount("Gun").repair_difficulty is very_difficult
      rule damage mount("Gun")
      expect mount("Gun").repair_time is none and mount("Gun").repair_cost is 1000
      expect mount("Gun").repair_difficulty is none
      yard
      rule damage mount("Gun") by 2
      expect mount("Gun").repair_time is 60 and mount("Gun").repair_cost is 200
      expect mount("Gun").repair_difficulty is moderate
      rule damage mount("Gun")
      expect mount("Gun").repair_time is 240 and mount("Gun").repair_cost is 300
      expect mount("Gun").repair_difficulty is difficult

  - name: Hyperdrives
    craft: *ship
    play: |
      rule damage hyperdrive
      expect hyperdrive.repair_time is 20 and hyperdrive.repair_cost is 2000
      expect hyperdrive.repair_difficulty is very_easy
      rule damage hyperdrive
      expect hyperdrive.repair_time is 40 and hyperdrive.repair_cost is 4000 and hyperdrive.repair_difficulty is easy
      rule damage hyperdrive
      expect hyperdrive.repair_time is 60 and hyperdrive.repair_cost is 6000
      expect hyperdrive.repair_difficulty is moderate
      rule damage hyperdrive
      expect hyperdrive.repair_time is 60 and hyperdrive.repair_cost is 6000
      expect hyperdrive.repair_difficulty is moderate
      rule hyperdrive_offline
      expect hyperdrive.repair_time is 60 and hyperdrive.repair_cost is 8000
      expect hyperdrive.repair_difficulty is moderate
      rule hyperdrive_disabled
      expect hyperdrive.repair_time is 240 and hyperdrive.repair_cost is 10000
      expect hyperdrive.repair_difficulty is difficult

  - name: Lost speed levels
    craft: *ship
    play: &speed |
      rule damage drive
      expect drive.repair_time is 10 and drive.repair_cost is 5000 and drive.repair_difficulty is very_easy
      rule damage drive
      expect drive.repair_time is 15 and drive.repair_cost is 10000 and drive.repair_difficulty is easy
      rule damage drive
      expect drive.repair_time is 60 and drive.repair_cost is 15000 and drive.repair_difficulty is moderate
      rule damage drive
      expect drive.repair_time is 240 and drive.repair_cost is 20000 and drive.repair_difficulty is difficult
      rule damage drive
      expect drive.repair_time is 960 and drive.repair_cost is 25000 and drive.repair_difficulty is very_difficult
      rule damage drive
      expect drive.repair_time is none and drive.repair_cost is 35000 and drive.repair_difficulty is none

  - name: Maneuverability
    craft: *ship
    play: &maneuverability |
      rule damage conduit
      expect conduit.repair_time is 10 and conduit.repair_cost is 5000 and conduit.repair_difficulty is very_easy
      rule damage maneuverability
      expect maneuverability.repair_time is 15 and maneuverability.repair_cost is 10000
      expect maneuverability.repair_difficulty is easy
      rule damage maneuverability
      expect maneuverability.repair_time is 60 and maneuverability.repair_cost is 15000
      expect maneuverability.repair_difficulty is moderate
      rule damage maneuverability
      expect maneuverability.repair_time is 240 and maneuverability.repair_cost is 20000
      expect maneuverability.repair_difficulty is difficult
      rule damage maneuverability
      expect maneuverability.repair_time is 960 and maneuverability.repair_cost is 25000
      expect maneuverability.repair_difficulty is very_difficult

  - name: The sensor suite
    craft: *ship
    play: &sensors |
      rule damage sensor_suite
      expect sensor_suite.repair_time is 15 and sensor_suite.repair_cost is 1000
      expect sensor_suite.repair_difficulty is very_easy
      rule damage sensor_suite
      expect sensor_suite.repair_time is 30 and sensor_suite.repair_cost is 2000
      expect sensor_suite.repair_difficulty is easy
      rule damage sensor_suite
      expect sensor_suite.repair_time is 45 and sensor_suite.repair_cost is 3000
      expect sensor_suite.repair_difficulty is moderate
      rule damage sensor_suite
      expect sensor_suite.repair_time is 60 and sensor_suite.repair_cost is 4000
      expect sensor_suite.repair_difficulty is difficult

  - name: The repulsorlift
    craft: *ship
    play: |
      rule damage repulsorlift
      expect repulsorlift.repair_time is 15 and repulsorlift.repair_cost is 2000
      expect repulsorlift.repair_difficulty is easy
      rule damage repulsorlift --rolls 6
      expect repulsorlift.repair_time is 60 and repulsorlift.repair_cost is 4000
      expect repulsorlift.repair_difficulty is moderate
      rule clear; damage repulsorlift; damage repulsorlift --rolls 1
      expect repulsorlift.repair_time is 60 and repulsorlift.repair_cost is 5000
      expect repulsorlift.repair_difficulty is moderate

  - name: The gravity generator and life support
    craft: *ship
    play: |
      rule damage gravity_generator
      expect gravity_generator.repair_time is 15 and gravity_generator.repair_cost is 2000
      expect gravity_generator.repair_difficulty is easy
      rule damage gravity_generator
      expect gravity_generator.repair_time is 60 and gravity_generator.repair_cost is 4000
      expect gravity_generator.repair_difficulty is moderate
      rule damage life_support
      expect life_support.repair_time is 15 and life_support.repair_cost is 3000
      expect life_support.repair_difficulty is easy
      rule damage life_support
      expect life_support.repair_time is 60 and life_support.repair_cost is 6000
      expect life_support.repair_difficulty is moderate

  - name: Escape pods
    craft: *ship
    play: |
      rule damage escape_pods
      expect escape_pods.repair_time is none and escape_pods.repair_cost is none
      expect escape_pods.repair_difficulty is easy
      rule damage escape_pods
      expect escape_pods.repair_time is none and escape_pods.repair_cost is none
      expect escape_pods.repair_difficulty is moderate

  - name: The flight computer and the navicomputer
    craft: *ship
    play: |
      rule damage flight_computer
      expect flight_computer.repair_time is 15 and flight_computer.repair_cost is 1000
      expect flight_computer.repair_difficulty is very_easy
      rule damage flight_computer
      expect flight_computer.repair_time is 30 and flight_computer.repair_cost is 2000
      expect flight_computer.repair_difficulty is easy
      rule damage navicomputer
      expect navicomputer.repair_time is 15 and navicomputer.repair_cost is 1000
      expect navicomputer.repair_difficulty is very_easy
      rule damage navicomputer
      expect navicomputer.repair_time is 30 and navicomputer.repair_cost is 2000
      expect navicomputer.repair_difficulty is easy

  - name: The fuel system
    craft: *ship
    play: |
      rule damage fuel
      expect fuel.repair_time is 15 and fuel.repair_cost is 2000 and fuel.repair_difficulty is easy
      rule damage fuel
      expect fuel.repair_time is 60 and fuel.repair_cost is 4000 and fuel.repair_difficulty is moderate

  - name: A compensator, a breach and the generator
    craft: *ship
    play: |
      rule damage compensators.primary
      expect compensators.primary.repair_time is 15 and compensators.primary.repair_cost is 3000
      expect compensators.primary.repair_difficulty is easy
      rule damage breach
      expect breach.repair_time is 240 and breach.repair_cost is 5000 and breach.repair_difficulty is difficult
      rule damage generator --rolls 9
      expect generator.repair_time is 240 and generator.repair_cost is 10000
      expect generator.repair_difficulty is difficult

  - name: A vehicle's guidance system
    craft: &car
      craft: Car
      type: vehicle
      hull: 4D
      maneuverability: 3D+1
      cost: 100000
      weapons:
        - name: Gun
          damage: 4D
          cost: 1000
    play: |
      rule damage guidance
      expect guidance.repair_time is 15 and guidance.repair_cost is 1000 and guidance.repair_difficulty is very_easy
      rule damage guidance
      expect guidance.repair_time is 30 and guidance.repair_cost is 2000 and guidance.repair_difficulty is easy
      rule damage guidance
      expect guidance.repair_time is 60 and guidance.repair_cost is 3000 and guidance.repair_difficulty is moderate
      rule damage guidance
      expect guidance.repair_time is 120 and guidance.repair_cost is 4000 and guidance.repair_difficulty is difficult

  - name: A vehicle's powerplant
    craft: *car
    play: |
      rule damage powerplant
      expect powerplant.repair_time is 10 and powerplant.repair_cost is 2000 and powerplant.repair_difficulty is easy
      rule damage powerplant
      expect powerplant.repair_time is 15 and powerplant.repair_cost is 4000 and powerplant.repair_difficulty is easy
      rule damage powerplant
      expect powerplant.repair_time is 60 and powerplant.repair_cost is 6000
      expect powerplant.repair_difficulty is moderate
      rule damage powerplant
      expect powerplant.repair_time is 240 and powerplant.repair_cost is 8000
      expect powerplant.repair_difficulty is difficult
      rule damage powerplant
      expect powerplant.repair_time is 240 and powerplant.repair_cost is 8000
      expect powerplant.repair_difficulty is difficult
      rule damage generator --rolls 9
      expect generator.repair_time is 240 and generator.repair_cost is 10000
      expect generator.repair_difficulty is difficult

  - name: A vehicle's mounts
    craft: *car
    play: *mounts

  - name: A vehicle's lost speed levels
    craft: *car
    play: *speed

  - name: A vehicle's maneuverability
    craft: *car
    play: *maneuverability

  - name: A vehicle's sensor suite
    craft: *car
    play: *sensors
