craft: Values
type: boat
hull: 4D+1
tags: [player, old tub]
values:
  twice:
    takes:
      amount: number
    is: 2 * amount
examples:
  - name: Multiplying binds tighter than adding
    play: expect 2 + 3 * 4 is 14 and (2 + 3) * 4 is 20
  - name: Subtracting and dividing group from the left
    play: expect 10 - 2 - 3 is 5 and 12 / 2 / 3 is 2
  - name: Dividing keeps fractions until they are rounded
    play: expect 7 / 2 is 3.5 and floor(7 / 2) is 3 and ceil(7 / 2) is 4 and abs(-2) is 2
  - name: And binds tighter than or
    play: expect yes or no and no
  - name: Not takes the whole comparison
    play: expect not 1 is 2
  - name: Or stops at the first yes
    play: expect yes or 1 / 0 is 1
  - name: Dice and pips add apart
    play: expect hull - 1D is 3D+1 and hull + 2 is 4D+3 and 2 * 1D is 2D
  - name: Die codes compare in pips
    play: expect 3D+2 < 4D and hull > 4D and 1D+3 >= 2D
  - name: Codes and numbers convert only when asked
    play: expect pips(hull) is 13 and dice(hull) is 4 and code(7) is 2D+1
  - name: Words on a track are in order
    play: expect light < heavy and max(light, destroyed, heavy) is destroyed
  - name: Shifting along a track stops at its ends
    play: expect shift(levels, light, 1) is heavy and shift(levels, light, -5) is undamaged
  - name: A word is the same in any case or spelling
    play: expect "Old-Tub" in tags and "pirate" not in tags
  - name: Keywords and names take any case
    play: expect IF Hull > 1d THEN Yes ELSE no
  - name: A typographic minus is a minus
    play: expect hull −1D is 3D+1
  - name: A name may start like a keyword or a die
    play: expect count(each d in [1] where any(each issue in [d] where issue is 1)) is 1
  - name: Each filters and maps
    play: expect sum(each x in [1, 2, 3, 4] where x > 2 giving x * 10) is 70
  - name: Each by puts the greatest first
    play: expect first(each x in [2, 9, 4] by x) is 9
  - name: Lists join with plus
    play: expect count([1, 2] + [2]) is 3 and count(unique([1, 2] + [2])) is 2
  - name: A list joins one that a condition picks
    play: expect count((if hull > 4D then [1, 2] else tags) + [3]) is 3
  - name: The first of nothing is none
    play: expect first([]) is none and not any([])
  - name: A stat that was not given stays none through arithmetic
    play: expect cost * 2 is none
  - name: Braces in a text are worked out
    play: expect "hull {hull - 1} of {1 / 4}" is "hull 4D of 0.25"
  - name: A value takes inputs
    play: expect twice(twice(3)) is 12
  - name: A cell has its column's type
    play: expect (look sail-repair at 2 under "time") is 120 and (look sail-repair at 2 under "cost") is 5
  - name: A chart's keys are a list
    play: expect sum(keys of sail-repair) is 3
  - name: Minutes read as a duration
    play: expect duration(90) is "1 hour 30 minutes"
  - name: An option is a value
    options: {weather: stormy}
    play: expect weather is stormy and wild_die
