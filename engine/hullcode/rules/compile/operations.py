"""What resolved rules apply to values, besides arithmetic and the language's own functions."""

from typing import NoReturn

from hullcode import limits
from hullcode.dice.code import Dice
from hullcode.dice.pool import Throw
from hullcode.errors import HullcodeError, Place, unknown
from hullcode.language import values as v
from hullcode.language.values import Owner, Tracks, Value, Values, leaves, listed, shown
from hullcode.rules.model.charts import FLAT_COST, Chart
from hullcode.rules.model.settings import Setting
from hullcode.words import slug, spoken

TOO_LONG = f"this takes more than the limit of {limits.STEPS:,} steps; does an effect loop?"


def fail(message: str, at: Place) -> NoReturn:
    raise HullcodeError(message, at)


def is_none(value: Value) -> bool:
    return value is None


def is_roll(value: Value) -> bool:
    return type(value) is Throw


def is_part(value: Value) -> bool:
    return isinstance(value, Owner)


def less(tracks: Tracks, left: Value, right: Value) -> bool:
    return v.compare(tracks, left, right) < 0


def more(tracks: Tracks, left: Value, right: Value) -> bool:
    return v.compare(tracks, left, right) > 0


def text(*pieces: Value) -> str:
    return v.limited("".join(map(str, pieces)))


def items(*given: Value) -> Values:
    if any(type(item) is tuple for item in given):
        raise HullcodeError("a list cannot hold another list; join them with +")
    return given


def together(*given: Value) -> Values:
    return given


def nth(position: int, given: Values) -> Value:
    return given[position]


def saved_input(position: int, inputs: Values, default: Value) -> Value:
    """The effect may have gained an input since its countdown was saved."""
    return inputs[position] if position < len(inputs) else default


def repeats(times: int) -> Values:
    if times > limits.STEPS:
        raise HullcodeError(TOO_LONG)
    return (None,) * times


def called(amount: Value, label: str) -> Value:
    return None if amount is None else v.dice(amount).called(label)


def as_dice(amount: Value) -> Value:
    return amount if amount is None or type(amount) is Dice else v.dice(amount)


def any_held(nested: Value) -> bool:
    return any(leaves(nested))


def net(nested: Value) -> Dice:
    return sum(map(v.dice, leaves(nested)), Dice(0))


def each_called(nested: Value, title: str) -> Values:
    return tuple(v.dice(amount).called(title.lower()) for amount in leaves(nested))


def having(what: str, owner: Value) -> Value:
    if not isinstance(owner, Owner):
        lacking(what, owner)
    return owner


def lacking(what: str, owner: Value) -> NoReturn:
    raise HullcodeError(f"{shown(owner)} has no {what}")


def systems(given: Value) -> Values:
    if isinstance(given, Owner):
        return (given,)
    if not all(isinstance(part, Owner) for part in listed(given)):
        raise HullcodeError(f"expected a system, but found {shown(given)}")
    return listed(given)


def one_at_least(given: Value) -> Values:
    """No system at all is still something that cannot be damaged."""
    return listed(given) or (None,)


def member(among: Value, wanted: Value) -> Value:
    """The member of a system that a word names. Anything else stays as it is."""
    if not isinstance(wanted, str):
        return wanted
    for part in listed(among):
        if v.same(part, wanted):
            return part
    raise HullcodeError(unknown("system", spoken(wanted), map(shown, listed(among))))


def kept_aboard(holder: str, value: Value, craft: Value) -> Value:
    if type(value) in (int, bool, str):
        return value
    if any(isinstance(item, Owner) and item.craft is not craft for item in leaves(value)):
        raise HullcodeError(f"a {holder} cannot hold another craft or its systems; give it the title instead")
    return v.bare(value)


def stored(field: Setting, tracks: Tracks, value: Value) -> Value:
    """A value as a field holds it."""
    if value is None and not field.temporary:
        return None
    if field.type == "dice" and value is not None:
        value = v.dice(value)
    elif field.type in tracks and value not in tracks[field.type]:
        value = field.read(shown(value), tracks)
    elif isinstance(value, int | float):
        value = value if field.least is None else max(value, field.least)
        value = value if field.most is None else min(value, field.most)
    if not field.temporary:
        return value
    if not v.same(value, field.default):
        raise HullcodeError(f"{field.name} is temporary, so it can only be set back to {shown(field.default)}")
    return ()


def reduced(stat: Value, loss: Value) -> Value:
    """No loss takes a stat below nothing, or leaves it with pips to take off."""
    left = v.subtract(stat, loss)
    if isinstance(left, Dice):
        return left if left.flat >= 0 and left.count >= 0 else Dice.from_pips(max(0, left.pips))
    return left if left is None else max(0, v.number(left))


def taken(left: Value, amount: Value) -> Value:
    """As much of a loss as a stat has left to lose."""
    amount = v.dice(amount) if isinstance(left, Dice) else v.number(amount)
    if v.compare({}, amount, 0) < 0:
        raise HullcodeError(f"`reduce` takes an amount to lose, and {shown(amount)} is less than nothing")
    return amount if v.compare({}, amount, left) < 0 else left


def row_key(chart: Chart, position: int) -> str:
    return f"row {chart.id} {position}"


def rows_for(chart: Chart, value: Value) -> Values:
    return tuple([row_key(chart, position) for position in chart.positions(value)])


def nearest_row(chart: Chart, total: int) -> int:
    return chart.nearest(total)


def look_up(chart: Chart, value: Value, column: Value) -> Value:
    name = slug(shown(column))
    for row in chart.find(value):
        if column == FLAT_COST:
            return row.cells["cost"].value if row.has_flat_cost() else None
        if name == "text":
            return row.text and str(row.text)
        return row.cells[name].value if name in row.cells else None
    return None


def several(options: Values) -> bool:
    return len(options) > 1
