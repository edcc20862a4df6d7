"""Pages as they are pasted (HTML, wiki, Markdown, AsciiDoc, a PDF's text) to plain lines."""

import re

from hullcode.exchange.drafts import one_line
from hullcode.exchange.html import without_html, without_struck
from hullcode.records import Record
from hullcode.words import plain

FOOTNOTE = " (see its note)"
_DRESSING = (
    (r"(?m)^([^*\n]{1,80}[0-9]D(?:\+[12])?)\*+(?!\w)", rf"\1{FOOTNOTE}"),
    (r"(?m)^(?!Craft|Name)([A-Za-z ]{3,30}: [^*\n]{0,80}[a-z]) ?\*(?=,| *\r?$)", rf"\1{FOOTNOTE}"),
    (r"(?i)\[\[(?:file|image|category):[^\n\]]{0,300}\]\]|!\[[^\]\n]{0,200}\]\([^)\n]{0,300}\)", ""),
    (r"\[\[(?:[^|\]\n]{0,200}\|)?([^\]\n]{0,200})\]\]", r"\1"),
    (r"\[([^\[\]\n]{0,200})\]\([^)\n]{0,300}\)", r"\1"),
    (r"(?m)^ *+\|? *+([A-Za-z][A-Za-z _]{1,30}?) *=(?!=)", r"\1:"),  # a wiki template's `| hull = 4D`
    (r"\|\||!!", "|"),
    (r"''+|[*_`\\]|\{\{|\}\}", lambda found: " " if found[0] == "_" else ""),
    (r"::+", ":"),
)


class Line(Record):
    text: str
    heading: bool = False
    bullet: bool = False
    cells: tuple[str, ...] = ()  # when it is a row of a table


def plain_lines(page: str) -> list[Line]:
    text = plain(without_html(without_struck(page)))
    text = re.sub(r"(?m)^(\w[^:\n]{0,80})\n(?:={3,}|-{3,}|~{3,})$", r"# \1", text)  # an underlined heading
    text = re.sub(r"(?m)^[ \t:;>]*+(?:\*+(?=[ '])|\*(?![^*\n]*\*)|([-+•●▪■◦·\ue000-\uf8ff]|[0-9]+\.)(?= ))", "•", text)
    for pattern, replacement in _DRESSING:
        text = re.sub(pattern, replacement, text)
    lines = []
    for raw in text.split("\n"):
        cells = tuple(one_line(cell) for cell in re.split(r"[|\t]", raw.strip(" |\t!•")))
        said = one_line(raw).lstrip(" #=•:;>|").rstrip(" =|+")
        if re.search(r"\w", said):
            lines.append(Line(said, raw.lstrip()[:1] in "#=", raw.startswith("•"), cells if len(cells) > 1 else ()))
    return lines
