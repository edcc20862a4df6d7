"""Each case in mistakes/ is a few files in a toy campaign, and everything that `check` must say about them.

`== TITLE` starts a case and `-- NAME` a file. Each ‸ marks the place of a problem, and the `!!` lines give words from
the messages, in the same order. A case with no marks must pass. → stands for a tab.
"""

import re
from pathlib import Path

import pytest

import hullcode

CASES = {
    f"{path.stem}: {title}": body
    for path in sorted((Path(__file__).parent / "mistakes").glob("*.txt"))
    for title, _, body in (case.partition("\n") for case in re.split(r"(?m)^== ", path.read_text("utf-8"))[1:])
}


def marks(text):
    for number, line in enumerate(text.split("\n"), 1):
        for earlier, mark in enumerate(re.finditer("‸", line)):
            yield number, mark.start() - earlier + 1


@pytest.mark.parametrize("title", CASES)
def test_check_says(title, toy, write):
    words = re.findall(r"(?m)^!! (.*)", CASES[title])
    _, *files = re.split(r"(?m)^-- (.*)\n", re.sub(r"(?m)^!! .*\n", "", CASES[title]))
    places = []
    for name, text in zip(files[::2], files[1::2], strict=True):
        write(name, text.replace("‸", "").replace("→", "\t").encode())
        places += [(Path(name).name, *mark) for mark in marks(text)]
    report = hullcode.check(toy)
    found = [((Path(p["file"]).name, p["line"], p["column"]), p["message"]) for p in report["problems"]]
    assert [place for place, _ in found] == places, found
    for (_, message), wanted in zip(found, words, strict=True):
        assert wanted in message
    assert report["ok"] == (not places)
