system: hyperdrive
for: [spaceship]
repair: spaceship.repair.hyperdrive

# `damage hyperdrive` slows it; by 2 it throws off astrogation; by 3 it puts out the backup too.
fields:
  slow: no

values:
  fitted: main_multiplier is not none
  last_step: 3
  added_difficulty:
    takes:
      hasty: yes/no
    is: (if slow and hasty then 10 else 0) + (if step >= 2 then 10 else 0)

damage: |
  set step to min(3, max(step, amount))
  if amount is 1 then set slow to yes

while: |
  if step is 3 then
    say "out, and so is any backup"
    cannot jump
  else
    if slow then say "calculations take twice as long, and a one-round jump is 10 harder"
    if step is 2 then say "all astrogation is 10 harder"
