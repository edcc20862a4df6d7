about: The wild die's extra damage, and the Disabled chart.
examples:
  - name: The wild die does no more while the shield holds, even on the hit that drops it
    play: |
      hit 10 --rolls 3w8
      expect sublight.step is 0
      hit 10 --rolls 0w6
      expect sublight.step is 0 and hull.step is 1

  - name: A wild 7 takes one weapon offline
    play: |
      shields-down
      hit 8 --rolls 1w7 --answer laser
      expect not first(weapons).online and count(each gun in weapons where gun.online) is 1
      says may be hurt

  - name: A wild 8 costs a quarter of top speed and 1 maneuverability; below 0 the drive is destroyed
    play: |
      shields-down
      hit 8 --rolls 1w8
      expect sublight.kmh is 600 and maneuver_now is 0 and can move
      hit 8 --ion --rolls 1w8
      expect cannot move
      refused pilot crowded
      refused dodge

  - name: It is also destroyed at no speed
    craft: {craft: Dart, type: spaceship, hull_rating: 3, maneuver_rating: 5, top_kmh: 1000}
    play: |
      rule damage sublight by 3
      expect sublight.kmh is 250
      hit 8 --rolls 1w8
      expect cannot move

  - name: A wild 9 damages the hyperdrive, then the backup, then destroys the first
    play: |
      shields-down
      hit 8 --rolls 1w9
      expect hyperdrive.step is 1 and can jump
      hit 8 --rolls 1w9
      expect hyperdrive.backup_step is 1 and cannot jump
      refused jump
      hit 8 --rolls 1w9
      expect hyperdrive.step is 2

  - name: A wild 0 takes 1 from the hull rating, and two boxes with it
    craft: Gnat
    play: |
      hit 8 --rolls 3w0,4
      expect hull_now is 1 and hull_boxes is 2 and status is severe

  - name: On a 1 it comes apart in 3d10 ticks
    play: |
      rule suffer severe --rolls 1,12
      next 11
      expect status is severe
      next
      expect status is destroyed

  - name: On 2 or 3 a drive may break it up
    play: |
      rule suffer severe --rolls 2
      pilot open --answer no
      expect status is severe
      jump --answer yes
      expect status is destroyed

  - name: On 4 or 5 both drives are out
    play: |
      rule suffer severe --rolls 5
      expect cannot move and cannot jump and can fire

  - name: On 6 or 7 every weapon is destroyed, backups too
    craft:
      craft: Picket
      type: spaceship
      hull_rating: 3
      weapons:
        - name: Gun
          count: 2
          backup: yes
    play: |
      rule suffer severe --rolls 6
      expect count(each gun in weapons where gun.step is 2 and gun.backup_step is 2) is 2

  - name: On 8 or 9 the generator may blow after 3d10 ticks
    play: |
      rule suffer severe --rolls 8,5
      next 4
      next --answer yes
      expect status is destroyed

  - name: Powering down saves it
    play: |
      refused power-up
      rule suffer severe --rolls 9,5
      power-down
      next 30
      expect status is severe and cannot fire
      power-up --rolls 10
      expect pending overheat
      yard generator
      expect not pending overheat

  - name: On a 0 it explodes in 3d10 ticks, powered down or not
    play: |
      rule suffer severe --rolls 10,3
      power-down
      next 3
      expect status is destroyed

  - name: Repairing the frame stops its countdown
    play: |
      rule suffer severe --rolls 1,12
      yard breaches
      expect not pending disintegrate
