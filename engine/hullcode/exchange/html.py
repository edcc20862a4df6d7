"""HTML as a browser would show it: its text, and the cells of its tables."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from html.parser import HTMLParser

from hullcode import limits
from hullcode.records import Record

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = {"br", "p", "div", "li", "dd", "dt", "ul", "ol", "hr", "title", "pre", "blockquote", *_HEADINGS}
_UNSEEN = ("script", "style", "ref")
_SPANNED = 20  # columns, so that a few tags cannot make a huge text
_STRUCK = re.compile(r"(?<![\\~])~~(?![\s~])[^~\n]{1,500}(?<![\s\\])~~")
_STRUCK_HTML = re.compile(r"(?i)<(s|del|strike)>[^\n]{0,500}?</\1>")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class HtmlTable(Record):
    before: str
    caption: str
    rows: list[tuple[int, list[str]]]  # each with its line


class _Cell(Record):
    pieces: list[str]
    across: int
    down: int


@dataclass
class _OpenTable:
    outer: list[str]  # the text that it stands in
    caption: list[str] = field(default_factory=list)
    rows: list[tuple[int, list[_Cell]]] = field(default_factory=list)
    lays_out: bool = False  # it only holds other tables in place

    def in_numbered_row(self) -> bool:
        cells = self.rows[-1][1] if self.rows else []
        return len(cells) > 1 and bool(re.match(r"\s*[0-9]", "".join(cells[0].pieces[:9])))

    def laid_out(self) -> Iterator[tuple[int, list[str]]]:
        """A tall cell is repeated in the rows below, unless it holds the roll."""
        tall: dict[int, tuple[int, str]] = {}  # for a column, the last row and the text
        for n, (line, cells) in enumerate(self.rows):
            texts: list[str] = []
            for cell in [*cells, None]:
                while tall.get(len(texts), (-1,))[0] >= n:
                    texts.append(tall[len(texts)][1])
                if cell:
                    text = "".join(cell.pieces)
                    if len(texts) < _SPANNED:
                        again = " ".join(text[:200].split())
                        tall[len(texts)] = n + cell.down - 1, again if texts or not again[:1].isdigit() else ""
                    texts += [text, *[""] * (min(cell.across, _SPANNED - len(texts)) - 1)]
            yield line, texts


class _Page(HTMLParser):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.pieces, self.tables = list[str](), list[HtmlTable]()
        self._keeps_lines = not re.search(r"(?i)<(html|body|tr)\b", source)  # as tags amid other markup do
        self._open: list[_OpenTable] = []
        self._lists: list[int | None] = []  # for each, the number of its next item
        self._unseen = self._raised = False
        with suppress(AssertionError):  # the parser's answer to a broken `<![`; what came before it stands
            self.feed(re.sub(r"<(?![A-Za-z/!][^<>]*>)", "&lt;", _STRUCK_HTML.sub("", source)))
            self.close()
        while self._open:
            self._close_table()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        numbers = {name: int(value) for name, value in attrs if value and re.fullmatch("[0-9]{1,2}", value)}
        self._unseen, self._raised = tag in _UNSEEN, self._raised or tag == "sup"
        if tag in ("table", "caption", "tr", "td", "th"):
            self._start_table_part(tag, numbers)
        elif tag in ("ol", "ul"):
            self._lists.append(numbers.get("start", 1) if tag == "ol" else None)
        elif tag == "li":
            self.pieces.append(self._bullet(numbers))
        elif tag in _HEADINGS:
            self.pieces.append("\n# ")
        elif tag in _BLOCKS:
            self._break_line(tag)

    def _start_table_part(self, tag: str, numbers: dict[str, int]) -> None:
        if not self._open or (tag == "table" and len(self._open) < limits.NESTING):
            self._open.append(_OpenTable(self.pieces))
        table, self._raised = self._open[-1], False
        if tag == "caption":
            self.pieces = table.caption
        elif tag == "tr" or (tag != "table" and not table.rows):
            table.rows.append((self.getpos()[0], []))
        if tag in ("td", "th"):
            self.pieces = []
            table.rows[-1][1].append(_Cell(self.pieces, numbers.get("colspan", 1), numbers.get("rowspan", 1)))

    def _bullet(self, numbers: dict[str, int]) -> str:
        indent = "\n" + "    " * len(self._lists[1:9])
        if not self._lists or (number := self._lists[-1]) is None:
            return f"{indent}* "
        number = numbers.get("value", number)
        self._lists[-1] = number + 1
        return f"{indent}{number}. "

    def _break_line(self, tag: str) -> None:
        self.pieces.append(" " if self._open and tag in ("p", "div") else "\n")

    def handle_endtag(self, tag: str) -> None:
        self._unseen, self._raised = False, self._raised and tag != "sup"
        if tag in ("ol", "ul"):
            del self._lists[-1:]
        if tag == "table" and self._open:
            self._close_table()
        elif tag in _BLOCKS:
            self._break_line(tag)

    def _close_table(self) -> None:
        table = self._open.pop()
        caption, rows = "".join(table.caption), list(table.laid_out())
        if not (self._open and self._open[-1].in_numbered_row()):  # or else it is a part of that row's text
            if not table.lays_out and sum(len(cells) for _, cells in rows) > 1:
                self.tables.append(HtmlTable("".join(table.outer[-50:])[-2000:], caption, rows))
            if self._open:
                self._open[-1].lays_out = True
        self.pieces = table.outer
        self.pieces += ["\n", caption, *("\n\t" + "\t".join(cells) for _, cells in rows), "\n"]

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            data = data.translate(_RAISED) if self._raised else data  # a footnote's number is no part of a figure
            self.pieces.append(data if self._keeps_lines else re.sub(r"\s+", " ", data))


def without_struck(text: str) -> str:
    return _STRUCK_HTML.sub("", _STRUCK.sub("", text))


def without_html(text: str) -> str:
    """With tabs between cells."""
    return "".join(_Page(text).pieces)


def html_tables(text: str) -> list[HtmlTable]:
    return _Page(text).tables
