"""Generated rules in which like craft read each other, hold each other, and tell each other apart by name."""

from random import Random

RULES = """
ruleset: twins
tracks:
  levels: [sound, holed, sunk]
systems:
  masts: {for: [boat], members: [fore, aft], fields: {cut: no}, damage: set cut to yes}
craft_types:
  boat:
    fields: {holes: 0}
    context: {marked: {type: any}, held: {type: any}}
    values:
      status: if holes >= 7 then sunk else if holes > 0 then holed else sound
      mark: if marked is none then craft else marked
      mast: if held is none then first(masts) else held
      VALUES
    effects:
      roll_initiative: give roll 1D
      attack_tactics: |
        choose foe from enemies
        choose friend from allies
        LINES
        choose one from foe.masts
        if (roll 1D) > 4 then set one.cut to yes
        if (roll 1D) > 4 then add 1 to foe.holes
    actions:
      hit: {takes: {damage: dice}, do: add 1 to holes}
"""


class Formulas:
    def __init__(self, seed):
        self.random = Random(seed)
        self.pick = self.random.choice
        self.names, self.numbers, self.crafts = ["other"], [], []

    def craft(self, depth):
        if depth <= 0 or self.random.random() < 0.6:
            return self.pick(["craft", "mark", *self.names])
        one, other = self.craft(depth - 1), self.craft(depth - 1)
        calls = [f"{one}.{name}({other})" for name in self.crafts[-1:]]
        return self.pick([f"{one}.mark", f"(if {self.test(depth - 1)} then {one} else {other})", *calls])

    def number(self, depth):
        one, other = self.craft(depth - 1), self.craft(depth - 1)
        plain = ["holes", "1", "count(each one in masts where one.cut)", f"{one}.holes"]
        if depth <= 0:
            return self.pick(plain)
        either = f"(if {self.test(depth - 1)} then {self.number(depth - 1)} else {self.number(depth - 1)})"
        return self.pick([*plain, either, *(f"{one}.{name}({other})" for name in self.numbers)])

    def test(self, depth):
        if self.random.random() < 0.5:
            return f"{self.number(depth)} > {self.number(depth)}"
        one, other = self.craft(depth), self.craft(depth)
        named = f'{one}.title is "Boat {self.random.randint(1, 5)}"'
        return self.pick([f"{one} is {other}", named, f"mast in {one}.masts", f"{one}.mast.craft is {other}"])

    def value(self, name):
        is_craft = self.random.random() < 0.35
        formula = self.craft(2) if is_craft else self.number(2)
        (self.crafts if is_craft else self.numbers).append(name)
        return f"{name}: {{takes: {{other: craft}}, is: '{formula}'}}"


def generated(seed):
    formulas = Formulas(seed)
    values, pick = [formulas.value(f"value_{n}") for n in range(6)], formulas.pick
    formulas.names = names = ["foe", "friend"]
    holding = [
        f"aboard {pick(names)} do set marked to {pick(names)}",
        f"set held to first({pick(['masts', 'foe.masts'])})",
        "set marked to friend",
    ]
    lines = [line for line in holding if formulas.random.random() < 0.4]
    lines += [f"if {formulas.test(2)} then add 1 to {pick(names)}.holes" for _ in range(3)]
    return RULES.replace("VALUES", "\n      ".join(values)).replace("LINES", "\n        ".join(lines))
