"""Simulated fights, held against models that share no code with them."""

from math import sqrt

import pytest
from icepool import Die, d6
from icepool import map as icepool_map

import hullcode
from hullcode import HullcodeError, limits
from hullcode.odds.fights import sharing

PICKET = """
    craft: Picket
    type: spaceship
    hull: 2D
    space: 5
    cost: 10000
    crew_skill: 3D
    weapons:
      - {name: Laser, damage: 5D, fire_control: 1D, short_range: 3, medium_range: 12, long_range: 25}
"""
DUEL = """
    ruleset: duel
    tracks:
      levels: [sound, holed, sunk]
    craft_types:
      boat:
        stats:
          aim: 4
        fields:
          holes: 0
        values:
          status: if holes >= 2 then sunk else if holes is 1 then holed else sound
        effects:
          roll_initiative: give roll 1D
          fire_shot:
            takes: {gun: any, target: craft}
            do: |
              let struck be (roll 1D) + holes * (-1) >= aim
              if struck then add 1 to target.holes
              give struck
          attack_tactics: fire_shot none, first(enemies)
        actions:
          hit:
            takes: {damage: dice}
            do: add 1 to holes
"""


@pytest.fixture
def meeting(game, write):
    write("craft/picket.yaml", PICKET)

    def meeting(one, other, rounds=1, distance=10):
        write(
            "meeting.yaml",
            f"encounter: Meeting\nrange: {distance}\nrounds: {rounds}\nsides:\n  a: {one}\n  b: {other}\n",
        )
        return "Meeting"

    return meeting


def simulated(game, name, fights, **more):
    return hullcode.simulate(game, name, fights=fights, seed=1, cores=1, **more)["results"][0]


def near(found, chance, fights):
    return abs(found - chance) <= 4 * sqrt(chance * (1 - chance) / fights) + 1e-9


def test_one_shot_ends_as_worked_out_by_hand(here, meeting):
    """Medium range needs 15 on 3D of skill and 1D of fire control. Then 5D meets 2D: 12 is severe, and 16 a wreck."""
    name = meeting("{craft: Picket, tactics: hold}", "{craft: Gnat, tactics: idle}")
    found = simulated(hullcode.Game(here, options={"wild_die": "no"}), name, 4000)
    hits, margin = (4 @ d6).probability(">=", 15), 5 @ d6 - 2 @ d6
    assert near(found["wins"]["a"], hits * margin.probability(">=", 12), 4000)
    assert near(found["craft"]["Gnat"]["status"]["destroyed"], hits * margin.probability(">=", 16), 4000)
    assert found["wins"]["b"] == 0 and found["attacks"] == found["rounds"] == 1
    assert found["craft"]["Picket"]["status"]["undamaged"] == 1 and found["craft"]["Picket"]["credits"] == 0


def test_twins_are_even(game, meeting):
    found = simulated(game, meeting("[Picket]", "[Picket]", rounds=10), 1500)
    decided = found["wins"]["a"] + found["wins"]["b"]
    assert list(found["craft"]) == ["Picket 1", "Picket 2"] and decided > 0.5
    assert near(found["wins"]["a"] / decided, 0.5, decided * 1500)


def test_a_rule_set_of_its_own_agrees_with_icepool(here, write):
    write("campaign.yaml", "campaign: Duel\nrules: [duel]\n")
    write("duel/ruleset.yaml", DUEL)
    write("keen.yaml", "craft: Keen\ntype: boat\naim: 3\n")
    write("slow.yaml", "craft: Slow\ntype: boat\n")
    write("duel.yaml", "encounter: Duel\nrounds: 3\nsides: {a: Keen, b: Slow}\n")

    def a_round(keen, slow, keen_first, keen_roll, slow_roll):
        for is_keen in (keen_first, not keen_first):
            if keen < 2 and slow < 2:
                slow += is_keen and keen_roll - keen >= 3
                keen += not is_keen and slow_roll - slow >= 4
        return keen, slow

    holes = Die([(0, 0)])
    for _ in range(3):
        holes = icepool_map(lambda state, *dice: a_round(*state, *dice), holes, Die([True, False]), d6, d6, star=False)
    found = simulated(hullcode.Game(here), "Duel", 8000)
    assert near(found["wins"]["a"], holes.marginals[1].probability(2), 8000)
    assert near(found["wins"]["b"], holes.marginals[0].probability(2), 8000)
    assert near(found["craft"]["Keen"]["status"]["holed"], holes.marginals[0].probability(1), 8000)


