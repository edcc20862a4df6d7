craft_type: unfinished
about: The rules have headings for these and nothing more. A variant can replace each action.
shared: yes

actions:
  range:
    help: Not defined by these rules
    do: refuse "the rule text leaves ranges undefined"

  called-shot:
    help: Not defined by these rules
    do: refuse "the rule text leaves called shots undefined"

  coordinate:
    help: Not defined by these rules
    do: refuse "the rule text leaves command and coordination of capital ships undefined"
