about: Tractor beams.
examples:
  - name: The beam must hit, then at least tie with the bare hull
    play: |
      refused break-free
      tractor 5D --skill 9
      expect beam is none
      tractor 5D --skill 10 --rolls 14,15
      says on 4D
      expect beam is none
      tractor 5D --rolls 15,15
      expect beam is 5D

  - name: The hull must beat the beam to get away, and scale counts
    play: |
      tractor 2D --scale capital --rolls 24,10
      break-free --rolls 22,22
      says on 2D+18
      expect beam is 2D
      refused break-free
      next
      break-free --rolls 22,23
      expect beam is none

  - name: Losing by 12 at all-out leaves cruising speed next round
    play: |
      set all-out
      tractor 5D --margin 0
      break-free --margin 12
      expect speed is all_out
      next
      expect speed is cruising and top_speed is cruising
      next
      expect top_speed is all_out

  - name: The other bands slow it by none, one and three levels, and do not add up
    play: |
      tractor 5D --margin 0
      break-free --margin 3
      next
      expect top_speed is all_out
      break-free --margin 4
      next
      expect top_speed is high
      break-free --margin 8
      next
      expect top_speed is high
      break-free --margin 9
      next
      expect top_speed is cruising
      break-free --margin 13
      next
      expect top_speed is cautious
      break-free --margin 15
      next
      expect top_speed is cautious and status is undamaged
      break-free --margin 16
      expect status is severe and cannot move
