craft: Damage
type: boat
hull: 2D
charts:
  volley:
    roll: 1D
    rows:
      1-6:
        do: roll below; roll below; roll below; roll below; roll below; roll below; roll below; roll below
examples:
  - name: Against reads the margin
    play: |
      hit 3D --rolls 11,7
      expect status is heavy
  - name: Below a margin chart's rows nothing happens
    play: |
      hit 3D --rolls 6,7
      expect status is undamaged
  - name: A roll is made once, however often it is read
    play: |
      rule let x be roll 2D; set leaks to x + x --rolls 5
      expect leaks is 10
  - name: A roll tells its wild die
    play: |
      rule let x be roll 3D as damage; set leaks to x.wild --rolls 9w2
      expect leaks is 2
  - name: A short chart name is the craft type's own
    play: |
      rule roll light --rolls 3
      expect sail.step is 1
  - name: One row rolls eight charts
    play: |
      rule roll volley --rolls 1,1,1,1,1,1,1,1,1
      expect leaks is 8
  - name: A step's modifier reaches only its own kind of roll
    play: |
      rule damage sail
      expect modifier of piloting is -1D and modifier of gunnery is 0
  - name: Only the present step holds
    play: |
      rule damage sail by 2
      expect cannot move and modifier of piloting is 0
  - name: Damage stops at the last step
    play: |
      rule damage sail by 5
      expect sail.step is 2
  - name: A row with nothing left to damage is rolled again
    play: |
      rule damage sail by 2; roll light --rolls 3,1
      says A fright
  - name: Repair makes one system as new
    play: |
      rule damage sail; leak; repair sail
      expect sail.step is 0 and leaks is 1
  - name: Clear makes the craft as new
    play: |
      rule damage sail; leak; clear
      expect sail.step is 0 and leaks is 0
