"""The lines of pasted text, and which of them start a row with a roll."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from hullcode import limits
from hullcode.dice.code import read_handful
from hullcode.exchange.drafts import one_line
from hullcode.exchange.rolltables.grids import all_dice, number_key
from hullcode.exchange.rolltables.markup import inline
from hullcode.records import Record
from hullcode.rules.model.keys import Key
from hullcode.rules.model.spans import possible
from hullcode.words import plain

_SPAN = r"[0-9]{1,5}(?:(?: ?-+ ?| to )[0-9]{1,5}(?![0-9]|[dD][0-9]*\b))?"
_OPEN = r" ?\+(?![0-9])| (?:or|and) (?:less|lower|below|under|more|higher|above|over|up)\b|-(?= )"
_ROLL = re.compile(
    rf"(?:[-*•] )?[(\[#]?(?P<key>(?:[<>]=? ?|[≤≥+-])?{_SPAN}(?:(?:, ?| or | ?& ?| and ){_SPAN}){{0,20}}(?:{_OPEN}|%)?)"
    r"(?:(?P<mark>(?:[.:)\]]+| ?[-=:])(?![0-9])|:) ?| |$|(?P<joined>)(?=[A-Z\"]|[a-z]{3})(?!D(?![a-z])))"
)
_INNER_ROLL = re.compile(rf"(?<![^\s;\[])({_SPAN})(?:[.:)] |:(?![0-9])| (?=[A-Z]))")
_LAST_ROLL = re.compile(r"(?m)^(?:[-*•] )?(.*\S) \(?([0-9]{1,3}(?: ?[-–] ?[0-9]{1,3})?)\)? *$")
_LAST_CHANCE = re.compile(r"(?m)^(?:[-*•] )?([^\W\d][^\t|\n]*) \(?([0-9]{1,2})%\)? *$")
_WEIGHTED = re.compile(r"(?mi)^weight [^\t\n]*(?:\n[0-9]+ [^\t\n]*){2,}")
_ITEM = re.compile(r" {0,3}([-*•]|1\.) (?![0-9]+(?: ?[-–] ?[0-9]+)?[.:) ] ?[^a-z])")
_INNER_ROWS = 30  # the most in a table within a row


class Line(Record):
    number: int
    text: str  # after its roll, if it has one, with tabs between its cells
    apart: bool  # a blank line or a heading's mark stands before it
    roll: str = ""
    key: Key | None = None
    mark: str = ""  # between the two

    @property
    def plain(self) -> bool:
        """Only a space follows its number, as in a sentence."""
        return self.roll.lstrip("+").isdecimal() and not self.mark

    def as_text(self) -> "Line":
        return Line(self.number, f"{self.roll}{self.mark} {self.text}".strip(), self.apart)


def lines_of(page: str) -> list[Line]:
    """If no rolls start its lines, they are looked for within the lines, and then at their ends."""
    chances = [int(chance) for _, chance in _LAST_CHANCE.findall(page)]
    if sum(chances) in (99, 100, 101) and len(re.findall(r"(?m)^[^\w\n]*[0-9]", page)) < 2:
        page = _LAST_CHANCE.sub(r"\2%\t\1", page)
    for rearranged in (str, _broken_at_rolls, _rolls_first):
        lines = list(_lines(rearranged(page)))
        if sum(bool(line.key) for line in lines) > 1:
            break
    return _without_inner_tables(_without_false_rolls(_without_false_ranges(lines)))


def with_weights_parted(page: str) -> str:
    """The numbers under a head of `Weight` are cells, and not rolls."""
    return _WEIGHTED.sub(lambda table: re.sub(r"(?m)^(\S+) ", r"\1\t", table[0]), page)


def _lines(page: str) -> Iterator[Line]:
    apart, margin = True, None
    for number, raw in enumerate(_numbered(page.split("\n")), 1):
        clean = inline if re.search(r"\*\*|\]\(|~~|`|\\\.", raw) and len(raw) <= limits.TEXT else one_line
        text = "\t".join(map(clean, re.split(r"\t| \| ", raw.strip(" \t|"))))
        if not re.search(r"[^\W_]", text):
            apart = True
            continue
        line, indent = _line(number, text, apart), len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip())
        indent += 2 * text.startswith(("- ", "* ", "• "))
        if line.mark and not apart and margin is not None and indent > margin + 1:
            line = Line(number, text, apart)  # a list within a row
        margin = indent if line.key else margin if indent else None
        yield line
        apart = False


def _line(number: int, text: str, apart: bool) -> Line:
    first, _, others = text.partition("\t")
    if others and (key := number_key(first)):
        return Line(number, others, apart, first, key, ":")
    found = _ROLL.match(plain(text).replace("\t", " "))
    roll, rest = (re.sub(r"(?<=[0-9])-$", "", found["key"]), text[found.end() :]) if found else ("", "")
    if (less := re.fullmatch(r"([0-9]+) -([0-9]+)", roll)) and 0 < int(less[2]) <= int(less[1]):  # `4 -1 to hit`
        roll, rest = less[1], text[text.index(less[1]) + len(less[1]) + 1 :]
    if not (found and (key := number_key(roll))):
        return Line(number, text, apart or text.startswith("#"))
    if found["joined"] is not None:  # the cells have lost what parted them
        rest = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", rest)
    return Line(number, rest, apart, roll, key, found["mark"] or "")


def _broken_at_rolls(page: str) -> str:
    """A whole table may run on in one line, where each roll follows the last."""
    return "\n".join(piece for line in re.split(r"\n| {3,}", page) for piece in _pieces(line))


def _pieces(line: str) -> list[str]:
    rolls: list[re.Match[str]] = []
    for found in _INNER_ROLL.finditer(plain(line[: limits.TEXT])):
        if rolls and follows(number_key(rolls[-1][1]), number_key(found[1])):
            rolls.append(found)
        elif len(rolls) < 2:
            rolls = [found]
    starts = [0, *(found.start() for found in rolls), len(line)] if len(rolls) > 2 else [0, len(line)]
    pieces = [line[a:b].rstrip(" ;,") for a, b in pairwise(starts)]
    if len(pieces) > 1 and pieces[0].endswith("["):
        pieces[0], pieces[-1] = pieces[0][:-1].removesuffix(" on "), pieces[-1].removesuffix("]")
    return pieces


def beside(rows: list[Line]) -> list[Line]:
    """The rows of a table that a page prints in several columns, as `1 Red 4 Green`, one column after another."""
    left, right = list[Line](), list[Line]()
    for row in rows:
        last = (right or rows)[-1].key
        rolls = _INNER_ROLL.finditer(plain(row.text[: limits.TEXT]))
        if not (found := next((each for each in rolls if _comes_next(last, number_key(each[1]))), None)):
            break
        left.append(row._replace(text=row.text[: found.start()].strip()))
        right.append(row._replace(text=row.text[found.end() :], roll=found[1], key=number_key(found[1])))
    if len(right) < max(2, len(rows) - 2) or not all(row.text for row in left):
        return rows
    return [*left, *rows[len(left) :], *(beside(right) if len(rows[0].text) < 300 else right)]


def _rolls_first(page: str) -> str:
    keys = [number_key(roll) for _, roll in _LAST_ROLL.findall(page)]
    in_turn = len(keys) > 2 and all(_comes_next(one, other) for one, other in pairwise(keys))
    return _LAST_ROLL.sub(r"\2\t\1", page) if in_turn else page


def _numbered(lines: list[str]) -> Iterator[str]:
    """A list gets its numbers if the text above names dice with a total for each item."""
    above = ""
    for kind, group in groupby(lines, _kind_of):
        run = list(group)
        if kind == "item" and (totals := _totals(above, len(run))):
            yield from (f"{n}. {line.lstrip().partition(' ')[2]}" for n, line in zip(totals, run, strict=True))
        elif kind == "text" and _is_bare_list(run):
            totals = _totals(above, len(run)) or _totals(run[0], len(run) - 1)
            start = len(run) - len(totals)
            yield from [*run[:start], *(f"{n}. {line}" for n, line in zip(totals, run[start:], strict=True))]
        else:
            yield from run
        above = above if kind == "blank" else " ".join(run[-2:])


def _is_bare_list(lines: list[str]) -> bool:
    """A browser leaves a list's numbers behind when it is copied."""
    counted = [bool(re.match(r"\W*[0-9]", line)) for line in lines]
    wrapped = any(line.lstrip()[0].islower() for line in lines[1:])
    return len(lines) > 3 and not wrapped and not any(counted[1:3]) and sum(counted[1:]) <= len(lines) / 4


