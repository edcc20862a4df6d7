"""A stranger's chart cannot run code, touch a file outside its campaign, reach the network or control the terminal."""

import json
import subprocess
import sys

import pytest

SECRET = "chart: secret\nroll: 1D\nrows:\n  1: swordfish: yes\n"


@pytest.fixture
def outside(tmp_path_factory):
    path = tmp_path_factory.mktemp("outside") / "ruleset.yaml"
    path.write_text(SECRET)
    return path


def row(text):
    return f"chart: a\nroll: 1D\nrows:\n  1-6: {text}\n"


@pytest.mark.parametrize(
    "value",
    [
        "!!python/object/apply:os.mkdir [made]",
        """{do: 'say __import__("os").mkdir("made")'}""",
        """{do: 'say open("made", "w")'}""",
        "{do: say it.__class__}",
        "{do: say it.rules}",
        "{do: say (roll 1D).count}",
        """{do: 'say "{it.__init__.__globals__}"'}""",
    ],
)
def test_python_is_out_of_reach(value, toy, write, run, here):
    write("a.yaml", row(value))
    assert run("check").code == run("rule skiff 'roll a'").code == 1
    assert not (here / "made").exists()


@pytest.mark.parametrize(
    "text",
    [
        "variant: v\nextends: {path}",
        "variant: v\nextends: {folder}",
        "campaign: C\nrules: ['{path}']",
        "ruleset: r\nborrows: ['{path}/secret']",
        "chart: a\nlike: {path}",
        "craft: A\ntype: boat\nhull: 1D\nmade_for: {path}",
        "examples: [{{rules: '{path}', play: expect yes}}]",
        "examples: [{{craft: '{path}', play: expect yes}}]",
    ],
)
def test_a_file_cannot_name_one_outside(text, toy, write, run, outside):
    write(
        "campaign.yaml" if text.startswith("campaign") else "a.yaml", text.format(path=outside, folder=outside.parent)
    )
    ran = run("check")
    assert ran.code == 1 and " named " in ran.err and "swordfish" not in ran.err


@pytest.mark.parametrize("name", ["a.yaml", "campaign.yaml", "toy/a.yaml"])
@pytest.mark.parametrize("command", ["check", "status", "show"])
def test_a_link_cannot_lead_outside(name, command, toy, run, here, outside):
    (here / name).unlink(missing_ok=True)
    (here / name).symlink_to(outside)
    ran = run(command)
    assert ran.code == 1 and "link to a file outside" in ran.err and "swordfish" not in ran.err


@pytest.mark.parametrize("text", ["\x1b[2J", '"\\e[2J"', '"\\x9b2J"', '"a\\rb"', '"\\u202e"', '"\\ufdd3"', '"\\ud800"'])
def test_control_codes_are_refused_and_not_echoed(text, toy, write, run):
    write("a.yaml", row(text))
    for ran in map(run, ["check", "roll a", "show a"]):
        assert ran.code == 1 and "control" in ran.err
        assert (ran.out + ran.err).replace("\n", "").isprintable()


def test_a_files_name_cannot_hold_control_codes_either(toy, write, run):
    write("\x1b[2J.yaml", "chart: a")
    assert "needs `rows`" in run("check").err and "\x1b" not in run("check").err


AUDITED = """
import json, sys
from hullcode.cli import main
seen = set()
sys.addaudithook(lambda event, _: seen.add(event))
codes = [main(["check"]), main(["rule", "skiff", "roll a"])]
print(json.dumps([codes, sorted(seen)]))
"""


def test_addresses_in_a_chart_stay_text_and_nothing_is_started(toy, write):
    write("a.yaml", "# yaml-language-server: $schema=file:///nowhere.json\n" + row("'$ref: file:///nowhere.json'"))
    ran = subprocess.run([sys.executable, "-c", AUDITED], capture_output=True, text=True, check=True)
    codes, events = json.loads(ran.stdout.splitlines()[-1])
    assert codes == [0, 0] and "$ref: file:///nowhere.json" in ran.stdout and "open" in events
    assert [event for event in events if event.startswith(("socket.", "urllib.", "subprocess.", "os.system"))] == []
