system: escape_pods
title: Escape pod or ejector seat
for: [spaceship]
repair: spaceship.repair.escape-pod

steps:
  1: Faulty, or launched empty, as you see fit
  2: Worse, or a second one is faulty

while: if step > 0 and not has_escape_pods then say "here that means a suit that needs patching"
