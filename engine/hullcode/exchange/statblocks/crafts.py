"""The fields of one block as the content of a craft's file."""

import re
from collections.abc import Iterable
from typing import Any

from hullcode import limits
from hullcode.errors import HullcodeError, unknown
from hullcode.exchange.drafts import Noted
from hullcode.exchange.statblocks.arcs import strange_word
from hullcode.exchange.statblocks.counts import counted
from hullcode.exchange.statblocks.fields import Field
from hullcode.exchange.statblocks.labels import by_label, folded, is_vital, is_word_stat, key_for, says, sharing_labels
from hullcode.exchange.statblocks.mounts import Mount
from hullcode.exchange.statblocks.remarks import mount_remarks, shared_out, unpacked
from hullcode.exchange.statblocks.series import read_series
from hullcode.exchange.statblocks.sizes import read_size, sizes_of
from hullcode.exchange.statblocks.stats import DIE_CODE, Reading, read_printed
from hullcode.records import Record
from hullcode.rules.model.definitions import CraftType, Rules, System
from hullcode.rules.model.settings import Setting
from hullcode.words import slug, spoken

_BARE_DICE = re.compile(r"(?i)\+[12]|(?!\+?0d$)\+?[0-9Il]{1,3} ?d6?(?: ?[+-] ?[0-9]{1,2})?(?: \([^()]*\))?")
_FAR = 200  # a longer range on the main type of craft is likelier to be in meters than in its own units


class Block(Record):
    name: str
    content: dict[str, Any]  # the keys of its file, after the name; empty when it cannot be used
    doubts: list[str]


def kinds_for(rules: Rules, type: str) -> list[CraftType]:
    """The types that a craft may be taken for, the likeliest first."""
    if type and slug(type) not in rules.types:
        raise HullcodeError(unknown("craft type", type, rules.types))
    kinds = [rules.types[slug(type)]] if type else rules.types.values()
    return sorted(kinds, key=lambda kind: kind.name != rules.main_type)


def read_craft(name: str, own: list[Field], mounts: list[Mount], rules: Rules, kinds: list[CraftType]) -> Block:
    fits = [_Reader(rules, kind).fit(own, bool(mounts)) for kind in kinds]
    reader = _Reader(rules, kind := kinds[fits.index(max(fits))])
    if alike := [
        other.name for other, fit in zip(kinds, fits, strict=True) if other is not kind and fit[0] == max(fits)[0]
    ]:
        reader.doubts.append(f"taken as a {spoken(kind.name)}, though it could be of type {spoken(' or '.join(alike))}")
    stats = reader.stats(own, kind.traits.stats.values(), reader.doubts)
    for stat in kind.traits.stats.values():
        if key_for(stat) not in stats and stat.needed:
            return Block(name, {}, [f"left out, because no {(stat.labels or [stat.name])[0]} could be read"])
        if key_for(stat) not in stats and stat.labels and stat.type in kind.tracks:
            reader.doubts.append(f"no {spoken(key_for(stat))} was read, so it is {spoken(str(stat.default))}")
        elif _is_peculiar(stat, kind, rules) and not any(f.value and f.label in by_label([stat]) for f in own):
            reader.doubts.append(f"no {spoken(key_for(stat))} was read")
    if len(mounts) > limits.MEMBERS:
        return Block(name, {}, [f"left out, because it has more than the limit of {limits.MEMBERS:,} mounts"])
    return Block(name, {"type": kind.name} | stats | reader.listed(mounts), reader.doubts)


def _is_peculiar(stat: Setting, kind: CraftType, rules: Rules) -> bool:
    """A number that books print for this type of craft and no other, such as its kind of speed."""
    others = (other for other in rules.types.values() if other is not kind)
    printed = (label for other in others for label in by_label(other.traits.stats.values()))
    return stat.type == "number" and bool(stat.labels) and by_label([stat]).keys().isdisjoint(printed)


