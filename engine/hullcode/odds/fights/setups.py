"""A fight that is ready to be played many times, in a form that another process can be given."""

from hullcode.language.values import Value
from hullcode.play.craft import Craft, Part
from hullcode.play.memory import Memory
from hullcode.play.order import Order
from hullcode.records import Record
from hullcode.rules.model.definitions import Blueprint


class _Key(str):
    """Stands for the system with this key."""


class Starter(Record):
    """A craft as each fight starts."""

    blueprint: Blueprint
    title: str
    side: str = ""
    tactics: str = ""
    state: dict[str, Value] = {}

    def built(self, watched: bool, memory: Memory) -> tuple[Craft, dict[str, Value]]:
        """The craft, and the state that puts it back at the start."""
        craft = Craft(self.blueprint, self.title, watched, memory=memory)

        def aboard(value: Value) -> Value:
            if type(value) is tuple:
                return tuple(map(aboard, value))
            return craft.by_key[value] if isinstance(value, _Key) else value

        return craft, {slot: aboard(value) for slot, value in self.state.items()}


def portable(state: dict[str, Value]) -> dict[str, Value]:
    def keyed(value: Value) -> Value:
        if type(value) is tuple:
            return tuple(map(keyed, value))
        return _Key(value.key) if isinstance(value, Part) else value

    return {slot: keyed(value) for slot, value in state.items()}


class ByTactics(Record):
    """An encounter, in which every craft follows its tactics."""

    starters: tuple[Starter, ...]
    rounds: int  # that are left
    range: float | None = None
    turns: tuple[str, ...] | None = None  # for a fight that is under way: the sides yet to act this round


Who = tuple[int, str]  # a starter's place, and the key of a craft that it carries, or ""


class Logged(Record):
    """An order of the log. Craft go by their places, since their names may change."""

    order: Order
    group: tuple[Who, ...]
    names: dict[str, tuple[Who, ...]]  # those that its inputs name
    sides: dict[str, tuple[Who, ...]]  # of the craft on stage; "" has those with no side
    tactics: tuple[str, ...] = ()  # of each in the group
    range: float | None = None  # of an encounter that it starts
    totals: dict[str, int] = {}  # the damage or the margin, where the GM gave no dice to roll for it


class ByLog(Record):
    """The same orders, with new dice."""

    starters: tuple[Starter, ...]
    orders: tuple[Logged, ...]


Setup = ByTactics | ByLog
