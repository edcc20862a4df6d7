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
    help: A difficulty's number, from a number or a name
    takes:
      difficulty: any
    is: if is_number(difficulty) then floor(difficulty) else look difficulty at difficulty
  passed: beat_by >= 0

effects:
  check_difficulty:
    help: Comes before `target`, for a difficulty that a GM wrote
    takes:
      difficulty: any
    do: |
      if not is_number(difficulty) and difficulty not in keys of difficulty then
        refuse "{difficulty} is not a difficulty; use a number, or one of {keys of difficulty}"

  attempt:
    takes:
      use: text
      skill: dice
      adjustment: dice
      difficulty: any
      mind_wild:
        default: no
    do: |
      check_difficulty difficulty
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
