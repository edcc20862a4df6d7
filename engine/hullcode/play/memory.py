"""Values that have been worked out in a long run, each kept by the state of the slots that it read.

The same states come back fight after fight, so nothing is forgotten when a slot is written. The slots that some value
has read are packed into one integer for each craft, and the bits that a value depends on are the key to its results.
Like craft pack their slots alike, and share their results.
"""

from collections.abc import Hashable, Iterator
from operator import and_, attrgetter
from typing import TYPE_CHECKING, cast

from hullcode.language.values import Owner, Value, identity, leaves

if TYPE_CHECKING:
    from hullcode.play.craft import Part
    from hullcode.play.slots import Slot
    from hullcode.rules.model.definitions import Blueprint

ROOM = 800_000  # for results, which take about 160 MB
ROOM_FOR_A_VALUE = 6  # results that take as much memory as a remembered value does
_BITS_OF = attrgetter("bits")


class Memory:
    """Of craft that are played together. All of them join it before any is played."""

    def __init__(self) -> None:
        self.layouts: list[Layout] = []
        self.names_read = 0  # of craft; nothing else tells like craft apart

    def packed(self, blueprint: "Blueprint") -> "Packed":
        layout = next((each for each in self.layouts if each.blueprint == blueprint), None)
        if not layout:
            self.layouts.append(layout := Layout(blueprint))
        return Packed(self, layout)


class Layout:
    """What like craft share. The lowest bits of each hold its number among them."""

    def __init__(self, blueprint: "Blueprint | None") -> None:
        self.blueprint = blueprint
        self.copies = self.number_mask = self.used = 0
        self.codes: dict[tuple[str, str], Codes] = {}  # by a part's key and a slot's name
        self.remembered: dict[Hashable, Remembered] = {}  # by a part's key, a value's name and its inputs

    def next_number(self) -> int:
        self.used = self.copies.bit_length()
        self.copies, self.number_mask = self.copies + 1, (1 << self.used) - 1
        return self.copies - 1


class Packed:
    """The state of a craft, and of all that it carries."""

    __slots__ = ("bits", "layout", "memory")

    def __init__(self, memory: Memory, layout: Layout) -> None:
        self.memory, self.layout, self.bits = memory, layout, layout.next_number()

    def likeness(self, value: Value) -> Hashable:
        """Equal to a like craft's, for a value that is the same to that craft as this one is to this."""
        if type(value) is tuple:
            return tuple(map(self.likeness, value))
        is_own = isinstance(value, Owner) and cast("Part", value).packed is self
        return (Owner, cast("Part", value).key) if is_own else identity(value)


def _craft_in(value: Value) -> set[Packed]:
    return {cast("Part", each).packed for each in leaves(value) if isinstance(each, Owner)}


class Codes:
    """The bits of one slot, in every like craft. It takes more of them as it takes more values."""

    def __init__(self, layout: Layout, start: Hashable) -> None:
        self.layout, self.mask = layout, 0
        self.by_likeness: dict[Hashable, int] = {start: 0}
        self.free: Iterator[int] = iter(())
        self.readers: list[Remembered] = []
        self.slots: list[Slot] = []
        self.holds_others = False  # such as the craft that is shooting at it

    def code(self, packed: Packed, value: Value) -> int:
        key = packed.likeness(value)
        if key not in self.by_likeness:
            self.by_likeness[key] = next(self.free, 0) or self._widen()
            if not self.holds_others and _craft_in(value) - {packed}:
                self.holds_others = True
                for reader in self.readers:
                    reader.personal = True
        return self.by_likeness[key]

    def add_reader(self, reader: "Remembered") -> None:
        self.readers.append(reader)
        reader.personal |= self.holds_others
        reader.include(None, self.mask)

    def _widen(self) -> int:
        """The new bits are nothing for every value so far, so what was remembered still holds."""
        layout, width = self.layout, len(self.by_likeness).bit_length() * 2
        lowest, layout.used = 1 << layout.used, layout.used + width
        self.free, added = iter(range(2 * lowest, lowest << width, lowest)), (lowest << width) - lowest
        self.mask |= added
        for reader in self.readers:
            reader.include(None, added)
        return lowest


class Masks:
    """The mask of a value that reads other craft too. `bits & masks` is its state, as with a plain mask."""

    __slots__ = ("masks", "others", "own")

    def __init__(self, own: int, elsewhere: dict[Packed, int]) -> None:
        self.own, self.others, self.masks = own, tuple(elsewhere), tuple(elsewhere.values())

    def __rand__(self, bits: int) -> tuple[int, ...]:
        if len(self.others) == 1:  # by far the commonest
            return bits & self.own, self.others[0].bits & self.masks[0]
        return bits & self.own, *map(and_, map(_BITS_OF, self.others), self.masks)


Reader = tuple["Remembered", Packed]  # a value that is being worked out, and for which craft


class Remembered:
    """A value of one craft or system and of its like, for one set of inputs."""

    __slots__ = ("elsewhere", "mask", "number_mask", "own", "personal", "readers", "results", "steady")

    def __init__(self, steady: bool) -> None:
        self.steady = steady  # it reads nothing but slots
        self.personal = False  # it may differ between like craft in the same state
        self.own = self.number_mask = 0
        self.elsewhere: dict[Packed, int] = {}  # the masks of other craft
        self.mask: int | Masks = 0  # all of those together; compiled effects read it, and the results
        self.results: dict[Hashable, Value] = {}
        # Each with the craft that was read and the craft that read it, unless those were one.
        self.readers: dict[tuple[Remembered, Packed | None, Packed | None], None] = {}

    def keep(self, packed: Packed, result: Value) -> None:
        if self.number_mask != packed.layout.number_mask and (self.personal or packed in _craft_in(result)):
            self.number_mask = packed.layout.number_mask
            self._join_masks()
        self.results[packed.bits & self.mask] = result

    def add_reader(self, reading: Reader, packed: Packed) -> None:
        reader, its = reading
        reader.steady &= self.steady
        reader.personal |= self.personal
        link = (reader, None, None) if its is packed else (reader, packed, its)
        if link not in self.readers:
            self.readers[link] = None
            for other, mask in ((None, self.own), *self.elsewhere.items()):
                reader.include(_seen_by_reader(other, *link[1:]), mask)

    def include(self, other: Packed | None, mask: int) -> None:
        """An earlier result stays right, since it read none of the bits that are added. None is its own craft."""
        waiting = [(self, other)]
        while waiting:
            each, other = waiting.pop()
            if each._added(other, mask):
                waiting += [(reader, _seen_by_reader(other, read, its)) for reader, read, its in each.readers]

    def _added(self, other: Packed | None, mask: int) -> bool:
        before = self.elsewhere.get(other, 0) if other else self.own
        if before | mask == before:
            return False
        if other:
            self.elsewhere[other] = before | mask
        else:
            self.own |= mask
        self._join_masks()
        return True

    def _join_masks(self) -> None:
        own = self.own | self.number_mask
        self.mask = Masks(own, self.elsewhere) if self.elsewhere else own


def _seen_by_reader(other: Packed | None, read: Packed | None, readers_own: Packed | None) -> Packed | None:
    """The craft that a value calls `other`, as one that reads it knows that craft."""
    if other is None:
        return read
    return None if other is readers_own else other
