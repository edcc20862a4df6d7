"""cases/ holds one example for each behaviour of the language, played under the toy rules."""

from pathlib import Path

import pytest

import hullcode

CASES = sorted((Path(__file__).parent / "cases").glob("*.yaml"))
TOY = str(Path(__file__).parents[1] / "rules" / "toy" / "ruleset.yaml")


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_every_example_holds(path):
    report = hullcode.check(hullcode.Game(None, [TOY]), [str(path)])
    assert [f"{problem['line']}: {problem['message']}" for problem in report["problems"]] == []
    assert report["examples"] == path.read_text("utf-8").count("    play:")


def test_a_wrong_example_would_be_noticed(write):
    path = write("wrong.yaml", CASES[-1].read_text("utf-8").replace("4 is 14", "4 is 20"))
    [problem] = hullcode.check(hullcode.Game(None, [TOY]), [str(path)])["problems"]
    assert "Multiplying binds tighter" in problem["message"]
