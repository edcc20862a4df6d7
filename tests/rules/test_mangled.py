"""Any file, however mangled, is reported on without a crash, and each problem has a place in a real file."""

import re
from pathlib import Path
from random import Random

import pytest

import hullcode

HERE = Path(__file__).parent
FILES = [
    re.sub(r"(?m)^!!.*\n|‸", "", text)
    for name in ("overlays", "charts", "effects")
    for text in re.findall(r"(?ms)^-- [^\n]*\n(.*?)(?=^--|^==|\Z)", (HERE / f"mistakes/{name}.txt").read_text("utf-8"))
]
LINES = [line for text in FILES for line in text.splitlines()]
ODD = ["", "[]", "{}", "[a, [b]]", "{a: b}", "none", "-1", "1D", "same", "it", "guns", "*a", "&a", "|", '"', "_", "<<"]


def mangle(text, random):
    lines = text.splitlines()
    for _ in range(random.randint(1, 3)):
        key, _, value = lines[position := random.randrange(len(lines))].partition(":")
        indent, other = key[: len(key) - len(key.lstrip())], random.choice(LINES)
        lines[position] = random.choice(
            [
                f"{key}: {random.choice(ODD)}",
                f"{key}:{other.partition(':')[2]}",
                f"{indent}{random.choice(ODD)}:{value}",
                f"{indent}{other.strip()}",
                f"{key}:{value}\n{other}",
                "",
            ]
        )
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(3))
def test_mangled_files(seed, toy):
    random, verdicts, path = Random(seed), set(), f"{toy.folder}/a.yaml"
    for _ in range(100):
        text = mangle(random.choice(FILES), random)
        report = hullcode.check(toy, [path], drafts={path: text.encode()})
        verdicts.add(report["ok"])
        for problem in report["problems"]:
            assert problem["line"] and (problem["file"] == path or Path(problem["file"]).exists()), (text, problem)
    assert verdicts == {True, False}
