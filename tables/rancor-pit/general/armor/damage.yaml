chart: armor.damage
title: Armor damage, by what one attack did to the wearer
rows:
  unhurt, stunned:
    text: The armor is no worse, unless you give an `injury`
    do: nothing
  wounded:
    text: Lightly damaged
    do: harm light
  incapacitated:
    text: Heavily damaged
    do: harm heavy
  mortally wounded:
    text: Severely damaged
    do: harm severe
  killed:
    text: Destroyed
    do: harm destroyed
