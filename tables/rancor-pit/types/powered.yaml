craft_type: powered
about: Main power, the drains on it, and shutting down an overload.
shared: yes

fields:
  power_off: no
  power_dips:
    default: 0
    temporary: yes
  dip:
    default: 0D
    temporary: yes
  shutdown_tries:
    default: 0
    temporary: yes

values:
  powered: not power_off and (not generator.shut_down or generator.rig_holds)

while: |
  if power_off then say "Main power is off"
  if not powered then cannot move, fire, shield

effects:
  check_power:
    help: Leaves -1D in `dip` if a power drain strikes this action
    do: |
      set dip to 0D
      if power_risk > 0 and power_dips is 0 then
        if (roll 1D for "power drain") <= power_risk then
          add 1 to power_dips until end of round
          subtract 1D from dip until end of round
          say "Power dips, for -1D"

actions:
  power-off:
    help: Switch main power off
    do: |
      if pending explode then refuse "an overloading generator takes a `shutdown` roll"
      set power_off to yes
      say "Main power is off"
      if speed is not stopped then lose_lift

  power-on:
    help: Switch main power on again
    do: |
      set power_off to no
      if not powered then refuse "its generator must be repaired or jury-rigged first"
      say "Main power is on"

  shutdown:
    help: Try to shut down an overloading generator
    takes:
      skill:
        type: dice
        needed: yes
        help: Operation or repair skill
      another:
        default: no
        help: Someone who has not tried yet this round
    do: |
      if not pending explode then refuse "nothing is overloading"
      if shutdown_tries > 0 and not another then
        refuse "each character has one try a round; for someone else, add --another"
      add 1 to shutdown_tries until end of round
      attempt "shutdown", skill, 0, moderate
      if passed then
        cancel explode
        set generator.shut_down to yes
        lose_lift
