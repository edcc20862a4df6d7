system: debris
repair: none

while: if step > 0 then say "{step} passage(s) blocked"
