"""A craft's state packed into one whole number, holding only the slots that turn out to matter.

A slot is *still* until something changes it, and reads as it started. It is then *loose*: changed, but not
followed, so reading it raises Unknown. It becomes *kept* once a question is seen to depend on it.
"""

from collections.abc import Iterable
from copy import copy
from math import inf

from hullcode.language.values import Value
from hullcode.play.craft import COUNTDOWN, LASTING, Craft, Part

# A state's two lowest bits are marks. Above them, each kept slot has a code and a "written" bit.
REFUSED = 1  # the rest of the action is skipped
FAILED = 2  # a row that was taken to apply could not
MARKS = REFUSED | FAILED
_CODE_BITS = 9
_DEFAULT = object()


class _Staying(dict[int, int]):
    """For each set of "written" bits, the bits of all the other slots."""

    def __missing__(self, written: int) -> int:
        return self.setdefault(written, ~((written << 1) - (written >> _CODE_BITS)))


class TooBig(Exception):
    """The states have outgrown the budget."""


class Rethink(Exception):
    """A slot has to be kept after all, so the run must start again."""


class Slot:
    def __init__(self, craft: Craft, key: str, bit: int) -> None:
        self.craft, self.key, self.bit = craft, key, bit
        self.values = [craft.state.get(key, _DEFAULT)]  # by their codes; 0 is how it started
        self.codes = {self.values[0]: 0}
        self.shift = self.mask = self.written = 0

    def code(self, value: Value) -> int:
        if value not in self.codes:
            if len(self.values) >> _CODE_BITS:
                raise TooBig
            self.codes[value] = len(self.values)
            self.values.append(value)
        return self.codes[value]


class Unknown(Exception):
    """A loose slot was read. One of these also stands in for any value that was worked out from it."""

    def __init__(self, slot: Slot) -> None:
        self.slot = slot


