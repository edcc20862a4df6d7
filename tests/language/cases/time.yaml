craft: Time
type: boat
hull: 2D
systems:
  fire:
    title: Fire
    repair: none
    when:
      round_end: if hurt then leak
      damaged: say "Smoke rises"
examples:
  - name: Until end of round
    play: |
      rule cannot move, fire until end of round
      expect cannot move and cannot fire
      next
      expect can move and can fire
  - name: Until end of next round holds through round 2 and is gone in round 3
    play: |
      rule piloting, gunnery -1D until end of next round
      next
      expect modifier of piloting is -1D and modifier of gunnery is -1D
      next
      expect modifier of piloting is 0
  - name: Modifiers add up and run out apart
    play: |
      rule piloting -1D for 2 rounds; piloting +2 until end of round
      expect modifier of piloting is 2 - 1D
      next 2
      expect modifier of piloting is -1D
      next
      expect modifier of piloting is 0
  - name: A temporary field goes back
    play: |
      rule add 2 to boost until end of round
      expect boost is 2
      next
      expect boost is 0
  - name: A delay is rolled when it starts, and runs once
    play: |
      rule in 1D+1 rounds run leak --rolls 3
      next 2
      expect pending leak and leaks is 0
      next 5
      expect not pending leak and leaks is 1
  - name: A delay can be cancelled
    play: |
      rule in 1 round run leak; cancel leak
      next 3
      expect leaks is 0
  - name: Triggers run on damage and at each round's end
    play: |
      rule damage fire
      says Smoke rises
      next 3
      expect leaks is 3
