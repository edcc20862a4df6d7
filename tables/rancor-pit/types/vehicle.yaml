craft_type: vehicle
title: Vehicle
includes: [craft, falling]

stats:
  scale:
    type: scales
    default: speeder
    labels: [Scale]
  move:
    type: number
    least: 0
    labels: [Move]
  flies:
    default: no
    help: It is a flyer, and so falls when it loses its drive or its power

values:
  spacefaring: no
  power_risk: min(6, powerplant.working - 1)
  retry_times: if scale is walker then "walker" else "craft"
  full_speed_code: >-
    if move is none then none
    else max(each row in keys of speed-code where (look speed-code at row under "move") <= move
    giving look speed-code at row under "code")

effects:
  lose_lift:
    help: The drive or the power is gone
    do: |
      if flies then say "It is falling; the pilot may `crash-land`, or else it will `collide`"
      else
        if speed >= high and status is severe then say "It crashes, which is part of this damage and does no more"
        else say "It rolls to a stop"
        set speed to stopped
