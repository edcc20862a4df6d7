craft_type: skills
about: Skill rolls. `attempt` leaves its outcome in `beat_by`, which is negative after a failure.
shared: yes

fields:
  beat_by:
    default: 0
    temporary: yes
  # How much of that roll came from the wild die's further throws, if `attempt` was told to mind.
  from_wild:
    default: 0
    temporary: yes

values:
  target:
    help: A difficulty's number, from a number or a name; only a name equals its own text
    takes:
      difficulty: any
    is: if difficulty is "{difficulty}" then look difficulty at difficulty else floor(difficulty)
  passed: beat_by >= 0

effects:
  attempt:
    takes:
      use: text
      skill: dice
      adjustment: dice
      difficulty: any
      mind_wild:
        default: no
    do: |
      # A bare number is a total that was rolled at the table, modifiers and all.
      let pool be if dice(skill) is 0 then skill else (skill called "skill") + adjustment
      if dice(skill) > 0 and dice(pool) < 1 then refuse "the penalties leave no dice for this {use} roll"
      let result be roll pool as skill for "{use}"
      let over be result - target(difficulty)
      note_outcome over, if mind_wild and over >= 0 then result - result.unexploded else 0
      if passed then say "Success, against {target(difficulty)}"
      else say "Failure, against {target(difficulty)}"
      used use, result

  note_outcome:
    takes:
      over: number
      exploded: number
    do: |
      set beat_by to 0
      add over to beat_by until end of round
      set from_wild to 0
      add exploded to from_wild until end of round

  used:
    help: Follows each roll that a system took part in
    takes:
      use: text
      result: any
    do: nothing
