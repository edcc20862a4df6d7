chart: location
roll: 1D
rows:
  1-4:
    text: The sail
    do: damage sail
  5-6:
    text: A gun
    do: |
      choose gun from guns asking "Which gun?"
      damage gun
