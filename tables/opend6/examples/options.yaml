about: Optional damage allocation, and events aboard.
examples:
  - name: Heavy damage takes a system offline for 1D rounds
    options: {damage_allocation: yes}
    play: |
      hit --arc back --margin 9 --rolls 1,2
      expect cannot shield and top_speed is high
      next 2
      expect cannot shield
      next
      expect can shield and not raised

  - name: A Moderate repair brings it back sooner
    options: {damage_allocation: yes}
    play: |
      hit --margin 9 --rolls 6,6
      expect cannot jump
      refused reboot interstellar 20
      repair interstellar 14
      expect cannot jump
      repair interstellar 15
      expect can jump

  - name: Comms, sensors and the nav computer also reboot, at Moderate
    options: {damage_allocation: yes}
    play: |
      hit --margin 9 --rolls 2,6
      refused skill communications 4D
      reboot communications 14
      expect cannot communicate
      reboot communications 15
      expect can communicate

  - name: Severe damage lasts until repaired, and a system that is out is rolled again
    options: {damage_allocation: yes}
    play: |
      hit --margin 9 --rolls 3,1
      expect cannot scan
      hit --margin 13 --rolls 3,5
      next 10
      expect can scan and cannot navigate and cannot move
      refused reboot navigation 20

  - name: Severe damage takes the comms or the interstellar drive for good
    options: {damage_allocation: yes}
    others: [Brine Maiden]
    play: |
      hit --margin 13 --rolls 2
      Brine Maiden: hit --margin 13 --rolls 6
      next 10
      expect cannot communicate
      Brine Maiden: expect cannot jump

  - name: One weapon goes, and allocation can stand in for the usual penalty
    options: {damage_allocation: yes, allocation_only: yes}
    play: |
      hit --margin 9 --rolls 4,3 --answer missiles
      expect count(each gun in weapons where gun.online) is 1
      expect status is heavy and handling is 1D and top_speed is all_out
      yard hull
      expect status is undamaged

  - name: Light damage rolls on neither chart
    options: {damage_allocation: yes, onboard_events: yes}
    play: |
      hit --margin 8
      expect status is light

  - name: Without gravity, moving is Easy and clearing debris is Difficult
    options: {onboard_events: yes}
    play: |
      refused float 3D
      hit --margin 9 --rolls 1
      float 10
      says Success, against 10
      hit --margin 9 --rolls 2
      clear-debris 19
      expect debris.step is 1
      clear-debris 20
      expect debris.step is 0

  - name: With gravity, debris takes a Moderate lift
    play: |
      refused clear-debris 3D
      rule roll onboard-event on 2
      clear-debris 15
      says Success, against 15

  - name: A fire breaks out at a rolled station, and does 2D
    play: |
      refused touch-fire
      refused put-out-fire
      rule roll onboard-event --rolls 3,3
      says the Sensors station
      touch-fire --rolls 7
      says 7 on 2D
      put-out-fire
      expect fires.step is 0

  - name: Darkness adds 9 away from the stations
    play: |
      rule roll onboard-event on 4
      skill other 20 --away
      says against 24
      skill piloting 4D --rolls 15
      says Success, against 15
      repair lights 19 --difficulty 10
      says Success, against 19

  - name: The lavatory stays burst until repaired
    play: |
      rule roll onboard-event on 5
      says disease
      yard lavatory
      expect not lavatory.hurt

  - name: Five minutes after life support fails, the crew loses a Body Point each round
    play: |
      rule roll onboard-event on 6
      next 60
      expect pending air_runs_out
      next
      says air has run out
      next
      says loses a Body Point
      yard "life support"
      expect not pending suffocate

  - name: Or a Wound level every six rounds
    options: {injuries: wounds}
    play: |
      rule roll onboard-event on 6
      next 66
      next
      says takes a Wound level
      fresh-air
      expect not pending suffocate
