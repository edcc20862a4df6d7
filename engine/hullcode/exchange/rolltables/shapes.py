"""The ways in which books lay a table out, each brought to one shape: the rolls, and then what they give."""

import re
from collections.abc import Iterator
from itertools import pairwise

from hullcode.dice.code import Dice
from hullcode.exchange.rolltables.grids import Cells, dice_in, number_key
from hullcode.records import Record
from hullcode.rules.model.keys import Key, key_of, settle
from hullcode.words import plain

_LOW = re.compile(r"(?i)(\w+[ _])?(from|min(imum)?|low(er)?|start)([ _]\w+)?")
_HIGH = re.compile(r"(?i)(\w+[ _])?(to|max(imum)?|high(er)?|upper|end)([ _]\w+)?")
_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)
_NO_ROLL = ("", "-", "--", "n/a")


class Part(Record):
    head: list[str]
    body: list[Cells]
    doubts: tuple[str, ...] = ()
    name: str = ""  # among those that share their results

    def column(self, n: int) -> list[str]:
        return [row.cells[n] for row in self.body]


def heads_ends(cells: list[str]) -> bool:
    return any(map(_LOW.fullmatch, cells)) and any(map(_HIGH.fullmatch, cells))


def upright(rows: list[Cells]) -> list[Cells]:
    """A table may run across the page, with the rolls above the results."""
    if len(rows) == 2 and len(rows[0].cells) > 2 and all(map(number_key, rows[0].cells[1:])):
        return [Cells(rows[0].line, list(pair)) for pair in zip(rows[0].cells, rows[1].cells, strict=True)]
    return rows


def die_for(cells: list[str]) -> int:
    """The sides of the die whose every face these cells cover once; 0 if there is none."""
    keys = [number_key(cell) for cell in cells if plain(cell).lower() not in _NO_ROLL]
    if not keys or not all(keys):
        return 0
    hundred = (Dice(1, 0, 100),) if re.search(r"\b00\b", " ".join(cells[-20:])) else ()
    spans = sorted(span for key in keys if key for span in settle(key, hundred).spans)
    whole = spans[0][0] == 1 and all(a[1] + 1 == b[0] for a, b in pairwise(spans))
    return int(spans[-1][1]) if whole and spans[-1][1] in _SIDES else 0


def with_one_roll_column(part: Part) -> Part:
    return _crossed(part) or _two_dice(part) or _two_ends(part) or _named_rolls(part) or part


def _two_ends(part: Part) -> Part | None:
    """`From` and `To`, by those names or because each row starts where the last one ended."""
    low, high = (next((n for n, cell in enumerate(part.head) if end.fullmatch(cell)), -1) for end in (_LOW, _HIGH))
    named = (
        min(low, high) >= 0
        and any(map(number_key, part.column(low)))
        and not any(dice_in(cell, whole=True) for cell in part.head)
    )
    if not named:
        low, high = 0, 1
        if len(part.head) < 3 or dice_in(part.head[1]) or not _adjoin(part.column(0), part.column(1)):
            return None
    others = [n for n in range(len(part.head)) if n not in (low, high)]
    body = [
        Cells(line, [" to ".join(_whole(cells[n]) for n in (low, high) if cells[n]), *(cells[n] for n in others)])
        for line, cells in part.body
    ]
    return Part([dice_in(part.head[low]) or "Roll", *(part.head[n] for n in others)], body)


def _named_rolls(part: Part) -> Part | None:
    """A roll and a name may share the first cell, as in `2-3 Rest`."""
    found = [re.fullmatch(r"([0-9]+(?: ?[-–] ?[0-9]+)?)[.:)]? (?:[-–] )?([^\W\d].*)", cell) for cell in part.column(0)]
    halves = [list(each.groups()) for each in found if each]
    if len(halves) < len(found) or len(halves) < 2 or not die_for([roll for roll, _ in halves]):
        return None
    body = [Cells(line, [*first, *cells[1:]]) for first, (line, cells) in zip(halves, part.body, strict=True)]
    return Part([dice_in(part.head[0]) or "Roll", *part.head], body)


def _whole(cell: str) -> str:
    return re.sub(r"\.0+$", "", cell)


