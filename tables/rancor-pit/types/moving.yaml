craft_type: moving
about: Speed, maneuverability and main power.
shared: yes

tracks:
  speeds: [stopped, cautious, cruising, high, all-out]

stats:
  maneuver_dice:
    keys: [maneuverability]
    default: 0D
    least: 0
    labels: [Maneuverability, Maneuver]

fields:
  speed:
    type: speeds
    default: cruising
  slowing:
    default: 0
    temporary: yes
    help: An ion surge slows it

values:
  drive_in_use: drive
  top_speed: if can move then look lost-speed at drive.working else stopped

when:
  round_start: |
    if speed > top_speed then slow_down
    else if slowing > 0 and cannot steer then say "Frozen controls hold the speed, so the ion surge does not slow it"
    else if slowing > 0 then slow_down

while: say "Speed {speed}"

effects:
  slow_down: |
    if status is not destroyed then
      set speed to shift(speeds, speed, -1)
      cannot speed_up until end of round
      say "Slows to {speed}"

  set_speed:
    takes:
      wanted: speeds
    do: |
      if wanted is not speed and cannot steer then refuse "its course and speed are locked"
      if wanted > speed and cannot speed_up then refuse "it cannot speed up this round"
      if wanted > speed and wanted > top_speed then refuse "its top speed is now {top_speed}"
      set speed to wanted
