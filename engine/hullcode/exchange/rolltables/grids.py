"""Rows of cells, out of CSV, and back into CSV and Markdown."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from hullcode.dice.code import read_handful
from hullcode.errors import HullcodeError
from hullcode.exchange.drafts import one_line
from hullcode.records import Record
from hullcode.rules.model.keys import Key, read_key
from hullcode.words import plain

DICE = re.compile(r"(?i)(?<![\w+])[0-9]*d(?:[0-9]+|%|(?<=[0-9]d))(?: ?[+-] ?(?:[0-9]*d[0-9]*|[0-9]+))*(?!\w)")
TITLE = 80  # characters; a longer line is prose
_LIVE = r"(?=')|[=+@-]|[0-9]+[-/][0-9]"  # a spreadsheet makes formulas and dates of these


class Cells(Record):
    line: int
    cells: list[str]


class Grid(Record):
    title: str
    rows: list[Cells]
    about: str = ""
    lead: str = ""  # the text before it, which may name its dice
    id: str = ""  # what links call it
    doubts: tuple[str, ...] = ()


def number_key(cell: str) -> Key | None:
    """The cell as a range of numbers, if it is one."""
    if len(cell) > 200 or not re.search("[0-9]", cell):
        return None
    bare = re.sub(r"(?<=[0-9])(?:[.:)%]|\.0+|[*†‡⁰¹²³⁴-⁹]+|\[\w\])$|(?<=[0-9]-)-$", "", cell)
    try:
        key = read_key(re.sub(r"(?<=[0-9]) ?(?:&|and) ?(?=[0-9])", ", ", bare))
    except HullcodeError:
        return None
    return None if key.words or key.dice else key


def dice_in(text: str, whole: bool = False) -> str:
    found = (DICE.fullmatch if whole else DICE.search)(plain(text[:200]))
    with suppress(HullcodeError):
        return found[0] if found and read_handful(found[0]) else ""
    return ""


def all_dice(lead: str) -> list[str]:
    """Those that the text before a table names, the nearest first."""
    return [roll for roll in reversed(DICE.findall(plain(lead[-800:]))[-8:]) if dice_in(roll)]


def _numbered_rows(rows: list[Cells]) -> tuple[int, int]:
    """How many of the first rows have a number at one end and something beside it, and how many have two cells."""
    filled = [cells for _, row in rows[:200] if len(cells := list(filter(None, row))) > 1]
    return sum(any(map(number_key, (cells[0], cells[-1]))) for cells in filled), len(filled)


def delimited_rows(text: str) -> list[Cells]:
    """Cells are parted by whichever mark makes the most rows start with a number."""
    text = re.sub(r"\Asep=.\n", "\n", text)
    return max((_delimited(text, mark) for mark in "\t;|,"), key=_numbered_rows)


def _delimited(text: str, mark: str) -> list[Cells]:
    reader, rows, line = csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True), [], 1
    try:
        for row in reader:
            if reader.line_num > line and text.count('"') % 2:
                raise HullcodeError('a cell that starts with " here never ends; add its closing "', ("", line, 1))
            rows.append(Cells(line, [_unguarded(one_line(cell)) for cell in row]))
            line = reader.line_num + 1
    except csv.Error:
        return []
    return rows


def _unguarded(cell: str) -> str:
    """Without what keeps a spreadsheet from reading it as a formula or a date."""
    return re.sub(f"""^'(?={_LIVE})|^="([^"]*)"$""", r"\1", cell)


def stacked(rows: list[Cells]) -> Iterator[Grid]:
    """A line of one cell above a table is its title. A blank line and then words start another table."""
    said, found, gap = list[str](), list[Cells](), False
    wide = any(sum(map(bool, row.cells)) > 1 for row in rows)
    for row in rows:
        filled = [cell for cell in row.cells if cell]
        if not filled:
            gap = True
            continue
        if gap and wide and found and not number_key(filled[0]):
            ended = len(found) > 1 and any(map(number_key, found[-1].cells))
            if ended or (len(filled) > 1 and dice_in(filled[0], whole=True)):
                yield _titled(said, found)
                said, found = [], []
        if wide and not found and len(filled) == 1 and not number_key(filled[0]):
            said.append(filled[0].lstrip("# "))
        else:
            found.append(row)
        gap = False
    if found:
        yield _titled(said, found)


def _titled(said: list[str], rows: list[Cells]) -> Grid:
    return Grid(next((line for line in said if len(line) < TITLE), ""), rows, lead=" ".join(said[-3:]))


def csv_text(rows: Iterable[Sequence[str]]) -> str:
    """With an apostrophe before each cell that a spreadsheet would not leave as text."""
    text = io.StringIO()
    csv.writer(text).writerows([[f"'{cell}" if re.match(_LIVE, cell) else cell for cell in row] for row in rows])
    return text.getvalue()


def as_csv(grid: Grid) -> str:
    return csv_text([[grid.title], *(row.cells for row in grid.rows)])


def escaped(text: str) -> str:
    """Text that Markdown, Obsidian's included, shows as it is."""
    return re.sub(
        r"[\\`*_\[\]<>|&~#$^]|=(?==)|%(?=%)|(?<=^)[-+=](?= |$|[-=])|(?<=^[0-9])[.)](?= )", r"\\\g<0>", one_line(text)
    )


def as_markdown(grid: Grid) -> str:
    head, *body = [f"| {' | '.join(map(escaped, row.cells))} |" for row in grid.rows]
    about = [escaped(grid.about), ""] if grid.about else []
    return "\n".join([f"## {escaped(grid.title)}", "", *about, head, "|" + "---|" * len(grid.rows[0].cells), *body, ""])
