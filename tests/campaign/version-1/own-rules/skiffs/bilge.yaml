system: bilge
repair: none
fields:
  water: 0
values:
  last_step: 0
while: |
  let depth be look soundings at water under "text"
  if water > 0 then say "{water} inches, {depth}"
