system: guns
listed: guns
stats:
  name:
    type: text
    needed: yes
steps:
  1: Dismounted
repair: none
