"""The functions that every effect can call."""

import math
from collections.abc import Callable
from functools import cmp_to_key, partial, reduce
from typing import NamedTuple

from hullcode.dice.code import Dice
from hullcode.errors import HullcodeError
from hullcode.language.values import (
    Tracks,
    Value,
    add,
    bare,
    compare,
    dice,
    duration,
    listed,
    number,
    same,
    shown,
    whole,
)
from hullcode.words import slug


class Function(NamedTuple):
    takes: tuple[str, ...] | None  # types; None takes one list, or any number of values
    gives: str  # a type, or `item` for the type of what it was given
    call: Callable[..., Value]


def ranked(tracks: Tracks) -> Callable[[Value], Value]:
    """A sort key for numbers, die codes or words on a track."""
    return cmp_to_key(partial(compare, tracks=tracks))


def _extreme(choose: Callable[..., Value]) -> Callable[..., Value]:
    def call(tracks: Tracks, *given: Value) -> Value:
        return bare(choose((item for value in given for item in listed(value)), key=ranked(tracks), default=None))

    return call


def _shift(_: Tracks, track: Value, start: Value, steps: Value) -> Value:
    words, start = listed(track), slug(shown(start))
    if start not in words:
        raise HullcodeError(f"{shown(start)} is not one of {shown(words)}")
    return words[min(max(words.index(start) + whole(steps), 0), len(words) - 1)]


def _share(_: Tracks, layout: Value, member: Value) -> Value:
    return next((entry[-1] for entry in map(listed, listed(layout)) if entry and same(entry[0], member)), Dice(0))


FUNCTIONS = {
    "min": Function(None, "item", _extreme(min)),
    "max": Function(None, "item", _extreme(max)),
    "floor": Function(("number",), "number", lambda _, x: math.floor(number(x))),
    "ceil": Function(("number",), "number", lambda _, x: math.ceil(number(x))),
    "abs": Function(("number",), "number", lambda _, x: abs(number(x))),
    "is_number": Function(("any",), "yes/no", lambda _, x: type(bare(x)) in (int, float)),
    "pips": Function(("dice",), "number", lambda _, code: dice(code).pips),
    "dice": Function(("dice",), "number", lambda _, code: dice(code).count),
    "code": Function(("number",), "dice", lambda _, pips: Dice.from_pips(whole(pips))),
    "count": Function(("list",), "number", lambda _, items: len(listed(items))),
    "any": Function(("list",), "yes/no", lambda _, items: bool(listed(items))),
    "sum": Function(("list",), "any", lambda _, items: reduce(add, listed(items), 0)),
    "first": Function(("list",), "item", lambda _, items: next(iter(listed(items)), None)),
    "unique": Function(("list",), "list", lambda _, items: tuple(dict.fromkeys(listed(items)))),
    "shift": Function(("list", "text", "number"), "text", _shift),
    "share": Function(("list", "any"), "dice", _share),
    "duration": Function(("number",), "text", lambda _, minutes: duration(number(minutes))),
}
