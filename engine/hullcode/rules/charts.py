"""A chart, and how a value finds its row."""

from math import inf
from typing import NamedTuple

from hullcode.dice.code import Dice
from hullcode.errors import HullcodeError, Place, unknown
from hullcode.language.nodes import Block
from hullcode.language.values import Value, number, shown, word
from hullcode.rules.keys import Key, key_of
from hullcode.words import spoken


class Cell(NamedTuple):
    text: str
    at: Place
    value: Value = None


class Row(NamedTuple):
    """In an overlay, `text` and `do` are None when the row leaves them alone."""

    key: Key
    at: Place
    text: str | None
    do: Block | None
    cells: dict[str, Cell]
    overlaid: bool = False

    def reads(self) -> str:
        cells = [
            cell.text if len(self.cells) == 1 else f"{spoken(name)} {cell.text}" for name, cell in self.cells.items()
        ]
        return "; ".join(filter(None, [self.text, ", ".join(cells)]))


class Chart(NamedTuple):
    id: str
    at: Place
    rows: tuple[Row, ...] = ()
    title: str = ""
    about: str = ""
    roll: tuple[Dice, ...] = ()
    margin: bool = False  # read with the margin of an opposed roll; below its rows, nothing happens
    columns: dict[str, str] = {}  # name to type, or to "" when cells are read by their look
    round: str = ""
    clamp: bool = False
    overlap: bool = False  # every row that covers the value applies
    quiet: bool = False  # only the full trace shows its rows
    by: str = ""  # a track with a row for each word
    grid: str = ""  # a track that gives rows, columns and cells
    like: str = ""
    given: frozenset[str] = frozenset()  # the fields that its file sets, which an overlay lays over the old ones

    def covered(self) -> Key:
        keys = [row.key for row in self.rows]
        spans, words = [span for key in keys for span in key.spans], [word for key in keys for word in key.words]
        return key_of(spans, words, any(key.dice for key in keys))

    def find(self, value: Value) -> list[Row]:
        key = value.pips if isinstance(value, Dice) else word(value)
        key = shown(key) if isinstance(key, bool) else key
        rows = [row for row in self.rows if row.key.covers(key if isinstance(key, str) else number(key))]
        if rows:
            return rows
        covered = self.covered()
        if isinstance(key, str) or not covered.spans:
            if covered.words:
                raise HullcodeError(unknown(f"row of {self.id}", shown(key), map(spoken, covered.words)))
        else:
            spans = [span for row in self.rows for span in row.key.spans]
            below = max((high for _, high in spans if high < key), default=-inf)
            above = min((low for low, _ in spans if low > key), default=inf)
            if self.margin and below == -inf:
                return []
            if below > -inf and (self.round == "down" or (self.clamp and above == inf)):
                return self.find(below)
            if above < inf and (self.round == "up" or (self.clamp and below == -inf)):
                return self.find(above)
        raise HullcodeError(f"{self.id} has no row for {shown(value)}; its rows cover {covered.label}")
