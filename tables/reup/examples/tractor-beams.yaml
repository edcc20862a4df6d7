about: Tractor beams.
examples:
  - name: A beam that ties with the bare hull captures, and draws in 5 units a round
    play: |
      refused break-free
      tractor 5D --rolls 12,13
      says resistance 13 on 4D
      expect beam is none
      tractor 5D --skill 4D --difficulty moderate --rolls 15w3,13,13
      next
      expect beam is 5D and reeled is 5

  - name: A ship that resists gets away on a higher hull roll
    play: |
      tractor 5D --margin 0
      break-free --rolls 13,13
      refused break-free
      next
      expect beam is 5D and reeled is 0 and drive.step is 0
      break-free --rolls 12,13
      expect beam is none

  - name: A ship that resists and loses is drawn in, and loses as many Moves
    play: |
      tractor 5D --margin 0
      break-free --margin 8
      expect reeled is 1 and drive.step is 1
      next
      break-free --margin 9
      expect reeled is 3 and drive.step is 3
      yard
      next
      break-free --margin 15
      expect reeled is 6 and drive.step is 3
      yard
      next
      break-free --margin 16
      expect reeled is 10 and drive.step is 4 and status is undamaged

  - name: Scale counts
    play: |
      tractor 4D --scale capital --margin 0
      break-free --rolls 12,13
      says damage 12 on 10D
