craft_type: artificial-gravity
about: A gravity generator that has gone wrong.
shared: yes

values:
  surroundings: if gravity < standard then "in space" else if inverted then "inverted" else "on a planet"

effects:
  fluctuate:
    help: The artificial gravity changes
    do: |
      if gravity_generator.fluctuating then
        let face be roll 1D for "artificial gravity"
        set gravity_generator.felt to look gravity at face under surroundings
        say "Gravity aboard is now {gravity_generator.felt}"
        in face rounds at the start run fluctuate

actions:
  unplug-gravity:
    help: With main power off, disconnect or reconnect the gravity generator
    takes:
      skill:
        type: dice
        needed: yes
        help: The repair skill
    do: |
      if gravity_generator.step is not 2 then refuse "its gravity generator is not fluctuating"
      if powered then refuse "main power must be off first; use `power-off`"
      say "The work takes 5 minutes"
      attempt "repair", skill, 0, very_easy
      if passed then set gravity_generator.unplugged to not gravity_generator.unplugged

  blast-gravity:
    help: Shoot a fluctuating gravity generator, which then has to be replaced
    do: |
      if gravity_generator.step is not 2 then refuse "its gravity generator is not fluctuating"
      set gravity_generator.step to 3
      harmed gravity_generator
      cancel fluctuate
