"""A craft in play: stats from its file, and damage in fields that keep no history."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from functools import cached_property
from typing import Protocol, cast

from hullcode.dice.pool import Style
from hullcode.language.values import Owner, Value, whole
from hullcode.play.memory import Memory, Packed, Remembered
from hullcode.play.routines import routines_of
from hullcode.play.slots import Slot, Slots
from hullcode.rules.compile.operations import member
from hullcode.rules.compile.program import Reads, program_for
from hullcode.rules.compile.slots import CONTEXT, LASTING
from hullcode.rules.model.definitions import BUILT_ALIKE, LOST_STATS, Blueprint, System, Traits
from hullcode.words import slug, spoken, titled


class Part(Owner):
    """A system, or one member of it, such as one gun."""

    __slots__ = ("craft", "fields", "packed", "remembered", "routines", "slots")  # quicker for compiled code to read
    craft: "Craft"

    def __init__(self, craft: "Craft", system: System, key: str, title: str, name: str, stats: dict[str, Value]):
        self.craft, self.system, self.key, self.title, self.name, self.stats = craft, system, key, title, name, stats
        self.traits: Traits = system.traits
        self.owner = system.name or "craft"
        self.routines = routines_of(craft.program, self.owner)
        self.start = self.routines.start  # each slot, as it is on an undamaged craft
        self.fields = self.start.copy()
        self.packed, self.slots = craft.packed, Slots(self)
        self.remembered: dict[Hashable, Remembered] = {}  # in a long run, by names, inputs and the types of those

    def put(self, slot: str, value: Value) -> None:
        if self.craft.strays:
            self.craft.strays.pop(self.saved_as(slot), None)
        if self.fields[slot] is not value:
            self.slots[slot].put(value)

    def slots_for(self, reads: Reads) -> list[Slot]:
        wanted = [(self, name) for name in reads.own]
        for owner, name in reads.others:
            wanted += [(part, name) for part in self.craft.named.values() if owner in ("", part.owner)]
        return [part.slots[name] for part, name in wanted if name in part.fields]

    def saved_as(self, slot: str) -> str:
        """A slot's name among all those of the craft, such as `drive.step`."""
        if not self.key:
            return slot
        return f"{LASTING}{self.key}.{slot[1:]}" if slot.startswith(LASTING) else f"{self.key}.{slot}"

    def __repr__(self) -> str:
        name, carrier = spoken(self.name) if self.system.diagram else self.title, self.craft.carrier
        return f"{name} ({self.craft.name})" if carrier and self.craft in carrier.sections else name


def title_within(name: str, carrier: str) -> str:
    return f"{name} of {carrier}"


def carried_titles(blueprint: Blueprint, title: str) -> Iterator[str]:
    for each in (each for aboard in blueprint.carried.values() for each in aboard):
        yield (inner := title_within(each.name, title))
        yield from carried_titles(each, inner)


class Sides(Protocol):
    def allies_of(self, craft: "Craft", /) -> tuple["Craft", ...]: ...

    def enemies_of(self, craft: "Craft", /) -> tuple["Craft", ...]: ...


class _Name:
    """A craft's name or title. Each reading is counted, since what is worked out from it holds for no like craft."""

    def __set_name__(self, _: type, name: str) -> None:
        self.held_as = f"_{name}"

    def __get__(self, craft: "Craft", _: type) -> str:
        craft.packed.memory.names_read += 1
        return cast(str, getattr(craft, self.held_as))

    def __set__(self, craft: "Craft", text: str) -> None:
        setattr(craft, self.held_as, text)


