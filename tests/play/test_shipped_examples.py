from pathlib import Path

import pytest

import hullcode

TABLES = Path(__file__).parents[2] / "tables"


@pytest.mark.parametrize("folder", ["rancor-pit", "reup", "opend6", "revised-d10", "variants", "craft"])
def test_the_examples_pass_and_reach_every_row_and_branch(folder):
    report = hullcode.check(hullcode.Game(None), [str(TABLES / folder)], coverage=True)
    assert report["problems"] == []
    assert report["unreached"] == []
    assert report["examples"] > 0
