"""Lines to labelled fields, such as `Hull: 4D`. The labels come from the rules."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from hullcode.exchange.statblocks.labels import NAMES, Labels, folded, mentions
from hullcode.exchange.statblocks.markup import Line
from hullcode.exchange.statblocks.stats import DIE_CODE
from hullcode.records import Record

_LONGEST = 4  # words in a label
_MEASURES = ("strength", "rating", "dice", "code", "class", "speed")
_COLONLESS = (
    re.compile(r"([A-Za-z ]{3,30}?)(?: ?\([^()]*\))?(?:$|(?!-[0-9]+\b)[ ;.-]+(?=[+xX]?[0-9]))"),  # not `Arc-9`
    re.compile(r"([A-Za-z ]{3,30}?) ?[;.] ?(?=.{1,30}$)"),
    re.compile(r"([A-Z][a-z]+ [A-Za-z]+) (?=[A-Za-z/]+$)"),  # two words, and one for the value
)


class Field(Record):
    """With no `typed` label it is a line of text, and with no `label` one that the rules do not know."""

    label: str
    typed: str
    value: str
    heading: bool = False
    bullet: bool = False
    inline: bool = False  # it is not the first on its line
    guessed: bool = False  # its label is not the one that was typed

    @property
    def quoted(self) -> str:
        return f'"{self.typed}: {self.value[:80]}"'


class FieldReader:
    def __init__(self, labels: Labels) -> None:
        self.labels = labels
        self._listing = False  # the lines are those of a list of mounts
        self._bare = re.compile(rf"(?i)([,;] (?:{'|'.join(sorted(labels.member))}))(?= \+?[0-9]+d)")  # `Gun, damage 2D`

    def fields(self, lines: list[Line]) -> list[Field]:
        found: list[Field] = []
        for line in self._unwrapped(self._untabled(lines)):
            label = self._label_of(line.text)
            self._listing = label in self.labels.lists or (self._listing and line.bullet)
            for n, text in enumerate(self._unbracketed(line.text)):
                first, *rest = self._split(text)
                item = self._listing and n > 0 and not first.typed  # the next name in a line that lists them
                found.append(first._replace(heading=line.heading, bullet=line.bullet or item))
                found += [field._replace(inline=True) for field in rest]
        for n, (before, field) in enumerate(pairwise(found), 1):
            if before.label and not before.value and folded(field.typed) in _MEASURES:  # `Hull:`, then `Rating: 1D`
                found[n] = field._replace(label=before.label, guessed=False)
            elif re.search("[0-9] ?/ ?[0-9.]+ ?/", field.value) and (label := self.labels.series_for(field.typed)):
                found[n] = field._replace(label=label, guessed=False)
            elif field.typed and not field.label:
                label = self.labels.paired(before.typed, field.typed) or self._qualified(field)
                found[n] = field._replace(label=label, guessed=True)
        return found

    def _label_of(self, text: str) -> str:
        return self.labels.exact.get(folded(text.partition(":")[0]), "")

    def _qualified(self, field: Field) -> str:
        """A figure under a label with a word added: `Stun Damage`, `Hull Strength`."""
        first, _, rest = folded(field.typed).partition(" ")
        if first in self.labels.lists and not (field.value or field.inline):  # `Weapons after refit:`
            return first
        if field.inline or not re.match("x?[0-9]|[Il]D", field.value):
            return ""
        if rest in self.labels.vital and DIE_CODE.match(field.value):
            return rest
        return first if first in self.labels.craft and rest in _MEASURES else ""

    def _untabled(self, lines: list[Line]) -> Iterator[Line]:
        """A table has a stat on each row or, under a row of labels, a craft or a mount."""
        head: tuple[str, ...] = ()
        for line in lines:
            cells = line.cells
            labels = {self.labels.exact.get(folded(cell), "") for cell in cells} - {"", *NAMES}
            if len(cells) > 2 and labels and not re.search(r":|[0-9](?!\))", line.text):
                head = cells
            elif cells and head:
                yield from self._row(head, cells)
            elif cells and (labels or len(cells) == 2) and ":" not in cells[0].rstrip(":"):
                pairs = zip(cells[::2], (*cells[1::2], ""), strict=False)
                yield from (Line(f"{label.rstrip(':')}: {cell}") for label, cell in pairs)
            else:
                head = ()
                yield from [line._replace(text=cell) for cell in cells if cell] or [line]

    def _row(self, head: tuple[str, ...], cells: tuple[str, ...]) -> Iterator[Line]:
        """Its name is under `Name`, or else in the first column that is not a stat's."""
        labels = [self.labels.exact.get(folded(cell), "") for cell in head[: len(cells)]]
        name = next((labels.index(label) for label in (*NAMES, "") if label in labels), None)
        is_craft = not self.labels.needed.isdisjoint(labels)
        yield Line((name is not None and cells[name]) or "Unnamed", heading=is_craft, bullet=True)
        yield from (Line(f"{head[n]}: {cells[n]}") for n in range(len(labels)) if n != name and cells[n])

    def _unwrapped(self, lines: Iterable[Line]) -> list[Line]:
        """Join what a narrow column broke, and a label to a value on the next line."""
        joined: list[Line] = []
        for line in lines:
            last = joined[-1].text if joined and len(joined[-1].text) < 500 else ""
            label = self.labels.exact.get(folded(last), "")
            if last and not (line.bullet or line.heading) and self._runs_on(last, line.text):
                joined[-1] = joined[-1]._replace(text=f"{last} {line.text}")
                continue
            if self._goes_on_within(last, line):
                gap = ", " if line.bullet and last[-1] != ":" else " "
                joined[-1] = joined[-1]._replace(text=last + gap + line.text.replace(":", ""))
                continue
            waits = label and label not in self.labels.lists and (last[-1] == ":" or len(line.text) < 20)
            unfinished = waits or last.count("(") > last.count(")") or last.endswith((",", "/", "-"))
            unfinished = unfinished or (last[-1:] == ":" and folded(last.split()[-1]) in self.labels.series)
            goes_on = line.text[0] in "(/" or (line.text[0].islower() and ":" in last and not label)
            in_list = self._label_of(last) in self.labels.lists and last.endswith((",", ";"))
            in_list = in_list and self._label_of(line.text) not in self.labels.craft
            wrapped = in_list or ((unfinished or goes_on) and ":" not in line.text)
            if last and wrapped and not (line.bullet or line.heading):
                gap = "" if re.search("[a-z]-$", last) else " "
                if waits and last[-1] != ":":
                    gap = ": "
                joined[-1] = joined[-1]._replace(text=last + gap + line.text)
            else:
                joined.append(line)
        return joined

    def _runs_on(self, last: str, text: str) -> bool:
        """The line broke within a label, or after one that is not the first on it."""
        start, colon, _ = text.partition(":")
        word = last.split()[-1]
        if word.endswith(":") and last.count(":") > 1 and re.match("[x+]?[0-9]", text):
            return self._split(last)[-1].label not in ("", *self.labels.lists)
        return bool(colon) and word.istitle() and word.isalpha() and folded(f"{word} {start}") in self.labels.exact

    def _goes_on_within(self, last: str, line: Line) -> bool:
        """Another of the figures that one field lists, such as a crew's skills."""
        words = self.labels.within.get(self._label_of(last), ())
        found = DIE_CODE.search(line.text) if words and ":" in last and len(line.text) < 200 else None
        said = folded(line.text[: found.start()]) if found else ""
        finished = ":" in line.text or bool(DIE_CODE.search(last[-6:]))
        if found and not (said or finished):  # the line broke between a skill and its dice
            said = folded(last.rpartition(",")[2])
        own_field = not line.bullet and ((said in self.labels.exact and finished) or line.text.count(":") > 1)
        return any(mentions(said, word) for word in words) and not own_field and not line.heading

    def _unbracketed(self, text: str) -> Iterator[str]:
        """`Gun (damage 3D, front arc)` is a name with its fields, and so is `Gun (3D)` in a list of mounts."""
        start = 0
        for bracket in re.finditer(r"\(([^()]*)\)", "" if self._label_of(text) in self.labels.member else text):
            pieces = [piece.removeprefix("each:").strip() for piece in re.split("[,;] ", bracket[1])]
            fields = list(map(self._phrase, pieces))
            if self._listing and DIE_CODE.match(pieces[0]) and not fields[0]:
                unread = ", ".join(piece for piece, field in zip(pieces, fields, strict=True) if not field)
                fields[0] = f"{min(self.labels.vital, key=len, default='').title()}: {unread}"
            remark = re.search(r"(?i)[0-9]d\S* ?$", text[max(0, bracket.start() - 9) : bracket.start()])
            if not remark and any(re.search(r"(?i): \+?[0-9]+d", field) for field in fields):
                before = text[start : bracket.start()].strip(" ,;")
                yield from filter(
                    None, [*(self._ends_of_mounts(before) if start or self._listing else [before]), *fields]
                )
                start = bracket.end()
        yield from filter(None, self._ends_of_mounts(text[start:].strip(" ,;.")) if start else [text])

    def _ends_of_mounts(self, text: str) -> list[str]:
        """What follows a mount's bracket: more of its fields, then the next one's name or a sentence."""
        return [piece.removeprefix("and ") for piece in re.split(r"; |(?<=[0-9a-z])\. +|(?<=[0-9]), ", text)]

    def _phrase(self, piece: str) -> str:
        words = piece.replace(":", " ").split()
        for size in range(min(_LONGEST, len(words) - 1), 0, -1):
            for label, value in ((words[:size], words[size:]), (words[-size:], words[:-size])):
                if self.labels.exact.get(folded(" ".join(label))) in self.labels.member:
                    return f"{' '.join(label)}: {' '.join(value)}"
        return ""

    def _split(self, text: str) -> list[Field]:
        """Several fields may run on in one line."""
        text = re.sub(r"(?<=[0-9D]),(?=[A-Z])", ", ", text)
        before, *afters = self._around_colons(self._bare.sub(r"\1:", text) if len(text) < 150 else text)
        fields, last = list[Field](), Field("", "", "")
        for after in afters:
            value, typed = self._parted(before, last)
            label = self.labels.meant(typed)
            wordy = len(afters) == 2 and not re.search("[0-9,;]", before)  # `Arc: Rear Swivel: left, right`
            in_value = not label and last.label in self.labels.member and (typed.islower() or wordy)
            if (in_value or self._is_within(last, before, typed, label)) and len(before) < 200:
                before = f"{before}:{after}"  # a colon within a value
                continue
            if last.typed or value:
                fields.append(last._replace(value=value))
            before, last = after, Field(label, typed, "", guessed=folded(typed) not in self.labels.exact)
        return [*fields, last._replace(value=before.strip(" ;,"))]

    def _is_within(self, last: Field, before: str, typed: str, label: str) -> bool:
        """`Crew Skill: gunnery 4D, sensors: 5D` is one field."""
        words, piece = self.labels.within.get(last.label), re.split("[,;]", before)[-1]
        listed = not re.search("[0-9]", piece) and any(mentions(piece, word) for word in words or ())
        return bool(words) and (listed or (typed.islower() and not label))

    def _around_colons(self, text: str) -> list[str]:
        pieces, start, depth = [], 0, 0
        for mark in re.finditer("[():]", text):
            depth = max(0, depth + {"(": 1, ")": -1}.get(mark[0], 0))
            if mark[0] == ":" and not depth:
                pieces.append(text[start : mark.start()])
                start = mark.end()
        return [*pieces, text[start:]] if pieces else self._without_colon(text)

    def _without_colon(self, text: str) -> list[str]:
        """A label and its value where the colon was left out, or mistyped."""
        for pattern in _COLONLESS:
            found = pattern.match(text)
            label = self.labels.exact.get(folded(found[1])) if found else None
            if found and label and (found.end() < len(text) or label in self.labels.lists):
                return [found[1], text[found.end() :]]
        return [text]

    def _parted(self, text: str, last: Field) -> tuple[str, str]:
        """What stands before a colon: the end of the last field's value, and the next label."""
        words = text.split()
        if not last.typed and len(words) <= _LONGEST and self.labels.meant(text):
            return "", text.strip()
        for size in range(min(_LONGEST, len(words)), 0, -1):
            label, rest = " ".join(words[-size:]), words[:-size]
            stands_out = label[0].isupper() and (last.typed or size > 1 or len(rest) > 1)
            if (
                label[0].isalpha()
                and folded(label) in self.labels.exact
                and (not rest or rest[-1][-1] in ",;.)" or stands_out)
            ):
                return " ".join(rest).strip(" ;,"), label
        if not last.typed:
            return "", text.strip()
        # An unknown label is one word or, after a figure, as many as two.
        two_words = len(words) > 2 and last.label not in NAMES and words[-2].istitle() and not words[0].isalpha()
        size = 2 if two_words else 1
        return " ".join(words[:-size]).strip(" ;,"), " ".join(words[-size:])
