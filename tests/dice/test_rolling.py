"""Rolls and their chances, against brute force written from the rules, and against icepool."""

from collections import Counter
from itertools import product

import icepool
import pytest

from hullcode.dice.chances import totals
from hullcode.dice.code import read_handful
from hullcode.dice.pool import Pool, Style

WILD, CANCELS = Style(wild=True), Style(wild=True, one="cancels")


def roll(code, style, *faces):
    """The wild die's faces come last."""
    pool = Pool(read_handful(code), style)
    draws = iter((face - 0.5) / pool.dice[0].sides for face in faces)
    throw = pool.roll(lambda: next(draws))
    assert next(draws, None) is None, "a face was left over"
    return throw


def by_the_rule(others, wild, again, flat, one):
    """`again` is the sum of what the wild die showed after a 6."""
    if wild == 1 and one == "cancels":
        return max(0, sum(others) - max(others, default=0) + flat)
    return max(0, sum(others) + wild + again + flat - (wild == 1 and one == "subtracts"))


def assert_same(ours, theirs):
    for total in ours.keys() | theirs.keys():
        assert ours.get(total, 0) == pytest.approx(theirs.get(total, 0), abs=1e-9), total


def chances_of(die):
    return {total: float(die.probability(total)) for total in die.outcomes()}


def test_the_only_die_is_the_wild_one():
    assert roll("1D", WILD, 6, 3).total == 9


def test_a_wild_one_cancels_itself_and_the_highest_die():
    throw = roll("4D+2", CANCELS, 3, 1, 1, 1)
    assert (throw.total, throw.wild) == (4, 1)


def test_a_total_of_nothing_is_zero():
    assert roll("2D", CANCELS, 5, 1).total == 0


def test_a_one_after_a_wild_six_only_counts():
    throw = roll("2D", CANCELS, 4, 6, 6, 1)
    assert (throw.total, throw.wild, throw.unexploded) == (17, 6, 10)


@pytest.mark.parametrize("one", ["counts", "cancels", "subtracts"])
@pytest.mark.parametrize(("count", "flat"), [(1, 0), (2, -1), (3, 2), (4, 1)])
def test_wild_rolls_and_chances_match_brute_force(count, flat, one):
    code, style, expected = f"{count}D{flat:+}", Style(wild=True, one=one), Counter()
    wilds = [(face,) for face in range(1, 6)] + [(6,) * n + (face,) for n in range(1, 15) for face in range(1, 6)]
    for others, faces in product(product(range(1, 7), repeat=count - 1), wilds):
        total = by_the_rule(others, faces[0], sum(faces[1:]), flat, one)
        expected[total] += 6.0 ** -(count - 1 + len(faces))
        if len(faces) < 3:
            assert roll(code, style, *others, *faces).total == total
    assert_same(totals(Pool(read_handful(code), style)), expected)


@pytest.mark.parametrize(
    ("code", "style", "die"),
    [
        ("2D", Style(), 2 @ icepool.d6),
        ("12D+1", Style(), 12 @ icepool.d6 + 1),
        ("d8+d6-2", Style(), icepool.d8 + icepool.d6 - 2),
        ("d10-d4", Style(), icepool.d10 - icepool.d4),
        ("d66", Style(), 10 * icepool.d6 + icepool.d6),
        ("d100", Style(), icepool.d100),
        ("9D+2", WILD, 8 @ icepool.d6 + icepool.d6.explode(depth=15) + 2),
        ("3D", Style(wild=True, explodes=False), 3 @ icepool.d6),
        ("1D", Style(wild=True, wild_from=2), icepool.d6),
        ("6d10", Style(success=7), 6 @ icepool.Die([0] * 6 + [1] * 4)),
        ("6d10", Style(success=7, double=True), 6 @ icepool.Die([0] * 6 + [1] * 3 + [2])),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_chances_match_icepool(code, style, die):
    assert_same(totals(Pool(read_handful(code), style)), chances_of(die))
