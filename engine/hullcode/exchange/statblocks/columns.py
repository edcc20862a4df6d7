"""A PDF's text often has a page's columns out of order, which parts a craft from its last lines."""

from itertools import takewhile

from hullcode.exchange.statblocks.fields import Field
from hullcode.exchange.statblocks.labels import NAMES, Labels
from hullcode.exchange.statblocks.mounts import Parts
from hullcode.records import Record

_NEAR = (1, -1, 2, -2, 3, -3)  # where the rest of a craft may be, counted in blocks


class Piece(Record):
    fields: list[Field]
    first: bool  # on the page
    doubts: tuple[str, ...] = ()


def rejoined(pieces: list[Piece], labels: Labels) -> list[Piece]:
    """A named craft that breaks off takes the nearest nameless piece that has the stats it lacks, and no others."""
    kept = dict(enumerate(pieces))
    given = [_given(piece.fields, labels) for piece in pieces]
    own = labels.craft - labels.member | labels.needed | set(NAMES)
    for n, head in enumerate(pieces):
        if NAMES[0] not in given[n] or given[n] & labels.needed:
            continue
        tails = (n + step for step in _NEAR if n + step in kept and given[n + step] & labels.needed)
        found = next((m for m in tails if not given[m] & (given[n] & own | set(NAMES))), None)
        if found is not None and not _is_titled(pieces[found].fields):
            tail = kept.pop(found).fields
            start = next(m for m, field in enumerate(tail) if field.label)
            doubt = f"its lines from {tail[start].quoted} on stand elsewhere in the text, and may be another craft's"
            kept[n] = Piece(head.fields + tail[start:], head.first, (doubt,))
    return list(kept.values())


def _given(fields: list[Field], labels: Labels) -> set[str]:
    """The labels before its mounts, which have crews of their own."""
    own = takewhile(lambda field: field.label not in labels.lists, fields)
    return {field.label for field in own if field.value} | {field.label for field in fields} & labels.needed


def _is_titled(fields: list[Field]) -> bool:
    """It has a heading of its own, and so is a craft."""
    start = next(n for n, field in enumerate(fields) if field.label)
    return any(field.heading for field in fields[:start])


def misplaced(crafts: list[Parts], before: Parts) -> list[list[str]]:
    """For each craft, its doubts about mounts that stand apart, there or beside it. `before` is the text above all."""
    doubts: list[list[str]] = [[] for _ in crafts]
    if crafts and before.headed and before.mounts:
        doubts[0].append(f'"{before.mounts[0].name}" and any mounts after it stand above it, and were left out')
    usually_headed = sum(craft.headed for craft in crafts) > 1
    for n, craft in enumerate(crafts):
        name = craft.adrift
        if usually_headed and not craft.headed and craft.mounts and not craft.mounts[0].bullet:
            name = craft.mounts[0].name
        if name:
            said = f'"{name}" and any mounts after it'
            doubts[n].append(f"{said} stand apart, and may be another craft's")
            for near, where in ((n - 1, "after"), (n + 1, "before")):
                if 0 <= near < len(crafts):
                    doubts[near].append(f"{said} went to the craft {where}, and may be this one's")
    return doubts