def _kind_of(line: str) -> str:
    return "item" if _ITEM.match(line) else "text" if line.strip() else "blank"


def _totals(text: str, count: int) -> list[int]:
    """Those of any dice in the text that have this many. A die code such as 4D is more likely a stat."""
    for roll in all_dice(text):
        spans = possible(read_handful(roll))
        if roll[-1] not in "dD" and sum(high - low + 1 for low, high in spans) == count:
            return [total for low, high in spans for total in range(int(low), int(high) + 1)]
    return []


def _ends(key: Key) -> tuple[float, float]:
    low, high = key.spans[0][0], key.spans[-1][1]
    if high == 0 and key.label.endswith("00"):
        return low or 100, 100
    return (low, 10) if high == 0 < low else (min(low, high), max(low, high))


def _comes_next(one: Key | None, other: Key | None) -> bool:
    if not one or not other:
        return False
    high, low = _ends(one)[1], _ends(other)[0]
    return low == high + 1 or (high % 10 == 6 and low == high + 5 and high > 10) or (high, low) == (9, 0)


def follows(one: Key | None, other: Key | None) -> bool:
    """A table may also count down."""
    return _comes_next(one, other) or _comes_next(other, one)


def _without_false_ranges(lines: list[Line]) -> list[Line]:
    """Among rows such as `5 - A hat`, `6 - 100 nails` is no range."""
    places = [n for n, line in enumerate(lines) if line.key]
    for at, n in enumerate(places):
        line, around = lines[n], (lines[other] for other in places[max(0, at - 3) : at + 4])
        ends = re.fullmatch("([0-9]+) - ([0-9]+)", line.roll) if line.text and not line.mark else None
        if ends and any(other.mark == " -" and other.roll.isdecimal() for other in around):
            lines[n] = Line(line.number, f"{ends[2]} {line.text}", line.apart, ends[1], number_key(ends[1]), " -")
    return lines


