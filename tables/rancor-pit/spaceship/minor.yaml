chart: spaceship.minor
title: Lesser systems
roll: 2D
rows:
  12:
    text: Something of your choosing, such as landing gear, a hatch, the lights or the cargo
    do: damage gm_pick
  11:
    text: The gravity generator is damaged
    do: damage gravity_generator
  10:
    text: An inertial compensator goes offline
    do: |
      if compensators.primary.can_take then damage compensators.primary
      else damage compensators.backup
  9:
    text: The repulsorlift is damaged
    do: damage repulsorlift
  8:
    text: A fire breaks out
    do: start_fire
  7:
    text: The sensor suite glitches
    do: damage sensor_suite
  6:
    text: Life support goes offline
    do: damage life_support
  5:
    text: An escape pod or ejector seat is damaged
    do: damage escape_pods
  4:
    text: The flight computer is damaged
    do: damage flight_computer
  3:
    text: The navicomputer is damaged
    do: damage navicomputer
  2:
    text: The fuel system is damaged
    do: damage fuel