def test_where_one_side_fires_it_agrees_with_exact_odds(here, meeting, write):
    game = hullcode.Game(here, rules=["reup"])
    name = meeting("{craft: Picket, tactics: hold}", "{craft: Wayward Star, tactics: idle}", rounds=1, distance=2)
    write("shot.yaml", "scenario: shot\nplay: attack 4D easy 5D\n")
    exact = hullcode.chances(game, "wayward", hullcode.Attack(scenario="shot"))
    assert exact["method"] == "exact"
    found = simulated(game, name, 4000)["craft"]["Wayward Star"]["status"]
    assert all(near(found[level], chance, 4000) for level, chance in exact["after"][0]["status"].items())


def test_a_seed_gives_the_same_answer_on_any_number_of_cores(game, monkeypatch):
    alone = hullcode.simulate(game, "pirate", fights=200, seed=3, cores=1)
    played_here, play = [], sharing.Batches.play

    def until_help_comes(batches, batch):
        """This process takes the first batch, and the second only once a helper has delivered."""
        played_here.append(batch)
        if len(played_here) == 2:
            delivered[0].put(delivered[0].get(timeout=120))
        return play(batches, batch)

    delivered, start = [], sharing._start_helper
    monkeypatch.setattr(sharing, "_start_helper", lambda *args: (delivered.append(args[2]), start(*args)))
    monkeypatch.setattr(sharing.Batches, "play", until_help_comes)
    monkeypatch.setattr(sharing, "_BATCHES_FOR_A_HELPER", 1)
    assert hullcode.simulate(game, "pirate", fights=200, seed=3, cores=2) == alone
    assert sum(len(fights) for _, fights in played_here) < 200


def test_a_fight_that_cannot_end_stops_at_its_rounds(game, meeting):
    found = simulated(game, meeting("{craft: Picket, tactics: idle}", "{craft: Gnat, tactics: idle}", rounds=7), 10)
    assert (found["wins"]["nobody"], found["rounds"], found["attacks"]) == (1, 7, 0)


def test_tactics_that_ask_the_impossible_are_reported_at_their_line(game, meeting, write):
    write("craft/rash.yaml", "craft: Rash\nlike: Picket\neffects:\n  rash_tactics: |\n    say 1\n    jump\n")
    with pytest.raises(HullcodeError, match=r"rash.yaml:6:\d+: .*cannot jump"):
        simulated(game, meeting("{craft: Rash, tactics: rash}", "Gnat"), 5)


@pytest.mark.parametrize("leap", ["jump", "dodge_with 1 / (actions_now - actions_now)"])
def test_a_mistake_in_a_short_effect_is_reported_at_its_own_line(game, meeting, write, leap):
    effects = f"  rash_tactics: |\n    leap\n    say 1\n  leap: {leap}\n"
    write("craft/rash.yaml", f"craft: Rash\nlike: Picket\neffects:\n{effects}")
    with pytest.raises(HullcodeError, match=r"rash.yaml:7:\d+: "):
        simulated(game, meeting("{craft: Rash, tactics: rash}", "Gnat"), 5)


def test_limits_are_refused_before_any_fight(game, meeting):
    with pytest.raises(HullcodeError, match="limit of 500 craft"):
        simulated(game, meeting("Picket", "Gnat x500"), 1)
    with pytest.raises(HullcodeError, match="limit of 1,000,000"):
        simulated(game, "pirate", limits.FIGHTS + 1)


