"""Every example in README.md and docs/ is run, each page from top to bottom in an empty folder.

```yaml title="PATH"   is written to that file. With `append` it goes on the end; with `tail` it replaces the
                       file's end, from the line that the block starts with.
```console             has `$ hullcode ...`, `$ cd DIR` and `$ cat FILE` run, and the lines under each compared.
                       A line `...` stands for any lines. After --ask, a line `> 14` is typed in.
                       Every command must succeed, unless the fence has the word `fails`: then one must not.
```python, ```pycon    are run; the output under each `>>>` is compared.
```effect              is run aboard a new Wayward Star.
```formula             has a formula on each line, and after `#` its value aboard that ship.

With REWRITE_DOCS=1, output that differs is written into the page instead.
"""

import io
import os
import re
import shlex
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest

import hullcode
from hullcode.cli import main

ROOT = Path(__file__).parents[2]
PAGES = ["README.md", *sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("docs/**/*.md"))]
RUN = r"(?m)^```+(console|python|pycon|effect|formula|\w+ .*title=)"
SHIP = "Wayward Star"


class Keyboard(io.StringIO):
    """Shows what is typed, as a terminal does."""

    def readline(self):
        line = super().readline()
        print(f"> {line}".rstrip())
        return line


def matches(expected, found):
    pattern = "".join(r"(?:.*\n)*?" if line == "..." else re.escape(line) + "\n" for line in expected.splitlines())
    return re.fullmatch(pattern, found) is not None


def refreshed(expected, found):
    """Output that was cut short at its start or its end stays as short."""
    old, new = expected.splitlines(), found.splitlines()
    if matches(expected, found):
        return expected
    if old[-1:] == ["..."] and old.count("...") == 1:
        new = [*new[: len(old) - 1], "..."]
    elif old[:1] == ["..."] and old.count("...") == 1:
        new = ["...", *new[1 - len(old) :]]
    return "".join(f"{line}\n" for line in new)


class Reader:
    """Does what a page says, as a reader at a terminal would."""

    def __init__(self, home, monkeypatch):
        self.home, self.monkeypatch, self.names, self.codes = home, monkeypatch, {}, []

    def follow(self, block):
        """The block's text as it should be."""
        if block.title:
            path = Path(block.title)
            path.parent.mkdir(parents=True, exist_ok=True)
            kept = path.read_text(encoding="utf-8") if {"append", "tail"} & set(block.flags) else ""
            if "tail" in block.flags:
                kept = kept[: kept.index(block.text.splitlines()[0])]
            path.write_text(kept + block.text, encoding="utf-8")
        elif block.language == "console":
            self.codes = []
            text = self.transcript(block.text, r"\$ .*\n", self.command)
            assert any(self.codes) == ("fails" in block.flags), f"line {block.line}: exit {self.codes}\n{text}"
            return text
        elif block.language == "pycon":
            return self.transcript(block.text, r">>> .*\n(?:\.\.\. .*\n)*", self.statement)
        elif block.language == "python":
            exec(block.text, self.names)
        elif block.language == "effect":
            self.effect(block.text)
        elif block.language == "formula":
            for line in block.text.splitlines():
                formula, _, value = line.rpartition(" # ")
                assert self.effect(f"say {formula}")[-1]["text"] == value, line
        return block.text

    def transcript(self, text, prompt, answer):
        start, *pieces = re.split(f"(?m)^({prompt})", text)
        for typed, expected in zip(pieces[::2], pieces[1::2], strict=True):
            with redirect_stdout(io.StringIO()) as screen, redirect_stderr(screen):
                answer(typed, expected)
            lines = screen.getvalue().replace(str(self.home), "~").replace(f"{ROOT}{os.sep}", "").splitlines()
            start += typed + refreshed(expected, "".join(f"{line.rstrip()}\n" for line in lines))
        return start

    def command(self, typed, expected):
        program, *words = shlex.split(typed[2:], comments=True)
        if program == "cd":
            os.chdir(*words)
        elif program == "cat":
            print(Path(*words).read_text(encoding="utf-8"), end="")
        else:
            assert program == "hullcode", f"put `{typed.strip()}` in a ```sh block, which is not run"
            answers = re.findall(r"(?m)^> ?(.*\n)", expected) if "--ask" in words else []
            self.monkeypatch.setattr("sys.stdin", Keyboard("".join(answers)))
            try:
                self.codes.append(main(words))
            except SystemExit as exit:
                self.codes.append(exit.code)

    def statement(self, typed, _):
        exec(compile(re.sub(r"(?m)^.{4}", "", typed) + "\n", "<page>", "single"), self.names)

    def effect(self, text):
        game = hullcode.Game(None)
        return hullcode.rule(game, SHIP, text, hullcode.Given(seed=1))["trace"]


@pytest.mark.parametrize("name", [name for name in PAGES if re.search(RUN, (ROOT / name).read_text(encoding="utf-8"))])
def test_a_page_does_what_it_says(name, page, here, monkeypatch):
    page, reader = page(name), Reader(here, monkeypatch)
    text = page.text
    for block, true in reversed([(block, reader.follow(block)) for block in page.blocks]):
        text = text[: block.span[0]] + true + text[block.span[1] :]
    if os.environ.get("REWRITE_DOCS"):
        page.path.write_text(text, encoding="utf-8")
    else:
        assert page.text == text, "if the new output is right, run this test with REWRITE_DOCS=1"


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name, page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page(name).text)
    for target, heading in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose):
        path = (ROOT / name).parent / target if target else ROOT / name
        assert path.exists(), target
        if heading:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8"))
            assert heading in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


@pytest.mark.parametrize(
    ("expected", "found", "agree"),
    [
        ("a\nb\n", "a\nb\n", True),
        ("a\n", "a\nb\n", False),
        ("", "a\n", False),
        ("a.\n", "ab\n", False),
        ("a\n...\nd\n", "a\nb\nc\nd\n", True),
        ("a\n...\nd\n", "a\nb\nc\n", False),
    ],
)
def test_output_is_compared_exactly_but_for_dots(expected, found, agree):
    assert matches(expected, found) == agree
    assert matches(refreshed(expected, found), found)