class _Reader:
    def __init__(self, rules: Rules, kind: CraftType) -> None:
        self.rules, self.kind, self.doubts = rules, kind, list[str]()

    def fit(self, own: list[Field], armed: bool) -> tuple[int, int, int]:
        """How much of the block the type has a place for, how near its usual size this is, and how little it misses."""
        stats, distance = by_label(self.kind.traits.stats.values()), 0
        given = {stats[field.label].name: field for field in reversed(own) if field.label in stats}
        for name, field in given.items():
            stat = self.kind.traits.stats[name]
            if stat.default in (sizes := list(sizes_of(stat, self.kind, self.rules))):
                word = slug(self._read(field.value, stat).value)
                distance += abs(sizes.index(word) - sizes.index(str(stat.default))) if word in sizes else 0
        lists = armed and any(system.listed for system in self.kind.systems.values())
        return len(given) + lists, -distance, -len({stat.name for stat in stats.values()})

    def _read(self, text: str, stat: Setting, known: Iterable[str] = ()) -> Reading:
        sizes = sizes_of(stat, self.kind, self.rules)
        return read_size(text, stat, sizes) if sizes else read_printed(text, stat, self.kind.tracks, known)

    def stats(
        self, fields: list[Field], wanted: Iterable[Setting], doubts: list[str], known: Iterable[str] = ()
    ) -> dict[str, Any]:
        """Remarks made only of `known` words are read elsewhere, and raise no doubt."""
        stats, read = by_label(wanted := list(wanted)), dict[str, Any]()
        series, fields = sharing_labels(wanted), [part for whole in fields for part in unpacked(whole, wanted)]
        for field in (field for field in fields if field.label not in series):
            stat = stats.get(field.label)
            if not stat or key_for(stat) in read:
                again = stat and field.inline and read[key_for(stat)] == field.value
                if _BARE_DICE.fullmatch(field.value) and not again:
                    why = "it is given twice" if stat else "no stat goes by that name"
                    doubts.append(f"{field.quoted} was left out: {why}")
            elif shares := shared_out(field, stat, self.kind):
                total, layout = shares
                read |= {key_for(stat): Noted(total, field.value[:120])} | layout
                doubts.append(f"{field.quoted} was read as {key_for(stat)} {total} in all")
            else:
                read |= self._stat(field, stat, doubts, known)
        return read | self._series(fields, series, doubts)

    def _stat(self, field: Field, stat: Setting, doubts: list[str], known: Iterable[str]) -> dict[str, Any]:
        value, sure, whole = self._read(field.value, stat, known)
        misspelt = field.guessed and folded(field.typed.replace("-", "")) not in field.label
        if not sure or (value and misspelt):
            doubts.append(
                f"{field.quoted} " + (f"was read as {key_for(stat)} {value}" if value else "could not be read")
            )
        elif word := strange_word(value, stat, self.kind):
            doubts.append(f'{field.quoted} was kept as it is, but "{word[:40]}" is no {spoken(stat.name)}')
        return {key_for(stat): value if whole else Noted(value, field.value[:120])} if value else {}

    def _series(self, fields: list[Field], series: dict[str, list[Setting]], doubts: list[str]) -> dict[str, str]:
        """From the field whose label comes first in the rules."""
        given = [field for label in series for field in fields if field.label == label and field.value]
        if not given:
            return {}
        field, keys = given[0], [key_for(stat) for stat in series[given[0].label]]
        figures, sure = read_series(field.value, len(keys))
        read = {key: figure for key, figure in zip(keys, figures, strict=False) if figure}
        usual = field.label == next(iter(series)) or self.kind.name != self.rules.main_type or len(keys) == 2
        if not sure or not (usual or all(float(figure) <= _FAR for figure in read.values())):
            as_read = ", ".join(f"{key} {figure}" for key, figure in read.items())
            doubts.append(f"{field.quoted} " + (f"was read as {as_read}" if read else "could not be read"))
        return read

    def listed(self, mounts: list[Mount]) -> dict[str, Any]:
        systems = [system for system in self.kind.systems.values() if system.listed]
        lists: dict[str, Any] = {}
        for mount in mounts:
            given = {field.label for field in mount.fields}
            fitting = (system for system in systems if set(by_label(system.traits.stats.values())))
            system = max(fitting, key=lambda each: len(given & set(by_label(each.traits.stats.values()))), default=None)
            if system:
                lists.setdefault(system.listed, []).extend(self._mount(mount, system))
            else:
                self.doubts.append(f'"{mount.name}" was left out: a {spoken(self.kind.name)} has no place for it')
        series = {label for system in systems for label in sharing_labels(system.traits.stats.values())}
        unranged = [mount.name for mount in mounts if not any(field.label in series for field in mount.fields)]
        self.doubts += [f"{name}: no range is given" for name in unranged if len(unranged) < len(mounts)]
        for entries in lists.values():
            over = sum(int(entry.get("count", 1)) for entry in entries) - limits.MEMBERS
            for entry in sorted(entries, key=lambda entry: -int(entry.get("count", 1))):
                if over > 0 and "count" in entry:
                    over -= int(entry["count"]) - 1
                    entry["name"] = f"{entry.pop('count')} {entry['name']}"
                    why = f"the limit is {limits.MEMBERS:,} in all"
                    self.doubts.append(f'"{entry["name"]}" was taken as one mount, since {why}')
        return lists

    def _mount(self, mount: Mount, system: System) -> list[dict[str, Any]]:
        """An entry for each arc that its guns are shared among."""
        name, declared = mount.name.strip(" :-.") or system.title, system.traits.stats.values()
        found = [] if mount.name and mount.sure else ["its name is uncertain, and it may not be a mount"]
        wanted = [stat for stat in declared if stat.labels and not is_word_stat(stat)]
        fields = mount_remarks(name, mount.fields, wanted, self.kind, found)
        flags = _flags(name, fields, system)
        known = [label for stat in declared if key_for(stat) in flags or stat.name == "count" for label in stat.labels]
        stats = self.stats(fields, wanted, found, known)
        given = {field.label for field in fields}
        missing = [stat for stat in wanted if is_vital(stat) and not given & set(by_label([stat]))]
        found += [f"no {spoken(key_for(stat))} is given" for stat in missing]
        self.doubts += [f"{name}: {doubt}" for doubt in found]
        return counted(name, stats | flags, system, self.doubts)


def _flags(name: str, fields: list[Field], system: System) -> dict[str, str]:
    """The yes-or-no stats that one of their words turns on, in the name or beside the dice."""
    said = "; ".join([name, *(f"{f.typed} {f.value}" for f in fields if f.label and DIE_CODE.match(f.value))])
    return {key_for(stat): "yes" for stat in system.traits.stats.values() if stat.type == "yes/no" and says(said, stat)}