def test_differences_say_which_are_too_small_to_tell(game, meeting):
    name = meeting("{craft: Picket, tactics: hold}", "{craft: Gnat, tactics: idle}")
    found = hullcode.simulate(game, name, stats=["laser.damage=9D", "cost=20000"], fights=400, seed=1, cores=1)
    wins = {each["label"]: each for each in found["differences"] if each["figure"] == "wins for a"}
    assert [each["label"] for each in found["results"]] == list(wins)
    assert (
        not wins["laser.damage=9D"]["by_chance"] and wins["laser.damage=9D"]["other"] > found["unchanged"]["wins"]["a"]
    )
    assert wins["cost=20000"]["by_chance"] and "too small" in wins["cost=20000"]["text"]


def test_the_first_sentence_says_when_two_cases_are_too_close_to_tell(game, meeting):
    name = meeting("{craft: Picket, tactics: hold}", "{craft: Gnat, tactics: idle}")
    found = hullcode.simulate(game, name, stats=["laser.damage=9D"], fights=3, seed=1, cores=1)
    assert found["summary"].startswith("The a wins ") and "too close to tell from chance" in found["summary"]


def test_craft_are_named_where_a_side_has_several_tactics(game, meeting):
    name = meeting("{craft: Picket, tactics: hold}", "[Gnat x2, {craft: Lancet, tactics: flee}]")
    found = hullcode.simulate(game, name, fights=1, seed=1, cores=1)
    assert found["assumptions"] == ["Tactics: a by hold; Gnat 1, Gnat 2 by attack; Lancet by flee."]


def test_rules_that_cannot_play_a_craft_leave_the_other_results(run, meeting):
    name = meeting("Picket", "Gnat")
    results = run(f"simulate {name} --rules rancor-pit --rules revised-d10 --fights 20 --json").json["results"]
    assert results[0]["fights"] == 20 and "hull_rating" in results[1]["unavailable"]
    assert results[1]["unavailable"].startswith("picket.yaml:")
    assert {"fights", "error", "rounds", "attacks", "wins", "craft"} <= results[0].keys()


def test_it_can_start_from_the_fight_as_it_stands(game, meeting):
    hullcode.start(game, meeting("{craft: Picket, tactics: hold}", "{craft: Gnat x2, tactics: idle}", rounds=3))
    hullcode.rule(game, "gnat 1", "destroy")
    hullcode.next_round(game, 2)
    found = simulated(game, "", 50)
    assert found["craft"]["Gnat 1"]["status"]["destroyed"] == 1 and found["rounds"] == found["attacks"] == 1
    assert simulated(game, "Meeting", 50)["craft"]["Gnat 1"]["status"]["destroyed"] < 1


def test_the_typical_and_the_worst_fight_are_among_those_played(game):
    found = simulated(game, "pirate", 60, logs=True)
    typical, worst = found["logs"]["typical"], found["logs"]["worst"]
    assert typical["winner"] == max(found["wins"], key=found["wins"].get)
    assert worst["winner"] == "pirates" and worst["turns"][-1]["round"] == worst["rounds"]
    assert (worst["status"]["Long Odds"] == "destroyed") == (found["craft"]["Long Odds"]["status"]["destroyed"] > 0)


def test_getting_away_is_told_apart_from_losing(game, write, run):
    write(
        "runner.yaml",
        "variant: runner\nextends: rancor-pit\neffects:\n  bolt_tactics: if (roll 1D) <= 2 then get_away\n",
    )
    sides = "  party: {craft: [Long Odds], tactics: bolt}\n  patrol: {craft: [Gnat], tactics: idle}\n"
    write("dash.yaml", f"encounter: Dash\nrounds: 1\nsides:\n{sides}")
    found = run("simulate dash --rules runner --fights 600 --seed 1 --cores 1 --json").json
    craft = found["results"][0]["craft"]
    assert abs(craft["Long Odds"]["escaped"] - 1 / 3) < 0.08 and craft["Gnat"]["escaped"] == 0
    assert found["summary"].endswith(f"Long Odds gets away {craft['Long Odds']['escaped']:.0%} of the time.")
