"""The values that effects work with, and their arithmetic."""

import operator
import re
from collections.abc import Callable, Mapping
from typing import Any

from hullcode import limits
from hullcode.dice.code import Dice
from hullcode.dice.pool import Throw
from hullcode.errors import HullcodeError
from hullcode.words import plain, slug, spoken

Value = Any  # a number, Dice, a Throw, yes or no, none, a word or text, a part of a craft, or a tuple of these
Tracks = Mapping[str, tuple[str, ...]]  # words in order, such as the damage levels
MINUTES = {"day": 1440, "hour": 60, "minute": 1}
_NUMBER = re.compile(r"[+-]?(?:[0-9]{1,3}(?:[, ][0-9]{3})+|[0-9]+)(?:\.[0-9]+)?|[+-]?\.[0-9]+")
_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def read_number(text: str) -> int | float:
    typed = plain(text).strip()
    if not _NUMBER.fullmatch(typed):
        raise HullcodeError(f"{text or 'nothing'} is not a number; write it like 4, 2.5 or 100000")
    return tidy(float(re.sub("[, ]", "", typed)))


def tidy(number: float) -> int | float:
    if abs(number) > limits.NUMBER:
        raise HullcodeError(f"a number is past the limit of {limits.NUMBER:,}")
    return int(number) if number == int(number) else round(number, 9)


def shown(value: Value) -> str:
    if value is None or isinstance(value, bool):
        return {None: "none", True: "yes", False: "no"}[value]
    if isinstance(value, Throw):
        return str(value.total)
    if isinstance(value, tuple):
        return ", ".join(map(shown, value))
    if isinstance(value, float):
        return f"{value:.2f}".rstrip("0").rstrip(".")
    return spoken(value) if isinstance(value, str) and value.isidentifier() else str(value)


def duration(minutes: float) -> str:
    """90 is `1 hour 30 minutes`."""
    words = []
    for unit, size in MINUTES.items():
        count, minutes = divmod(minutes, size)
        if count:
            words.append(f"{count:g} {unit}{'s' * (count != 1)}")
    return " ".join(words) or "no time"


def bare(value: Value) -> Value:
    """A roll counts as its total."""
    return value.total if type(value) is Throw else value


def number(value: Value) -> int | float:
    if not isinstance(amount := bare(value), int | float):
        raise HullcodeError(f"expected a number, but found {shown(value)}")
    return amount


def whole(value: Value) -> int:
    if not isinstance(amount := number(value), int):
        raise HullcodeError(f"expected a whole number, but found {shown(value)}; round it with floor() or ceil()")
    return amount


def dice(value: Value) -> Dice:
    return value if isinstance(value, Dice) else Dice(0, whole(value))


def listed(value: Value) -> tuple[Value, ...]:
    """One thing counts as a list of one, and none as an empty list."""
    return value if type(value) is tuple else () if value is None else (value,)


def word(value: Value) -> Value:
    """A text or a part of a craft as the word that names it; anything else as it is."""
    name = getattr(value, "name", value)
    return slug(name) if isinstance(name, str) else bare(value)


def same(left: Value, right: Value) -> bool:
    if isinstance(left, str) or isinstance(right, str):
        return bool(word(left) == word(right))
    left, right = bare(left), bare(right)
    if (
        isinstance(left, Dice) != isinstance(right, Dice)
        and isinstance(left, Dice | int)
        and isinstance(right, Dice | int)
    ):
        return dice(left) == dice(right)
    return bool(left == right)


def compare(left: Value, right: Value, tracks: Tracks) -> int:
    """Below, at or above zero as `left` is less than, equal to or more than `right`."""
    if isinstance(left, str) and isinstance(right, str):
        left, right = slug(left), slug(right)
        for track in tracks.values():
            if left in track and right in track:
                return track.index(left) - track.index(right)
        raise HullcodeError(f"{shown(left)} and {shown(right)} are not on one track, so neither is the greater")
    if isinstance(left, Dice) or isinstance(right, Dice):
        return dice(left).pips - dice(right).pips
    difference = number(left) - number(right)
    return (difference > 0) - (difference < 0)


def add(left: Value, right: Value) -> Value:
    if type(left) is tuple:
        return limited(left + listed(right))
    if isinstance(left, Dice) or isinstance(right, Dice):
        return _bounded(dice(left) + dice(right))
    return tidy(number(left) + number(right))


def multiply(left: Value, right: Value) -> Value:
    if isinstance(left, Dice) or isinstance(right, Dice):
        return _bounded(left * whole(right) if isinstance(left, Dice) else right * whole(left))
    return tidy(number(left) * number(right))


def divide(left: Value, right: Value) -> Value:
    if not number(right):
        raise HullcodeError("cannot divide by zero")
    return tidy(number(left) / number(right))


def limited(value: Value) -> Value:
    if len(value) > limits.TEXT:
        raise HullcodeError(f"a text or list is longer than the limit of {limits.TEXT:,}")
    return value


def _bounded(amount: Dice) -> Dice:
    tidy(abs(amount.count) + abs(amount.flat))
    limited(amount.parts)
    return amount


_ARITHMETIC: dict[str, Callable[[Value, Value], Value]] = {
    "+": add,
    "-": lambda left, right: add(left, multiply(right, -1)),
    "*": multiply,
    "/": divide,
}


def operate(op: str, left: Value, right: Value, tracks: Tracks) -> Value:
    if op in _ARITHMETIC:  # what was not given stays not given
        return None if left is None or right is None else _ARITHMETIC[op](left, right)
    if op in _ORDER:
        return _ORDER[op](compare(left, right, tracks), 0)
    found = same(left, right) if op.startswith("is") else any(same(left, item) for item in listed(right))
    return found != ("not" in op)
