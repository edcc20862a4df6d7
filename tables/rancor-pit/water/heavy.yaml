chart: water.heavy
title: Heavy pressure damage
rows:
  heavy:
    text: The particle shield is blown, and a die of ray shields with it
    do: |
      if particle_shield.can_take then damage particle_shield
      if main_pool.can_take then damage main_pool
      else if idle_pool.can_take then damage idle_pool
