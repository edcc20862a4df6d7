"""The values that effects work with, and their arithmetic."""

import re
from collections.abc import Hashable, Iterator, Mapping
from typing import TypeVar

from hullcode import limits
from hullcode.dice.code import Dice
from hullcode.dice.pool import Throw
from hullcode.errors import HullcodeError
from hullcode.words import plain, slug, spoken


class Owner:
    """A craft or one of its systems: whatever has stats and fields."""

    name: str
    craft: "Owner"


Value = None | bool | int | float | str | Dice | Throw | Owner | tuple["Value", ...]
Values = tuple[Value, ...]
Tracks = Mapping[str, tuple[str, ...]]  # words in order, such as the damage levels
Long = TypeVar("Long", str, Values)
MINUTES = {"day": 1440, "hour": 60, "minute": 1}
_NUMBER = re.compile(r"[+-]?(?:[0-9]{1,3}(?:[, ][0-9]{3})+|[0-9]+)(?:\.[0-9]+)?|[+-]?\.[0-9]+")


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
            words.append(f"1 {unit}" if count == 1 else f"{count:g} {unit}s")
    return " ".join(words) or "no time"


def bare(value: Value) -> Value:
    """A roll counts as its total."""
    if type(value) is tuple:
        return tuple(map(bare, value))
    return value.total if type(value) is Throw else value


def identity(value: Value) -> Hashable:
    """Equal only for values that no rule can tell apart. To Python, yes is 1 and a roll is a list."""
    kind: type = type(value)
    return tuple(map(identity, value)) if type(value) is tuple else (kind, value)


def number(value: Value) -> int | float:
    if isinstance(value, (int, float)):
        return value
    if not isinstance(value, Throw):
        raise HullcodeError(f"expected a number, but found {shown(value)}")
    return value.total


def whole(value: Value) -> int:
    if type(value) is int:
        return value
    if not isinstance(amount := number(value), int):
        raise HullcodeError(f"expected a whole number, but found {shown(value)}; round it with floor() or ceil()")
    return amount


def dice(value: Value) -> Dice:
    return value if isinstance(value, Dice) else Dice(0, whole(value))


def listed(value: Value) -> Values:
    """One thing counts as a list of one, and none as an empty list."""
    return value if type(value) is tuple else () if value is None else (value,)


def leaves(nested: Value) -> Iterator[Value]:
    if type(nested) is tuple:
        for item in nested:
            yield from leaves(item)
    else:
        yield nested


def word(value: Value) -> Value:
    """A text or a part of a craft as the word that names it; anything else as it is."""
    if isinstance(value, str):
        return slug(value)
    return slug(value.name) if isinstance(value, Owner) else bare(value)


def same(left: Value, right: Value) -> bool:
    if left is right:
        return True
    if isinstance(left, Owner) and isinstance(right, Owner):
        return False
    if isinstance(left, str) or isinstance(right, str):
        return word(left) == word(right)
    left, right = bare(left), bare(right)
    if isinstance(left, Dice | int) and isinstance(right, Dice | int) and type(left) is not type(right):
        return dice(left) == dice(right)
    return left == right


def contains(item: Value, items: Value) -> bool:
    return any(same(item, other) for other in listed(items))


def compare(tracks: Tracks, left: Value, right: Value) -> int:
    """Below, at or above zero as `left` is less than, equal to or more than `right`."""
    if type(left) is Throw:
        left = left.total
    if type(left) is int and type(right) is int:
        return left - right
    if type(left) is Dice and type(right) is Dice:
        return left.pips - right.pips
    if type(left) is Dice and type(right) is int:
        return left.pips - right
    if isinstance(left, str) and isinstance(right, str):
        left, right = slug(left), slug(right)
        for track in tracks.values():
            if left in track and right in track:
                return track.index(left) - track.index(right)
        raise HullcodeError(f"{shown(left)} and {shown(right)} are not on one track, so neither is the greater")
    if isinstance(left, Dice) or isinstance(right, Dice):
        return dice(left).pips - dice(right).pips
    if type(left) is tuple and type(right) is tuple:
        differences = (compare(tracks, one, other) for one, other in zip(left, right, strict=False))
        return next(filter(None, differences), len(left) - len(right))
    difference = number(left) - number(right)
    return 1 if difference > 0 else -1 if difference else 0


# In arithmetic, what was not given stays not given.


def add(left: Value, right: Value) -> Value:
    if type(left) is int and type(right) is int and abs(left + right) <= limits.NUMBER:
        return left + right
    if left is None or right is None:
        return None
    if type(left) is tuple:
        return limited(left + listed(right))
    if type(left) is Dice:
        return left + (right if type(right) is Dice else whole(right))
    return right + whole(left) if type(right) is Dice else tidy(number(left) + number(right))


def subtract(left: Value, right: Value) -> Value:
    if type(left) is Throw:
        left = left.total
    if type(left) is int and type(right) is int and abs(left - right) <= limits.NUMBER:
        return left - right
    if left is None or right is None:
        return None
    return add(left, right * -1 if type(right) is Dice else -number(right))


def multiply(left: Value, right: Value) -> Value:
    if left is None or right is None:
        return None
    if type(left) is Dice:
        return left * whole(right)
    return right * whole(left) if type(right) is Dice else tidy(number(left) * number(right))


def divide(left: Value, right: Value) -> Value:
    if left is None or right is None:
        return None
    if not number(right):
        raise HullcodeError("cannot divide by zero")
    return tidy(number(left) / number(right))


def limited(value: Long) -> Long:
    if len(value) > limits.TEXT:
        raise HullcodeError(f"a text or list is longer than the limit of {limits.TEXT:,}")
    return value
