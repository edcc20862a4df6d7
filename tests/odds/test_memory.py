"""Remembered values change no fight: each is played again with every value worked out afresh."""

import pytest

from hullcode.api.fight_setups import encounter_setup
from hullcode.odds.fights.playing import TacticsPlayer

from . import like_craft

TWINS = """
    ruleset: twins
    tracks:
      levels: [sound, holed, sunk]
    craft_types:
      boat:
        fields:
          holes: 0
        context:
          marked: {type: any}
        values:
          status: if holes >= 5 then sunk else if holes > 0 then holed else sound
          worse_than: {takes: {other: craft}, is: holes > other.holes}
          itself: if holes < 9 then craft else none
          called_first: holes < 9 and title is "Boat 1"
          marked_by_itself: marked is craft
          marks: {takes: {other: craft}, is: holes < 9 and marked is other}
          marked_holes: if marked is none then 0 else marked.holes
          keen: {takes: {foe: craft}, is: 'TEST'}
        effects:
          roll_initiative: give roll 1D
          attack_tactics: |
            choose foe from enemies
            choose friend from allies
            aboard foe do set marked to friend
            set marked to friend
            if keen(foe) then add 1 to foe.holes
            if (roll 1D) > 4 then add 1 to foe.holes
        actions:
          hit:
            takes: {damage: dice}
            do: add 1 to holes
"""


def played_alike(game, encounter, rules="rancor-pit", room=1_000_000, fights=12):
    setup = encounter_setup(game, [rules], encounter, False, [], False).setup
    remembering, forgetting = TacticsPlayer(setup, 1), TacticsPlayer(setup, 1)
    remembering.run.room, forgetting.run.remembers = room, False
    assert [remembering.play(n) for n in range(fights)] == [forgetting.play(n) for n in range(fights)]
    return remembering


def regatta(game, write, rules):
    write("twins.yaml", rules)
    write("boat.yaml", "craft: Boat\ntype: boat\n")
    write("regatta.yaml", "encounter: Regatta\nrounds: 9\nsides: {a: [Boat x3], b: [Boat x2]}\n")
    return played_alike(game, "regatta", "twins", fights=60)


@pytest.mark.parametrize("rules", ["rancor-pit", "reup", "opend6", "revised-d10"])
@pytest.mark.parametrize("room", [1_000_000, 5_000])
def test_on_the_shipped_rules(game, rules, room):
    played_alike(game, "customs", rules, room)


@pytest.mark.parametrize(
    "test",
    [
        'title is "Boat 2"',
        'craft is "boat 2" or holes > 3',
        '"{craft}" in ["Boat 1", "Boat 4"]',
        "called_first",
        "foe.called_first",
        "itself is craft",
        "foe.worse_than(craft)",
        "worse_than(foe)",
        "marked_by_itself",
        "marked_holes > holes",
        "foe.marks(craft)",
        "foe.marked is craft",
        "foe.marked_holes > 1",
        "(if holes > foe.holes then craft else craft).holes > 1",
    ],
)
def test_like_craft_share_only_what_is_the_same_for_them(game, write, test):
    assert len({craft.packed.layout for craft in regatta(game, write, TWINS.replace("TEST", test)).crafts}) == 1


@pytest.mark.parametrize("seed", range(20))
def test_on_generated_rules_for_like_craft(game, write, seed):
    assert regatta(game, write, like_craft.generated(seed)).crafts[0].remembered


def test_a_copy_with_a_changed_stat_shares_nothing(game):
    setup = encounter_setup(game, ["rancor-pit"], "customs", False, ["gnat 1.hull=9D"], False).setup
    layouts = {craft.title: craft.packed.layout for craft in TacticsPlayer(setup, 1).crafts}
    assert layouts["Gnat 1"] is not layouts["Gnat 2"] is layouts["Gnat 3"]


@pytest.mark.parametrize("room", [1_000_000, 3_000])
def test_on_values_that_a_large_side_shares(game, write, room):
    """`prey` is the same whoever asks. `rival` is not, although it reads the asker only through another value."""
    write(
        "craft/hunter.yaml",
        """
        craft: Hunter
        like: Gnat
        values:
          prey: {takes: {crafts: any}, is: "first(each other in crafts where other.status is not destroyed)"}
          like_mine: {takes: {other: craft}, is: other.status is status}
          rival: {takes: {crafts: any}, is: "first(each other in crafts where like_mine(other))"}
        effects:
          hunt_tactics: |
            let chosen be if rival(enemies) is none then prey(enemies) else rival(enemies)
            if can_shoot and chosen is not none then fire_in_turn bearing_guns, [chosen] + still_fighting(enemies)
        """,
    )
    sides = "{a: [{craft: Hunter x9, tactics: hunt}], b: [Gnat x8, Lancet]}"
    write("swarm.yaml", f"encounter: Swarm\nrange: 6\nrounds: 6\nsides: {sides}\n")
    assert played_alike(game, "swarm", room=room).run.of_long_lists
