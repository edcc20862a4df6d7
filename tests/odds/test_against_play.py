"""The reductions that make odds fast must not change them: whole states, with nothing left out, give the same."""

from collections import Counter
from random import Random

import pytest

from hullcode import Attack, Extras, Game, Given, chances
from hullcode.dice.chances import totals
from hullcode.dice.pool import Throw
from hullcode.play import clock
from hullcode.play.actions import formula, prepare
from hullcode.play.craft import Craft
from hullcode.play.evaluator import Evaluator
from hullcode.play.table import Table

RULESET = """
ruleset: toy
craft_types:
  toy:
    tracks:
      levels: [fine, bent, broken]
    rolls: [aim]
    fields:
      status:
        type: levels
        default: fine
      dents: 0
      noise: 0
      flag: no
      dazed:
        default: 0
        temporary: yes
    effects:
      worsen: set status to shift(levels, status, 1)
    when:
      round_end: {upkeep}
    actions:
      hit:
        takes:
          damage: dice
        do: roll first
systems:
  arm:
    repair: none
    steps:
      1: Bent
      2:
        text: Gone
        while: aim -1D
  leg:
    repair: none
    steps:
      1-3: Lame
  guns:
    repair: none
    listed: guns
    stats:
      name:
        type: text
      count:
        type: whole
    steps:
      1: Gone
charts:
"""
CRAFT = "craft: Toy\ntype: toy\nguns:\n  - name: Gun\n    count: 3\n"
SIMPLE = [
    "worsen",
    "damage arm",
    "damage leg",
    "damage leg by 2",
    "choose gun from guns; damage gun",
    "add 1 to dents",
    "add 1 to noise",
    "subtract 1 from dents",
    "set dents to 0",
    "set flag to not flag",
    "add 1 to dazed until end of next round",
    "aim -1D until end of round",
    "in 1 round run worsen",
    "cancel worsen",
    "repair arm",
    "nothing",
]
TESTS = [
    "dents >= 2",
    "dents is 1",
    "flag",
    "dazed > 1",
    "arm.step > 0",
    "leg.step + noise > 3",
    "modifier of aim < 0D",
]
TESTS += ["status is bent", "pending worsen", "count(each gun in guns where gun.step > 0) > 1", "(roll d2) > 1"]


def effect(random, charts):
    choices = SIMPLE + [f"roll {chart}" for chart in charts] * 4
    one, other = random.choice(choices), random.choice(choices)
    return random.choice([one, one, f"{one}; {other}", f"if {random.choice(TESTS)} then {one} else {other}"])


def toy_rules(seed):
    random = Random(seed)
    text = RULESET.replace("{upkeep}", effect(random, []))
    for chart, later in (("first", ["second"]), ("second", [])):
        rows = [effect(random, later) for _ in range(3)] + ["worsen" if later else "if dents > 1 then worsen"]
        text += f"  {chart}:\n    roll: 2d3\n    rows:\n"
        text += "".join(f"      {key}:\n        do: {row}\n" for key, row in zip(["2-3", 4, 5, 6], rows, strict=True))
    return text


class EveryWay:
    """A source that gives each combination of answers in turn."""

    def __init__(self):
        self.path, self.depth, self.chance = [], 0, 1.0

    def pick(self, options):
        if self.depth == len(self.path):
            self.path.append([0, len(options)])
        answer, chance = options[self.path[self.depth][0]]
        self.depth, self.chance = self.depth + 1, self.chance * chance
        return answer

    def advance(self):
        while self.path and self.path[-1][0] + 1 == self.path[-1][1]:
            self.path.pop()
        if self.path:
            self.path[-1][0] += 1
        self.depth, self.chance = 0, 1.0
        return bool(self.path)

    def roll(self, pool, label):
        return Throw(self.pick(list(totals(pool).items())))

    def land(self, pool, label, fits):
        fitting = {total: p for total, p in totals(pool).items() if fits(total)}
        return self.pick([(total, p / sum(fitting.values())) for total, p in fitting.items()])

    def choose(self, question, options, unattended):
        return self.pick([(number, 1 / len(options)) for number in range(len(options))])


def brute_force(craft, steps, question):
    spread, answers = {frozenset(): 1.0}, Counter()
    for tasks in steps:
        after = Counter()
        for state, p in spread.items():
            source, more = EveryWay(), True
            while more:
                craft.state = dict(state)
                Evaluator(source).perform(tasks)
                after[frozenset(craft.state.items())] += p * source.chance
                more = source.advance()
        spread = after
    for state, p in spread.items():
        craft.state = dict(state)
        answers[Evaluator(None).value(question, {"it": craft})] += p
    return answers


def fight(game, name, damage, hits):
    with game.stage() as stage:
        craft = Craft(stage.craft(name).blueprint)
    hit = [prepare(craft, "hit", {"damage": damage}, None)[0]]
    return craft, [hit] + [clock.upkeep(craft), hit] * (hits - 1)


@pytest.mark.parametrize("seed", [*range(24), 212])
def test_random_rules(seed, write):
    write("campaign.yaml", "campaign: Toys\nrules: [toy]\n")
    write("toy/ruleset.yaml", toy_rules(seed))
    write("toy.yaml", CRAFT)
    condition, game = TESTS[seed % 10], Game(".")
    craft, steps = fight(game, "toy", "1D", 5)
    status, holds = (brute_force(craft, steps, formula(craft, text)) for text in ("status", condition))
    for error in (1e-9, 0.2):  # a loose bound lets rows be assumed, and must still hold
        result = chances(game, "toy", Attack({"damage": "1D"}, 5, error=error), extras=Extras(of=(condition,)))
        assert result["method"] == "exact" and result["error"] <= error
        for level, p in result["after"][-1]["status"].items():
            assert p == pytest.approx(status[level], abs=result["error"] + 1e-12)
        assert result["of"][0]["after"][-1] == pytest.approx(holds[True], abs=result["of"][0]["error"] + 1e-12)


@pytest.mark.parametrize("rules", ["rancor-pit", "reup", "opend6", "revised-d10"])
def test_odds_agree_with_real_play_over_several_rounds(rules):
    game, runs, ends = Game(None, [rules]), 400, Counter()
    craft, steps = fight(game, "Brine Maiden", "6D", 5)
    table = Table(Given(seed=1), [])
    for _ in range(runs):
        craft.state = {}
        for tasks in steps:
            Evaluator(table).perform(tasks)
        ends[Evaluator(table).of(craft, "status")] += 1
    result = chances(game, "Brine Maiden", Attack({"damage": "6D"}, 5))
    assert result["method"] == "exact"
    for level, p in result["after"][-1]["status"].items():
        assert ends[level] / runs == pytest.approx(p, abs=4 * (p * (1 - p) / runs) ** 0.5 + 0.002)


def test_a_chart_that_rolls_itself_again(write):
    rows = "      1-3:\n        do: roll first\n      4:\n        do: worsen\n      5-6:\n        do: nothing\n"
    write("campaign.yaml", "campaign: Toys\nrules: [toy]\n")
    write("toy/ruleset.yaml", RULESET.replace("{upkeep}", "nothing") + "  first:\n    roll: 1D\n    rows:\n" + rows)
    write("toy.yaml", CRAFT)
    result = chances(Game("."), "toy", Attack({"damage": "1D"}))
    assert result["method"] == "exact"
    assert result["after"][0]["status"]["bent"] == pytest.approx(1 / 3)
