chart: projectile
title: Shooting a mine, missile, torpedo or probe
roll: margin
columns:
  bursts: yes/no
rows:
  0 or less:
    text: It flies on
    bursts: no
  1-12:
    text: It goes off early
    bursts: yes
  13+:
    text: Nothing is left of it
    bursts: no
