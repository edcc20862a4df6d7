chart: retry
title: Time for another repair roll, by failures so far
columns:
  craft: time
  walker: time
  gear: time
rows:
  1:
    craft: 15 minutes
    walker: 15 minutes
    gear: 15 minutes
  2:
    craft: 1 hour
    walker: 6 hours
    gear: 1 hour
  3:
    craft: 1 day
    walker: 1 day
    gear: 2 hours
  4+:
    craft: 2 days
    walker: 2 days
    gear: 2 hours
