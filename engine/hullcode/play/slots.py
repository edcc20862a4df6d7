"""What goes with a write to a slot: a note that it has changed, its timers, and its bits in play/memory.py."""

from typing import TYPE_CHECKING

from hullcode.language.values import Owner, Value, identity, listed
from hullcode.play.memory import Codes, Remembered
from hullcode.rules.compile.slots import CONTEXT, TIMERS

if TYPE_CHECKING:
    from hullcode.play.craft import Part


class Slot:
    """One that has been written, or that a value has read."""

    __slots__ = ("code", "codes", "name", "packed", "part", "readers", "seen", "written")

    def __init__(self, part: "Part", name: str) -> None:
        self.part, self.name = part, name
        self.packed, self.written, self.code = part.packed, part.craft.written, 0
        layout = self.packed.layout
        if (part.key, name) not in layout.codes:
            layout.codes[part.key, name] = Codes(layout, self.packed.likeness(part.start[name]))
        self.codes = layout.codes[part.key, name]
        self.codes.slots.append(self)
        self.readers = self.codes.readers
        self.seen: dict[object, int] = {}  # the codes of the values that it has held

    def put(self, value: Value) -> None:
        self.part.fields[self.name] = value
        self.written[self] = None
        if self.readers:
            code = self.seen.get((type(value), value))
            if code is None:
                code = self._code(value)
            self.packed.bits ^= self.code ^ code
            self.code = code

    def restart(self) -> None:
        if self.part.fields[self.name] is not (start := self.part.start[self.name]):
            self.put(start)

    def has_changed(self) -> bool:
        now, at_first = self.part.fields[self.name], self.part.start[self.name]
        return now is not at_first and identity(now) != identity(at_first)

    def add_reader(self, reader: Remembered) -> None:
        """A slot takes no bits until some value reads it."""
        if not self.readers:
            for slot in self.codes.slots:
                slot.code = slot._code(slot.part.fields[slot.name])
                slot.packed.bits ^= slot.code
        self.codes.add_reader(reader)

    def _code(self, value: Value) -> int:
        if (key := identity(value)) not in self.seen:
            self.seen[key] = self.codes.code(self.packed, value)
        return self.seen[key]


class Timer(Slot):
    __slots__ = ()

    def put(self, value: Value) -> None:
        super().put(value)
        running = self.part.craft.running
        (running.add if value else running.discard)((self.part, self.name))


class Watched(Slot):
    """At the table, a change makes a craft forget all that it has worked out."""

    __slots__ = ()

    def put(self, value: Value) -> None:
        super().put(value)
        craft = self.part.craft
        craft.known.clear()
        if self.name[0] == CONTEXT:
            others = any(isinstance(each, Owner) and each.craft is not craft for each in listed(value))
            (craft.holding_others.add if others else craft.holding_others.discard)(self)


class WatchedTimer(Watched, Timer):
    __slots__ = ()


class Slots(dict[str, Slot]):
    def __init__(self, part: "Part") -> None:
        self.part = part

    def __missing__(self, name: str) -> Slot:
        plain, timer = (Watched, WatchedTimer) if self.part.craft.program.watched else (Slot, Timer)
        self[name] = (timer if name[0] in TIMERS else plain)(self.part, name)
        return self[name]