class Craft(Part):
    """What it carries shares its `state`, under keys such as `crew.captain`."""

    name, title = cast(str, _Name()), cast(str, _Name())

    def __init__(
        self,
        blueprint: Blueprint,
        name: str = "",
        watched: bool = True,
        carrier: "Craft | None" = None,
        key: str = "",
        memory: Memory | None = None,
    ) -> None:
        """A craft that is not `watched` tells nobody what happens to it, and is quicker."""
        name, self.carrier = name or blueprint.name, carrier
        self.outermost: Craft = carrier.outermost if carrier else self
        self.sides: Sides | None = None
        self.blueprint, self.rules, self.type = blueprint, blueprint.rules, blueprint.type
        self.program, self.options = program_for(self.rules, self.type, watched), self.rules.options
        self.packed: Packed = carrier.packed if carrier else (memory or Memory()).packed(blueprint)
        title = title_within(name, carrier.title) if carrier else name
        super().__init__(self, System(traits=blueprint.type.traits), key, title, name, blueprint.stats)
        self.strays: dict[str, Value] = carrier.strays if carrier else {}  # saved damage that has no place any more
        self.running: set[tuple[Part, str]] = set()  # its timers
        self.written: dict[Slot, None] = carrier.written if carrier else {}  # in order
        self.known: dict[Hashable, Value] = carrier.known if carrier else {}  # values, until anything changes
        # The context that holds another craft, which may change unnoticed.
        self.holding_others: set[Slot] = carrier.holding_others if carrier else set()
        self.styles: dict[str, Style] = {}
        self.systems = {name: self._fit(system) for name, system in self.type.systems.items()}
        parts = [part for found in self.systems.values() for part in (found if isinstance(found, tuple) else [found])]
        self.built_in = tuple(part for part in parts if part.owner != LOST_STATS)
        self.losses = parts[len(self.built_in) :]
        self.named = {part.key.removeprefix(self._within("")): part for part in parts} | {"": self}
        for part in self.named.values():
            for slot, system in part.routines.naming.items():
                part.start = part.start | {slot: member(self.systems[system], part.start[slot])}
                part.fields = part.start.copy()
        self.carries = defaultdict[str, tuple[Craft, ...]](tuple)
        for role, aboard in blueprint.carried.items():
            keys = [self._within(f"{role}.{slug(each.name)}") for each in aboard]
            self.carries[role] = tuple(Craft(b, "", watched, self, k) for b, k in zip(aboard, keys, strict=True))
        self.carried = tuple(each for aboard in self.carries.values() for each in aboard)
        self.with_carried: tuple[Craft, ...] = (self, *(inner for each in self.carried for inner in each.with_carried))
        alike = [role for role, kind in self.type.carries.items() if kind == BUILT_ALIKE]
        self.sections = tuple(each for role in alike for each in self.carries[role])

    def _within(self, key: str) -> str:
        return f"{self.key}.{key}" if self.key else key

    def __repr__(self) -> str:
        return self.name

    @property
    def allies(self) -> tuple["Craft", ...]:
        """Those on its side, itself included."""
        craft = self.outermost
        return craft.sides.allies_of(craft) if craft.sides else (craft,)

    @property
    def enemies(self) -> tuple["Craft", ...]:
        craft = self.outermost
        return craft.sides.enemies_of(craft) if craft.sides else ()

    @cached_property
    def by_key(self) -> dict[str, Part]:
        """Itself, its systems, and all that it carries."""
        return {part.key: part for craft in self.with_carried for part in craft.named.values()}

    @property
    def parts(self) -> tuple[Part, ...]:
        """With the loss of each stat that has been reduced."""
        return *self.built_in, *(loss for loss in self.losses if loss.fields["step"])

    def style(self, name: str) -> Style:
        if name not in self.styles:
            self.styles[name] = self.rules.style(name)
        return self.styles[name]

    @property
    def state(self) -> dict[str, Value]:
        """Each slot that differs from an undamaged craft's."""
        return {
            slot.part.saved_as(slot.name): slot.part.fields[slot.name]
            for slot in self.written
            if slot.name[0] != CONTEXT and slot.has_changed()
        }

    @state.setter
    def state(self, state: dict[str, Value]) -> None:
        for slot in self.written:
            slot.restart()
        self.written.clear()
        for saved_as, value in state.items():
            part, name = self.slot_named(saved_as)
            part.slots[name].put(value)

    def slot_named(self, saved_as: str) -> tuple[Part, str]:
        """Raises KeyError if the craft has no such slot."""
        lasting = LASTING if saved_as.startswith(LASTING) else ""
        key, _, name = saved_as.removeprefix(LASTING).rpartition(".")
        part = self.outermost.by_key[key]
        if lasting + name not in part.fields or name.startswith(CONTEXT):
            raise KeyError(saved_as)
        return part, lasting + name

    def _fit(self, system: System) -> Part | tuple[Part, ...]:
        key, defaults = self._within(system.name), {name: stat.default for name, stat in system.traits.stats.items()}
        if system.members:
            titles = {
                name: f"{system.title} {name}" if name.isdigit() else titled(f"{name} {system.title.lower()}")
                for name in system.members
            }
            return tuple(Part(self, system, f"{key}.{n}", title, n, defaults) for n, title in titles.items())
        if not system.listed:
            return Part(self, system, key, system.title, system.name, defaults)
        mounts = [stats for stats in self.blueprint.members[system.name] for _ in range(whole(stats.get("count") or 1))]
        names = [str(stats.get("name") or system.title) for stats in mounts]
        total, seen, members = Counter(map(slug, names)), Counter[str](), []
        for name, stats in zip(names, mounts, strict=True):
            seen[slug(name)] += 1
            title = f"{name} {seen[slug(name)]}" if total[slug(name)] > 1 else name
            # Keyed by name, so that damage stays with a mount when the file's list is reordered.
            members.append(Part(self, system, f"{key}.{slug(name)}#{seen[slug(name)]}", title, slug(title), stats))
        return tuple(members)
