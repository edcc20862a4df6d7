chart: repair-help
title: Added to a repair roll
columns:
  bonus: number
rows:
  familiar:
    text: The mechanic knows this machine inside out
    bonus: 7
  designs:
    text: The mechanic has its plans
    bonus: 5
