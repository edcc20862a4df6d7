"""The exact chance of each total."""

from collections import defaultdict
from functools import lru_cache
from itertools import product

from hullcode.dice.code import DIGIT_DICE
from hullcode.dice.pool import Pool, Style, Throw
from hullcode.errors import HullcodeError

Chances = dict[int, float]
EXPLOSION_CUT = 1e-12  # explosions rarer than this are left out, so chances can sum to just under 1
MOST_WORK = 4_000_000  # about a second of adding dice together


def faces(sides: int) -> list[int]:
    if sides not in DIGIT_DICE:
        return list(range(1, sides + 1))
    return [int("".join(digits)) for digits in product(*("12345678"[: int(d)] for d in str(sides)))]


def together(one: Chances, other: Chances, sign: int = 1) -> Chances:
    """The chances of a sum or, with a negative sign, a difference."""
    result: Chances = defaultdict(float)
    for a, p in one.items():
        for b, q in other.items():
            result[a + sign * b] += p * q
    return dict(result)


def _tame(pool: Pool, highest: int = 0) -> Chances:
    """All but the wild die. With `highest`, only the throws that show no face above it."""
    result = {sum(dice.flat for dice in pool.dice): 1.0}
    for dice in pool.dice:
        die: Chances = defaultdict(float)
        for face in (sides := faces(dice.sides)):
            if not highest or face <= highest:
                die[pool.style.worth(face, dice.sides)] += 1 / len(sides)
        for _ in range(abs(dice.count) - (pool.wild and dice is pool.dice[0])):
            result = together(result, die, 1 if dice.count > 0 else -1)
    return result


def _less_highest(pool: Pool) -> Chances:
    """All but the wild die and the highest of the others."""
    if pool.size == 1:
        return _tame(pool)
    result: Chances = defaultdict(float)
    below: Chances = {}
    for face in range(1, pool.dice[0].sides + 1):
        upto = _tame(pool, face)
        for total, p in upto.items():
            if (exactly := p - below.get(total, 0)) > p * 1e-12:
                result[total - pool.style.worth(face, pool.dice[0].sides)] += exactly
        below = upto
    return result


def _explosion(style: Style, sides: int) -> Chances:
    result: Chances = defaultdict(float)
    banked, p = 0, 1 / sides
    while p > EXPLOSION_CUT:
        for face in range(1, sides):
            result[banked + style.worth(face, sides, True)] += p
        banked, p = banked + style.worth(sides, sides, True), p / sides
    return result


@lru_cache(maxsize=512)
def throws(pool: Pool) -> dict[Throw, float]:
    """Each distinct throw that rules can tell apart, with its chance."""
    if sum(abs(dice.count) * dice.sides for dice in pool.dice) ** 2 > 2 * MOST_WORK + 2 * pool.dice[0].sides ** 2:
        raise HullcodeError(f"{pool} has too many totals to work out the chance of each")
    tame, style, sides = _tame(pool), pool.style, pool.dice[0].sides
    if not pool.wild:
        return {Throw(total, 0, total): p for total, p in tame.items()}
    result: dict[Throw, float] = defaultdict(float)
    for face in range(1, sides + 1):
        if face == 1 and style.one == "cancels":
            first = _less_highest(pool)
        else:
            first = together(tame, {style.worth(face, sides, True) - (face == 1 and style.one == "subtracts"): 1})
        again = _explosion(style, sides) if face == sides > 1 and style.explodes else {0: 1}
        for total, p in first.items():
            for more, q in again.items():
                result[Throw(max(0, total + more), face, max(0, total))] += p * q / sides
    return dict(result)


@lru_cache(maxsize=512)
def totals(pool: Pool) -> Chances:
    result: Chances = defaultdict(float)
    for throw, p in throws(pool).items():
        result[throw.total] += p
    return dict(sorted(result.items()))
