chart: water.severe
title: Severe pressure damage
rows:
  severe:
    text: The hull is breached, and water comes in
    do: damage breach
