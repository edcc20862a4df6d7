"""What an import makes: the content of a file, and its text as block-style YAML."""

import io
import os
import re
import sys
import unicodedata
from collections.abc import Collection
from decimal import Decimal
from itertools import chain, count
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from hullcode.records import Record
from hullcode.words import dashed


class Draft(Record):
    kind: str  # craft or chart
    name: str
    text: str


class Noted(Record):
    """A value with a comment beside it."""

    value: str
    note: str


class OnOneLine(Record):
    """A list in [ ], or a mapping in { }."""

    content: list[str] | dict[str, str]


def one_line(text: str) -> str:
    """Without the breaks, control codes and icon-font bullets that pasted text brings along."""
    if not text.isprintable():
        text = "".join(" " if c.isspace() or unicodedata.category(c) == "Co" else c for c in text)
        text = "".join(c for c in text if c.isprintable() or c in "\u200c\u200d")  # joiners belong to words and emoji
    return " ".join(text.split())


def written_out(text: str) -> str:
    """A spreadsheet shows a long number as `1.25E+06`."""
    return f"{Decimal(text).normalize():f}" if re.fullmatch(r"[0-9](\.[0-9]{1,20})?[Ee][+-][0-9]{2}", text) else text


def stem(name: str) -> str:
    """A name that serves for a file and for a chart."""
    return dashed(re.sub(r"[\W_]+", " ", re.sub("['’]", "", name))[:60]) or "imported"


def file_name(name: str, suffix: str) -> str:
    """One that any computer can store, whatever its locale, and that does not make its folder a campaign."""
    file = re.sub(r"(?i)^(aux|con|nul|prn|com[0-9]|lpt[0-9])(?=\.)|^campaign(?=\.yaml$)", r"\g<0>_", f"{name}.{suffix}")
    return os.fsdecode(file.encode(sys.getfilesystemencoding(), "xmlcharrefreplace"))


def free_path(folder: str, name: str, taken: Collection[str] = ()) -> str:
    """For a new YAML file."""
    names = chain([name], (f"{name}-{number}" for number in count(2)))
    paths = (os.path.join(folder, file_name(each, "yaml")) for each in names)
    return next(path for path in paths if path not in taken and not os.path.lexists(path))


def as_yaml(content: dict[str, Any], doubts: list[str]) -> str:
    yaml, text = YAML(), io.StringIO()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = 10**9
    yaml.dump(_node(content), text)
    return "".join(f"# Check: {one_line(doubt)}\n" for doubt in doubts) + text.getvalue()


def _node(content: Any) -> Any:
    if isinstance(content, OnOneLine):
        node = _node(content.content)
        node.fa.set_flow_style()
        return node
    if isinstance(content, dict):
        mapping = CommentedMap((_node(key), _node(value)) for key, value in content.items())
        for key, value in content.items():
            if isinstance(value, Noted):
                mapping.yaml_add_eol_comment(f"# {value.note}", _node(key), column=0)
        return mapping
    if isinstance(content, list):
        return CommentedSeq(_node(item) for item in content)
    text = content.value if isinstance(content, Noted) else content
    if re.fullmatch(r"0|-?[1-9][0-9]{0,14}|[0-9]\.[0-9]?[1-9]", text):  # as text, these would be put in quotes
        return float(text) if "." in text else int(text)
    if text.startswith(("“", "‘")):  # the reader would take these for YAML's own quotes
        return DoubleQuotedScalarString(text)
    return LiteralScalarString(text + "\n") if "\n" in text else text
