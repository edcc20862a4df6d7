"""The mounts that a stat block lists, each a name followed by its fields."""

import re

from hullcode.exchange.statblocks.counts import count_in
from hullcode.exchange.statblocks.fields import Field
from hullcode.exchange.statblocks.labels import Labels, folded, mentions
from hullcode.exchange.statblocks.notes import heads_a_note
from hullcode.exchange.statblocks.stats import DIE_CODE
from hullcode.records import Record

_NAME_WORDS, _SENTENCE_WORDS = 20, 7  # the most in a name, and in one that ends with a full stop
_PROSE_WORDS = 50  # more text than stands between two mounts of one list
_NO_MOUNTS = re.compile(r"(?i)(none|no|n/?a|nil|unarmed)\b|[-. ]*$")


class Mount(Record):
    name: str
    fields: list[Field]
    sure: bool = True  # that it is a mount, and so named
    bullet: bool = False  # it is an item of a web page's list, which has no columns to put it out of order


class Parts:
    """A block's fields, sorted into the craft's own and those of each mount."""

    def __init__(self, fields: list[Field], labels: Labels) -> None:
        self.own, self.mounts, self.doubts = list[Field](), list[Mount](), list[str]()
        self.adrift = ""  # the first mount that stands apart from the craft, as when a page's columns are out of order
        self._labels = labels
        self._lines: list[Field] = []  # text since the last figure, where the next mount's name will be
        self._settled = 0  # how many of `own` stand before the last figure
        self._noted = 0  # how many of the last lines stand in notes
        self._listing = self._in_notes = self._apart = False
        for field in fields:
            self._take(field)
        self._close()
        heads = [field.typed for field in fields if field.label in labels.lists and not (field.value or field.inline)]
        self.headed = self._listing
        if self.mounts and len(set(map(folded, heads))) > 1:
            self.doubts.append(f'the mounts under "{heads[0]}" and "{heads[-1]}" were all taken: it may have one set')
            self.adrift = ""

    def _take(self, field: Field) -> None:
        labels = self._labels
        shared = field.label in labels.craft and not (self._listing or self.mounts)
        if self._in_notes and self._ends_a_note(field):
            self._in_notes = False
        if heads_a_note(field):
            self._in_notes = True
        elif field.label in labels.lists:
            if not (field.inline and self.mounts):  # as in `Skill: Missile weapons: darts`
                self._apart = self._after_prose() or (bool(self.mounts) and folded(field.typed) == field.label)
                self._start_over([Field("", "", field.value, bullet=True)])
                self._listing = True
        elif field.label in labels.series and not self._is_mounts_range(field):
            self.own.append(field._replace(label=""))
        elif field.label in labels.member and not shared:
            self._figure(field)
        elif field.label:
            self.own.append(field)
            self._lines = self._lines if self._listing else []
        elif not (field.typed and field.value) or self._is_item(field):
            self._lines.append(field._replace(value=_as_name(field)))
            self._noted += self._in_notes
        else:
            if not self._listing and self._lines and self._lines[-1].typed:
                self._lines.pop()  # it heads fields of another kind, as `Sensors:` does
            (self.mounts[-1].fields if self.mounts and not self._lines else self.own).append(field)

    def _ends_a_note(self, field: Field) -> bool:
        """A note may stand between a mount's name and its dice."""
        labels = self._labels
        if field.inline or field.label not in labels.member - labels.vital:
            return False
        unfinished = self.mounts and not any(other.label in labels.vital for other in self.mounts[-1].fields)
        return bool(unfinished or (self._listing and _name_among(self._lines[: len(self._lines) - self._noted])))

    def _is_mounts_range(self, field: Field) -> bool:
        """Sensors, whole craft and the tables in a book's prose have ranges too."""
        if self._in_notes or not (self.mounts or self._listing):
            return False
        return "/" in field.value if _name_among(self._lines) else bool(self.mounts)

    def _is_item(self, field: Field) -> bool:
        """`* Dart: 6 shots` is a name, unless the figures have bullets too."""
        if not (self._listing and field.bullet):
            return False
        if count_in(field.typed)[0]:
            return True
        if self.mounts:
            return not self.mounts[-1].fields[0].bullet
        return not _name_among(self._lines)

    def _figure(self, field: Field) -> None:
        name, last = _name_among(self._lines), self.mounts[-1].fields if self.mounts else []
        given, series = [other.label for other in last if other.label], self._labels.series
        repeats = not given or (field.label in given and (bool(name) or field.label not in series))
        complete = any(label in self._labels.vital for label in [each for each in given if each not in series][-1:])
        if self._in_notes and not (name and count_in(name.value)[0]) and self._is_remark(field, name, repeats):
            if DIE_CODE.match(field.value):
                self.doubts.append(f"{field.quoted} was left out: it stands in a note")
            return
        if name and (repeats or complete or (name.bullet and not field.bullet)):
            self._leave_out([line for line in self._listed() if line.value not in name.value])
            if (self._apart or self._after_prose()) and not name.bullet:
                self.adrift = self.adrift or name.value
            self.mounts.append(Mount(name.value, [], bullet=name.bullet))
        elif not given or (repeats and folded(field.typed) in self._labels.exact):
            self.mounts.append(_after(self.mounts[-1]) if given else Mount("", []))
        elif not complete:  # what stood between two of its figures is the mount's, such as its own cost
            last += [other._replace(label="") for other in self.own[self._settled :]]
            del self.own[self._settled :]
        self.mounts[-1].fields.append(field)
        self._start_over([])

    def _after_prose(self) -> bool:
        return sum(len(line.value.split()) for line in self._lines) > _PROSE_WORDS

    def _listed(self) -> list[Field]:
        """The lines that look like a mount's name, or like the half of one that says what kind it is."""
        if self._in_notes or self._after_prose():
            return [line for line in self._lines if line.bullet]
        return [line for line in self._lines if line.bullet or count_in(line.value)[0] or self._names_a_kind(line)]

    def _names_a_kind(self, line: Field) -> bool:
        """A sentence only describes a mount."""
        return not line.value.endswith(".") and any(mentions(line.value, word) for word in self._labels.in_names)

    def _start_over(self, lines: list[Field]) -> None:
        self._lines, self._settled, self._in_notes, self._noted = lines, len(self.own), False, 0

    def _is_remark(self, field: Field, name: Field | None, repeats: bool) -> bool:
        """Notes mention figures within a sentence, or give dice with nothing before them."""
        return field.inline or (repeats and field.label in self._labels.vital and not (name and name.bullet))

    def _close(self) -> None:
        """The list ends, perhaps with names that have no figures."""
        for line in self._lines[: len(self._lines) - self._noted] if self._listing else ():
            if line.value and not (_may_name(line) and (line.bullet or count_in(line.value)[0])):
                break
            self._leave_out([line])

    def _leave_out(self, lines: list[Field]) -> None:
        self.doubts += [f'"{line.value}" was left out: no figures follow it' for line in lines if _may_name(line)]


