chart: water.minor
title: Lesser systems, under pressure
roll: 1D
rows:
  6:
    text: Any light damage of your choosing
    do: any_light_damage
  5:
    text: The subaqueous drive, or else the repulsorlift, is damaged
    do: |
      if not aquatic then damage repulsorlift
      else damage subaqueous_drive by if subaqueous_drive.step is 0 then 2 else 1
  4:
    text: A fire breaks out
    do: start_fire
  3:
    text: Life support goes offline
    do: damage life_support
  2:
    text: An escape pod or ejector seat is damaged
    do: damage escape_pods
  1:
    text: The flight computer is damaged
    do: damage flight_computer