class Slots:
    """The state being looked at, with a note of what the look touched."""

    def __init__(self) -> None:
        self.all: dict[tuple[Craft, str], Slot] = {}  # shared with every fork, so that their states line up
        self.kept: set[Slot] = set()
        self.loose: set[Slot] = set()
        self.highest: dict[Slot, float] = {}  # the largest number that each was compared with; inf after any other use
        self.capped: set[Slot] = set()
        self.compared = inf  # what the field being read is about to be compared with
        self.state = 0
        self.mask = 0  # the kept slots that were read
        self.seen = 0  # a bit for every slot that was touched at all
        self.trusted = 0  # still slots that have been read
        self.written = FAILED  # the bits that only say what has happened: every "written" bit, and FAILED
        self.staying = _Staying()
        self.epoch = 0  # counts the times that something known about a slot proved wrong
        self.stale_since = [0]  # for each epoch, the slots that this has happened to since

    def fork(self) -> "Slots":
        fork = copy(self)
        fork.kept, fork.loose, fork.capped = set(self.kept), set(self.loose), set(self.capped)
        fork.highest = dict(self.highest)
        return fork

    def changes_to(self, spread: dict[int, float]) -> list[tuple[int, int, float]]:
        """What was written to each state, as a change that any other can undergo: the bits that stay, and those set."""
        flags, staying = self.written & ~FAILED, self.staying
        return [(stay := staying[state & flags], state & (~stay | MARKS), p) for state, p in spread.items()]

    def as_if_written(self) -> int:
        """The "written" bits of the slots that were read. Their values are known, so writing them again is harmless."""
        return self.mask << 1 & self.written

    def slot(self, craft: Craft, key: str) -> Slot:
        slot = self.all.get((craft, key))
        if slot is None:
            slot = self.all[craft, key] = Slot(craft, key, 1 << len(self.all))
        self.seen |= slot.bit
        return slot

    def get(self, craft: Craft, key: str, default: Value) -> Value:
        slot = self.slot(craft, key)
        if slot in self.kept:
            self.mask |= slot.mask
            if self.compared > self.highest.get(slot, -inf):
                self.highest[slot] = self.compared
                if slot in self.capped:
                    self.capped.remove(slot)
                    self.rethink(slot.bit)
            value = slot.values[(self.state & slot.mask) >> slot.shift]
        elif slot in self.loose:
            raise Unknown(slot)
        else:
            self.trusted |= slot.bit
            value = slot.values[0]
        return default if value is _DEFAULT else value

    def put(self, craft: Craft, key: str, value: Value, default: Value) -> None:
        slot = self.slot(craft, key)
        if slot in self.kept:
            # Past the largest number that a counter is compared with, its values are all alike.
            if type(value) is int and value > self.highest.get(slot, inf) + 1:
                self.capped.add(slot)
                value = int(self.highest[slot]) + 1
            code = slot.code(_DEFAULT if value == default else value)
            self.state = self.state & ~slot.mask | code << slot.shift | slot.written
        elif (_DEFAULT if value == default else value) != slot.values[0]:
            self.loosen(slot)

    def changing(self, craft: Craft, timers: bool) -> Iterable[str]:
        self.trusted |= self.slot(craft, f" {timers}").bit
        return sorted({slot.key for slot in self.kept | self.loose if slot.craft is craft} | craft.state.keys())

    def loosen(self, slot: Slot) -> None:
        if slot not in self.loose:
            alike = self._alike(slot) - self.kept
            self.loose |= alike
            # Whatever listed the craft's timers now has one more to see to. A slot that is only cleared stays loose.
            lists = [self.slot(slot.craft, " True")] * slot.key.startswith((LASTING, COUNTDOWN))
            if bits := sum(each.bit for each in (*alike, *lists)) & self.trusted:
                self.outdate(bits)

    def keep(self, slot: Slot) -> None:
        alike = self._alike(slot)
        for each in sorted(alike, key=lambda each: each.bit):
            if not each.mask:
                each.shift = MARKS.bit_length() + (_CODE_BITS + 1) * sum(
                    bool(other.mask) for other in self.all.values()
                )
                each.written = 1 << each.shift + _CODE_BITS
                each.mask = each.written - (1 << each.shift)
            self.written |= each.written
        self.kept |= alike
        self.loose -= alike
        self.rethink(sum(each.bit for each in alike) | self.slot(slot.craft, " False").bit)

    def _alike(self, slot: Slot) -> set[Slot]:
        """The same field of every mount, since what is true of one soon proves true of the rest."""
        owner, _, field = slot.key.lstrip(LASTING).rpartition(".")
        system = slot.craft.type.systems.get(owner.partition(".")[0])
        if system is None or not system.listed:
            return {slot}
        members = [part for part in slot.craft.parts if part.system is system]
        return {self.slot(slot.craft, part.slot(part.traits.fields[field])) for part in members}

    def outdate(self, bits: int) -> None:
        self.trusted &= ~bits
        self.stale_since = [stale | bits for stale in self.stale_since] + [0]
        self.epoch += 1

    def rethink(self, bits: int) -> None:
        self.outdate(bits)
        raise Rethink


class Packed(Craft):
    """A craft whose `state` is only where it starts. The present lives in the slots being looked at."""

    now: Slots | None = None

    def starting_as(self, craft: Craft | None) -> "Packed":
        def mine(value: Value) -> Value:
            if isinstance(value, Part):
                return next(part for part in (self, *self.parts) if part.key == value.key)
            return tuple(map(mine, value)) if isinstance(value, tuple) else value

        self.state = {slot: mine(value) for slot, value in craft.state.items()} if craft else {}
        return self

    def __getstate__(self) -> dict[str, object]:
        return self.__dict__ | {"now": None}

    def get(self, slot: str, default: Value) -> Value:
        return self.now.get(self, slot, default) if self.now else super().get(slot, default)

    def put(self, slot: str, value: Value, default: Value) -> None:
        self.now.put(self, slot, value, default) if self.now else super().put(slot, value, default)

    def slots(self) -> Iterable[str]:
        return self.now.changing(self, False) if self.now else super().slots()

    def timers(self) -> Iterable[str]:
        if not self.now:
            return super().timers()
        return [slot for slot in self.now.changing(self, True) if slot.startswith((LASTING, COUNTDOWN))]
