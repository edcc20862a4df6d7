chart: soak
title: What each soak adds to the hull rating
columns:
  ray: yes/no
  particle: yes/no
rows:
  base:
    text: The shield for this kind of attack is down
    ray: no
    particle: no
  energy:
    text: Against lasers and ion cannons
    ray: yes
    particle: no
  physical:
    text: Against warheads and collisions
    ray: no
    particle: yes