def _without_false_rolls(lines: list[Line]) -> list[Line]:
    """A wrapped line may start with a number too, as in `3 rounds`, and so may a heading or a page's foot."""
    places = [n for n, line in enumerate(lines) if line.key]
    last: Key | None = None
    rising = False
    for n, ahead in zip(places, [*places[1:], 0], strict=False):
        line, coming = lines[n], lines[ahead].key if ahead else None
        goes_on, leads = (_comes_next if rising else follows)(last, line.key), follows(line.key, coming)
        starts = not last or goes_on or (leads and not follows(last, coming))
        in_sentence = line.plain and not line.text[:1].isupper()
        skipped = line.plain and _comes_next(last, coming) and not (goes_on and not in_sentence) and not leads
        stands_apart = n == 0 or line.apart or not lines[n - 1].key
        heads = stands_apart and not goes_on and _heads_a_table(line, lines[n + 1 : ahead + 1])
        if (in_sentence and not starts) or skipped or heads:
            lines[n] = line.as_text()
        else:
            last, rising = line.key, _comes_next(last, line.key)
    return lines


def _heads_a_table(line: Line, following: list[Line]) -> bool:
    """`2: Allies`, above rows that start again from 1."""
    parted = len(following) > 1 or any(other.apart for other in following) or (line.apart and line.plain)
    first = following[-1].key if following else None
    return bool(parted and first and line.key and _ends(first)[0] == 1 <= _ends(line.key)[0] and "%" not in line.roll)


def _without_inner_tables(lines: list[Line]) -> list[Line]:
    """Rows that break into a table, which then goes on, belong to the text of the row above them."""
    places = [n for n, line in enumerate(lines) if line.key]
    keys, at = [lines[n].key for n in places], 1
    while at < len(keys):
        if not _comes_next(keys[at - 1], keys[at]) and (key := keys[at]) and _ends(key)[0] == 1:
            ahead = range(at + 1, min(at + _INNER_ROWS, len(keys)))
            end = next((n for n in ahead if not _comes_next(keys[n - 1], keys[n])), 0)
            if end > at + 1 and _comes_next(keys[at - 1], keys[end]):
                for n in places[at:end]:
                    lines[n] = lines[n].as_text()
                at = end
        at += 1
    return lines