def _adjoin(lows: list[str], highs: list[str]) -> bool:
    pairs = [(_whole(low), _whole(high or low)) for low, high in zip(lows, highs, strict=True)]
    if len(pairs) < 2 or not all(re.fullmatch(r"-?[0-9]{1,9}", end) for pair in pairs for end in pair):
        return False
    return all(int(a[1]) + 1 == int(b[0]) > int(a[0]) for a, b in pairwise(pairs)) and any(a != b for a, b in pairs)


def _two_dice(part: Part) -> Part | None:
    """The first die picks a group of rows, and the second a row in it."""
    if len(part.head) < 3 or not part.body or not all(map(number_key, part.column(1))):
        return None
    groups: dict[str, list[Cells]] = {}
    first = ""
    for row in part.body:
        first = row.cells[0] or first
        groups.setdefault(first, []).append(row)
    sides = {die_for([row.cells[1] for row in rows]) for rows in groups.values()}
    if len(groups) < 2 or len(sides) > 1 or 0 in sides or not (outer := die_for(list(groups))):
        return None
    body = [Cells(line, [f"{key};{cells[1]}", *cells[2:]]) for key, rows in groups.items() for line, cells in rows]
    return Part([f"d{outer};d{sides.pop()}", *part.head[2:]], body)


def _crossed(part: Part) -> Part | None:
    """One die picks the row, and a second the column."""
    if len(part.head) < 3 or not all(part.head[1:]) or not (across := die_for(part.head[1:])):
        return None
    rolls = [re.sub(r"^([1-9])[0x_]$", r"\1", cell) if "66" in part.head[0] else cell for cell in part.column(0)]
    if not (down := die_for(rolls)):
        return part._replace(doubts=("its columns have numbers; if a second die picks one, roll that yourself",))
    body = [
        Cells(line, [f"{roll};{key}", cell])
        for roll, (line, cells) in zip(rolls, part.body, strict=True)
        for key, cell in zip(part.head[1:], cells[1:], strict=True)
    ]
    return Part([f"d{down};d{across}", ""], body, (f"a second die, a d{across}, was taken to pick the column",))


def sharing_results(part: Part, keyed: list[int]) -> list[Part]:
    """Several columns of rolls for one list of results, as for each terrain, are a table each."""
    sides = {n: die_for(part.column(n)) for n in keyed if part.head[n]}
    rolls = [n for n in sides if sides[n] and (dice_in(part.head[n]) or len(part.body) < sides[n] > 4)]
    others = [n for n in range(len(part.head)) if n not in rolls]
    if len(rolls) < 2 or not others or rolls != list(range(rolls[0], rolls[-1] + 1)):
        return []
    named = next(filter(None, (dice_in(part.head[n]) for n in others)), "")
    return [
        Part(
            [dice_in(part.head[n]) or named, *(part.head[other] for other in others)],
            [
                Cells(line, [cells[n], *(cells[other] for other in others)])
                for line, cells in part.body
                if plain(cells[n]).lower() not in _NO_ROLL
            ],
            name=part.head[n],
        )
        for n in rolls
    ]


def side_by_side(part: Part, first: int, keyed: list[int]) -> Iterator[Part]:
    """Each table, with its rolls first. One that goes on beside itself is put back together."""
    head, body = part.head, part.body

    def covered(n: int) -> Key:
        return key_of(span for cell in part.column(n) if (key := number_key(cell)) for span in key.spans)

    starts = [first]
    for n in keyed if first == 0 else ():
        goes_on = bool(covered(n)) and not covered(n).within(covered(0))
        own_dice = dice_in(head[n], whole=True) or (dice_in(head[n]) and die_for(part.column(n)))
        again = own_dice or (head[n] == head[0] and (head[0] or goes_on))
        if (again or (goes_on and not head[n])) and starts[-1] + 1 < n < len(head) - 1:
            starts.append(n)
    places = [list(range(a, b)) for a, b in pairwise([*starts, len(head)])]
    places[0] += range(first)
    cut = [[Cells(line, kept) for line, cells in body if any(kept := [cells[n] for n in each])] for each in places]
    if len({len(each) for each in places}) == 1 and not any(covered(n).within(covered(first)) for n in starts[1:]):
        yield part._replace(head=[head[n] for n in places[0]], body=[row for rows in cut for row in rows])
    else:
        yield from (Part([head[n] for n in each], rows) for each, rows in zip(places, cut, strict=True))
