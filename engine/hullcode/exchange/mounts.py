"""The mounts that a stat block lists, each a name followed by its fields."""

import re
from typing import NamedTuple

from hullcode.exchange.fields import Field, Labels, folded, is_word_stat
from hullcode.exchange.printed import DIE_CODE
from hullcode.rules.model import System
from hullcode.rules.settings import BLANKS, Setting

_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_NUMBERS += "thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split()  # noqa: SIM905
_COUNT = re.compile(
    rf"(?i)\(?([0-9][0-9,]{{0,6}}|{'|'.join(_NUMBERS)})\)?(?: ?x)? +(?![cm]m\b)(.+)|(.+?) \(?x ?([0-9]{{1,4}})\)?"
)
_NAME_WORDS = 20


class Mount(NamedTuple):
    name: str
    fields: list[Field]
    sure: bool = True  # that it is a mount, and so named


def part_fields(fields: list[Field], labels: Labels) -> tuple[list[Field], list[Mount], list[str]]:
    """The craft's own fields, its mounts, and the lines among them that may be mounts with no figures."""
    own, mounts, strays = list[Field](), list[Mount](), list[str]()
    names, listing = list[Field](), False
    for field in fields:
        shared = field.label in labels.craft and (not (listing or mounts) or field.label not in labels.member)
        if field.label in labels.lists:
            names, listing = [Field("", "", field.value, bullet=True)] * (field.value.lower() not in BLANKS), True
        elif field.label in labels.member and not shared:
            name = _name_among(names)
            repeats = not mounts or any(other.label == field.label for other in mounts[-1].fields)
            if name and (repeats or name.bullet or mounts[-1].fields[-1].label in labels.vital):
                strays += [e.value for e in names if e.bullet and _may_name(e) and not name.value.startswith(e.value)]
                mounts.append(Mount(name.value, []))
            elif not mounts or (repeats and folded(field.typed) in labels.exact):
                mounts.append(_after(mounts[-1]) if mounts else Mount("", []))
            mounts[-1].fields.append(field)
            names = []
        elif field.label:
            own.append(field)
            names = names if listing else []
        elif field.typed and field.value and not (listing and field.bullet and _COUNT.fullmatch(field.typed)):
            (mounts[-1].fields if mounts and not names else own).append(field)
        else:
            names.append(field._replace(value=f"{field.typed} {field.value}".strip()))
    for name in names if listing else ():
        if not (_may_name(name) and (name.bullet or _COUNT.fullmatch(name.value))):
            break
        strays.append(name.value)
    return own, mounts, strays


def _may_name(field: Field) -> bool:
    """Not prose, nor ranges whose label has lost its colon."""
    words = re.sub(r"\([^()]*\)", "", field.value)
    return len(words.split()) <= _NAME_WORDS and not re.search("[0-9] ?/ ?[0-9.]+ ?/", words)


def _name_among(lines: list[Field]) -> Field | None:
    """The last line before the figures, with the start of the name if it was wrapped."""
    *before, last = [None, *filter(_may_name, lines)]
    start = before[-1] if before else None
    if last and start and _COUNT.fullmatch(start.value) and not (last.bullet or _COUNT.fullmatch(last.value)):
        return start._replace(value=f"{start.value} {last.value}")
    return last


def _after(before: Mount) -> Mount:
    """A mount whose name was taken for the end of the one before: for a field, or for the tail of a value."""
    last = before.fields[-1]
    if not last.label:
        return Mount(f"{last.typed} ({before.fields.pop().value.strip('()')})", [], sure=False)
    if found := re.fullmatch(r"(\S+(?: \([^()]*\))?) (\w.*)", last.value):
        before.fields[-1] = last._replace(value=found[1])
    return Mount(found[2] if found else "", [])


def _says(text: str, stat: Setting) -> bool:
    return any(re.search(rf"(?i)\b{re.escape(label)}\b", text) for label in stat.labels)


def counted(name: str, system: System, doubts: list[str]) -> dict[str, str]:
    """`4 Lasers` is four mounts, unless a word among the labels of `count` makes them one."""
    found, stat = _COUNT.fullmatch(name), system.traits.stats.get("count")
    if not found or not stat:
        return {"name": name}
    typed, rest = (found[1] or found[4]).lower(), found[2] or found[3]
    count = _NUMBERS.index(typed) + 1 if typed in _NUMBERS else int(typed.replace(",", ""))
    joined = next((phrase for phrase in re.split("[(),;]", rest) if _says(phrase, stat)), "")
    if count > 1 and joined:
        if not re.search(r"(?i)\b(can|may|or|not|if|when|in|pairs?|groups?|sets?)\b|[0-9]", joined):
            return {"name": name}
        count //= 2 if re.search(r"(?i)\bpairs?\b", joined) and count % 2 == 0 else 1
        doubts.append(f'"{name}" was taken as {count} mount{"s" * (count > 1)}')
    return {"name": rest} | ({"count": str(count)} if count > 1 else {})


def flagged(mount: Mount, system: System) -> list[Setting]:
    """The yes-or-no stats that one of their words turns on, in the name or beside the dice."""
    said = " ".join(
        [mount.name, *(f"{f.typed} {f.value}" for f in mount.fields if f.label and DIE_CODE.match(f.value))]
    )
    stats = system.traits.stats.values()
    return [stat for stat in stats if is_word_stat(stat) and stat.name != "count" and _says(said, stat)]
