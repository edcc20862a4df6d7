system: drive
for: [moving]
repair: repair.speed

# `step` is the Moves lost. A row that destroys the drive alone sets it to 5.
values:
  last_step: 5
  meaning: look lost-speed at working under "text"

when:
  damaged: if step is 5 and lost_moves_destroy then destroy

while: |
  if step is 1 then say "-1 Move. {meaning}"
  else if step > 1 then say "-{working} Moves. {meaning}"
  if working >= 4 then cannot move