def _as_name(field: Field) -> str:
    if not (field.typed and field.value):
        return field.typed or field.value
    if found := re.fullmatch(r"([0-9]{1,4})( \(.*)?", field.value):  # `Darts: 2`
        return f"{found[1]} {field.typed}{found[2] or ''}"
    return f"{field.typed} {field.value}" if field.value[0] == "(" else f"{field.typed} ({field.value})"


def _may_name(field: Field) -> bool:
    """Not prose, nor ranges whose label has lost its colon."""
    words = re.sub(r"\([^()]*\)", "", field.value)
    ranges = re.search("[0-9] ?/ ?[0-9.]+ ?/", words)
    most = _SENTENCE_WORDS if words.endswith(".") else _NAME_WORDS
    return len(words.split()) <= most and not ranges and not _NO_MOUNTS.match(field.value)


def _name_among(lines: list[Field]) -> Field | None:
    """The last line before the figures, with the start of the name if it was wrapped."""
    names = list(filter(_may_name, lines[-50:]))
    counted = max((n for n, line in enumerate(names) if count_in(line.value)[0]), default=len(names))
    names[counted + 1 :] = [line for line in names[counted + 1 :] if not _is_margin(line, names[counted])]
    if len(names) > 1 and names[-1].typed == names[-1].value and not names[-2].typed and " " not in names[-1].value:
        names.pop()  # a field that was left blank
    *before, last = [None, *names]
    start = before[-1] if before else None
    if last and start and (start.bullet or count_in(start.value)[0]) and not (last.bullet or count_in(last.value)[0]):
        return start._replace(value=f"{start.value} {last.value}")
    return last


def _is_margin(line: Field, name: Field) -> bool:
    """A page's number or running head, between a mount's name and its figures."""
    shouts = line.value.isupper() and not (name.value.isupper() or line.bullet)
    return shouts or bool(re.search(r"(?i)^(chapter|page) |(^| )[0-9]{1,3}$", line.value))


def _after(before: Mount) -> Mount:
    """A mount whose name was taken for the end of the one before: for a field, or for the tail of a value."""
    last = before.fields[-1]
    if not last.label:
        return Mount(_as_name(before.fields.pop()), [], sure=False)
    if found := re.fullmatch(r"(\S+(?: \([^()]*\))?) (\w.*)", last.value):
        before.fields[-1] = last._replace(value=found[1])
    return Mount(found[2] if found else "", [])
