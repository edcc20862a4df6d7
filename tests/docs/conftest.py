import re
import shlex
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).parents[2]
FENCE = re.compile(r"^(`{3,})(\w+)(.*)\n((?s:.*?))^\1$", re.MULTILINE)


class Block(NamedTuple):
    """A fenced block. ```yaml title="a.yaml" append has the language yaml, that title and the flag append."""

    language: str
    title: str
    flags: list[str]
    text: str
    span: tuple[int, int]
    line: int


class Page:
    def __init__(self, path):
        self.path, self.text = path, path.read_text(encoding="utf-8")
        self.blocks = [self.block(found) for found in FENCE.finditer(self.text)]
        self.files = {block.title: block.text for block in self.blocks if block.title}

    def block(self, found):
        words = shlex.split(found[3])
        title = next((word.removeprefix("title=") for word in words if word.startswith("title=")), "")
        return Block(found[2], title, words, found[4], found.span(4), self.text.count("\n", 0, found.start()) + 1)


@pytest.fixture
def page():
    """A page by its path from the top of the project."""
    return lambda name: Page(ROOT / name)
