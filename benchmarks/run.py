"""Measures hullcode beside its peers, and prints the Markdown for docs/speed.md. It needs Linux or macOS."""

import json
import os
import platform
import sys
import tempfile
from argparse import ArgumentParser
from functools import cache, partial
from pathlib import Path
from statistics import median

import campaigns
from commands import COMMANDS, IN_A_FIGHT, MAIN
from doors import DOORS, command_line, web_page
from measure import HERE, HULLCODE, Timed, empty_cache, ms, peers, process, side_by_side, table, typical

import hullcode

SIZES = {"usual": 1, "ten times": 10}
D20_ROLL = "4d6+1d6e6+2"  # 5D+2 with a wild die
D20_ATTACK = "roll('5d6+1d6e6').total >= 21 and roll('4d6+1d6e6').total - roll('4d6+1d6e6').total"
LONG_QUESTIONS = [
    ("wayward", "3D --hits 200"),
    ("wayward", "5D --until"),
    ("wayward", "5D --hits 10 --cost"),
    ("wayward", "5D --hits 10 --systems --outcomes"),
    ("iron", "5D --hits 30"),
    ("iron", "7D --hits 200 --systems --outcomes --cost --until"),
]
RATE = """
import time
{}
start = time.perf_counter()
for _ in range({count}): {}
print({count} / (time.perf_counter() - start))
"""


@cache
def campaign(scratch: Path, times: int) -> Path:
    return campaigns.build(scratch / f"campaign-{times}", times)


def rate(python: str, setup: str, statement: str, count: int) -> float:
    """How many times a second the statement runs, at best in three tries."""
    return max(float(process([python, "-c", RATE.format(setup, statement, count=count)]).output) for _ in range(3))


def hit(scratch: Path, _) -> None:
    """One hit"""
    hullcode.init(folder := scratch / "new")
    typed = [HULLCODE, "hit", "wayward", "5D", "--rolls", "22,15,3"]

    def saved():
        timed = process(typed, folder)
        hullcode.undo(hullcode.Game(folder))
        return timed

    found = side_by_side(
        {
            "Python, doing nothing": partial(process, [sys.executable, "-c", "pass"]),
            "Python, one roll with d20": partial(
                process, [peers(), "-c", f"import d20; print(d20.roll('{D20_ROLL}'))"]
            ),
            "`hullcode hit`, saved in a new campaign": saved,
            "`hullcode hit`, with no campaign": partial(process, typed, scratch),
        },
        rounds=25,
    )
    bare, d20, *_ = (timed.seconds for timed in found.values())
    rows = [
        [name, ms(timed), f"{timed.seconds / bare:.1f}", f"{timed.seconds / d20:.2f}", f"{timed.megabytes:.0f}"]
        for name, timed in found.items()
    ]
    table(["Whole process", "ms", "Times bare Python", "Times d20", "Peak MB"], rows)
    theirs = rate(peers(), "from d20 import roll", f"roll('{D20_ROLL}').total", 20_000)
    ours = rate(sys.executable, "from hullcode import roll_dice", "roll_dice('5D+2').total", 200_000)
    rows = [[name, f"{each:,.0f}", f"{each / theirs:.1f}"] for name, each in (("d20", theirs), ("`roll_dice`", ours))]
    table(["5D+2 with a wild die", "Rolls a second", "Times d20"], rows)


def odds(scratch: Path, _) -> None:
    """Odds"""

    def ask(craft, words):
        return process([HULLCODE, "odds", craft, *words.split(), "--json"], scratch)

    star = "Wayward Star"
    baseline = {"icepool, cut down by hand": partial(process, [peers(), HERE / "icepool_baseline.py"])}
    short = {
        "Ten hits in one round, to 1e-6": partial(ask, star, "5D --hits 10 --per-round 10 --error 1e-6"),
        "Ten rounds of one hit": partial(ask, star, "5D --hits 10"),
    }
    found = side_by_side(baseline | short, rounds=15)
    for craft, words in LONG_QUESTIONS:
        ask(craft, "5D")  # so that the rules are in the cache
        found[f"`{craft} {words}`"] = ask(craft, words)
    unit, reference = list(found.values())[:2]
    last = json.loads(reference.output)["after"][-1]["status"]
    gap = max(abs(last[name] - float(p)) for name, p in zip(list(last)[2:], unit.output.split(), strict=True))
    rows = [
        [
            name,
            ms(timed),
            f"{timed.seconds / unit.seconds:.1f}",
            f"{timed.megabytes:.0f}",
            "exact" if name in baseline else json.loads(timed.output)["method"],
        ]
        for name, timed in found.items()
    ]
    table(["Whole process", "ms", "Times icepool", "Peak MB", "Method"], rows)
    print(f"The first two answers differ by at most {gap:.1e}.\n")
    runs = 200_000
    ours = runs * 10 / ask(star, f"5D --hits 10 --per-round 10 --sample {runs}").seconds
    theirs = rate(peers(), "from d20 import roll", "roll('4d6+1d6e6').total - roll('4d6+1d6e6').total", 10_000)
    rates = {"d20, rolling damage and resistance only": theirs, f"`hullcode odds --sample {runs}`": ours}
    rows = [[name, f"{each:,.0f}", f"{each / theirs:.1f}"] for name, each in rates.items()]
    table(["Sampling", "Hits a second", "Times d20"], rows)


def sweep(scratch: Path, _) -> None:
    """A sweep"""

    def cpu(command, words):
        return process([HULLCODE, command, "wayward", *words.split(), "--json"], scratch).cpu

    hulls = [f"{pips // 3}D+{pips % 3}" for pips in range(9, 19)]
    starts = range(14, 24)
    for start in starts:
        low, high, level = (start, 16, "destroyed") if start < 16 else (16, start, "severe")
        rows = f"charts:\n  spaceship.damage:\n    rows:\n      {low}-{high - 1}:\n        do: suffer {level}\n"
        (scratch / f"at{start}.yaml").write_text(f"variant: at{start}\n{rows if start != 16 else ''}")
    pairs = {
        "Ten hulls, one hit": ("5D --hits 1 --vary hull=3D..6D", [f"5D --with hull={hull}" for hull in hulls]),
        "Ten hulls, five hits": ("5D --vary hull=3D..6D", [f"5D --hits 5 --with hull={hull}" for hull in hulls]),
        "Ten starts of a row, five hits": (
            "5D --vary spaceship.damage:16=14..23",
            [f"5D --hits 5 --rules at{start}.yaml" for start in starts],
        ),
    }
    cpu("compare", "5D --hits 1 --vary hull --html warm.html --overwrite")  # so that the rules are in the cache
    found = {
        name: (cpu("compare", together), sum(cpu("odds", words) for words in apart))
        for name, (together, apart) in pairs.items()
    }
    two_maps = cpu("compare", "5D --hits 1 --with hull=5D --html heat.html --overwrite")
    row = sum(cpu("odds", f"{dice}D --with hull=4D") for dice in range(3, 10))
    found["Two heat maps of 42 cells, against 12 times a row of 7"] = two_maps, 12 * row
    rows = [[name, f"{ours:.2f}", f"{apart:.2f}", f"{apart / ours:.1f}"] for name, (ours, apart) in found.items()]
    table(["CPU seconds", "As one question", "As separate questions", "Times less"], rows)


def fight(scratch: Path, _) -> None:
    """A whole fight"""
    theirs = rate(peers(), "from d20 import roll", D20_ATTACK, 5_000)
    ours = max(float(process([sys.executable, HERE / "fight.py", "1000"], scratch).output) for _ in range(3))
    rates = {"d20, rolling only the dice": theirs, "Plain play through the compiled rules": ours}
    rows = [[name, f"{each:,.0f}", f"{each / theirs:.2f}"] for name, each in rates.items()]
    table(["One core", "Attacks a second", "Times d20"], rows)


def simulate(scratch: Path, _) -> None:
    """Simulated fights"""
    peer = [peers(), "-c", RATE.format("from d20 import roll", D20_ATTACK, count=20_000)]
    fights = {
        "Wayward Star against four Gnats": ("[Wayward Star]", "[Gnat x4]", 2_500),
        "The same, ten times as often": ("[Wayward Star]", "[Gnat x4]", 25_000),
        "Long Odds, with its crew, against four Gnats": ("[Long Odds]", "[Gnat x4]", 2_500),
        "Ten freighters against forty Gnats": ("[Wayward Star x10]", "[Gnat x40]", 2_500),
        "Iron Verdict, with 60 mounts, against a dozen Gnats": ("[Iron Verdict]", "[Gnat x12]", 500),
    }
    rows = []
    for name, (one, other, count) in fights.items():
        (scratch / "meeting.yaml").write_text(
            f"encounter: Meeting\nrange: 10\nrounds: 10\nsides: {{a: {one}, b: {other}}}\n"
        )
        typed = [HULLCODE, "simulate", "meeting.yaml", "--json", "--fights"]
        process([*typed, "500", "--cores", "1"], scratch)  # so that the rules are in the cache
        theirs, ours = list[float](), list[Timed]()
        while len(ours) < 7 and sum(run.seconds for run in ours) < 30:
            theirs.append(float(process(peer).output))
            ours.append(process([*typed, str(count)], scratch))
        timed = typical(ours)
        each = count * json.loads(timed.output)["results"][0]["attacks"] / timed.seconds
        figures = [f"{timed.seconds:.1f}", f"{each:,.0f}", f"{each / median(theirs):.2f}", f"{timed.megabytes:.0f}"]
        rows.append([name, f"{count:,}", *figures])
    table(["Whole process", "Fights", "Seconds", "Attacks a second", "Times d20", "Peak MB"], rows)


def web(scratch: Path, _) -> None:
    """A hit on the web page"""
    folder = campaign(scratch, 1)

    def undone(door):
        timed = door("hit")
        hullcode.undo(hullcode.Game(folder))
        return timed

    with web_page(folder) as page, command_line(folder) as terminal:
        doors = {"`hullcode hit`, whole process": terminal, "The page's request, there and back": page}
        found = side_by_side({name: partial(undone, door) for name, door in doors.items()}, rounds=25)
    table(["Among 30 craft", "ms"], [[name, ms(timed)] for name, timed in found.items()])


def crowd(scratch: Path, _) -> None:
    """A crowded table on the web page"""
    folder = campaign(scratch, 10)
    _crowded(folder, "Among 300 craft")
    campaigns.start_battle(folder)
    _crowded(folder, "Among 300 craft in an encounter")
    hullcode.undo(hullcode.Game(folder))
    (folder / "battle.yaml").unlink()  # or `check` would try it in later sections


def _crowded(folder: Path, title: str) -> None:
    with web_page(folder) as page:
        undo = partial(page, "undo")
        turns = {}
        for name in ("hit", "next", "add"):
            turns |= {f"`{name}`": partial(page, name), f"`undo` of `{name}`": undo}
        found = side_by_side(turns, rounds=15)
    rows = [[name, ms(timed), f"{timed.seconds / found['`hit`'].seconds:.1f}"] for name, timed in found.items()]
    table([title, "ms", "Times a hit"], rows)


class Sitting:
    """Plays commands in one campaign, filling in their blanks and taking away the files that they make."""

    def __init__(self, scratch: Path, folder: Path, names) -> None:
        self.scratch, self.folder, self.game, self.hit = scratch, folder, hullcode.Game(folder), 0
        self.names = names

    def play(self, door, name: str) -> Timed | None:
        timed = door(name, hit=self.hit, new=(new := f"new{os.urandom(4).hex()}"))
        for made in self.folder.glob(f"*/{new}.yaml"):
            made.unlink()
        if name == "hit":
            self.hit = hullcode.log(self.game, 1)[0]["number"]
        return timed

    def again(self, door) -> dict[str, Timed | None]:
        """The better of two rounds, since the first may still be warming up."""
        rounds = [{name: self.play(door, name) for name in self.names} for _ in range(2)]
        return {name: min(each[name] for each in rounds) if rounds[0][name] else None for name in self.names}

    def edited(self, door) -> dict[str, Timed | None]:
        return {name: self._after_an_edit(door, name) for name in self.names}

    def _after_an_edit(self, door, name: str) -> Timed | None:
        campaigns.edit_one_file(self.folder)
        return self.play(door, name)

    def first(self, opened, names) -> dict[str, Timed | None]:
        found = {}
        for name in names:
            empty_cache(self.scratch)
            with opened(self.folder) as door:
                found[name] = self.play(door, name)
        hullcode.rule(self.game, "wayward", "clear")
        return found


def commands(scratch: Path, args) -> None:
    """Commands"""
    names = list(COMMANDS) if args.every_command else MAIN
    sittings = {size: Sitting(scratch, campaign(scratch, times), names) for size, times in SIZES.items()}
    again, edited, first = {}, {}, {}
    for name, opened in DOORS.items():
        for size, sitting in sittings.items():
            print(f"{name}, {size} size", file=sys.stderr)
            with opened(sitting.folder) as door:
                again[f"{name}, {size}"], edited[f"{name}, {size}"] = sitting.again(door), sitting.edited(door)
    for name, opened in DOORS.items():
        for size, sitting in sittings.items():
            first[f"{name}, {size}"] = sitting.first(opened, names if args.every_first_run else ["hit"])
    peaks = {f"peak MB, {size}": again[f"command line, {size}"] for size in SIZES}
    for title, columns in (("Files unchanged", again), ("After one edit", edited), ("First run", first)):
        more = peaks if columns is again else {}
        rows = [
            [f"`{name}`", *(ms(column[name]) for column in columns.values())]
            + [f"{column[name].megabytes:.0f}" for column in more.values()]
            for name in next(iter(columns.values()))
        ]
        table([f"{title}, ms", *columns, *more], rows)


def encounter(scratch: Path, _) -> None:
    """Commands in an encounter"""
    columns = {}
    for size, times in SIZES.items():
        game = hullcode.Game(folder := campaign(scratch, times))
        campaigns.start_battle(folder)
        hullcode.fire(game, "wayward", "gnat")  # so that there is something to replay
        hullcode.next_round(game)

        def undone(door, name, game=game):
            head, timed = hullcode.log(game, 1)[0]["number"], door(name)
            if hullcode.log(game, 1)[0]["number"] > head:
                hullcode.undo(game)
            return timed

        for name, opened in DOORS.items():
            with opened(folder) as door:
                undone(door, "fire")  # so that the rules are compiled
                columns[f"{name}, {size}"] = {command: undone(door, command) for command in IN_A_FIGHT}
        for _ in range(3):  # the round, the shot and the start
            hullcode.undo(game)
    rows = [[f"`{name}`", *(ms(column[name]) for column in columns.values())] for name in IN_A_FIGHT]
    table(["ms", *columns], rows)


SECTIONS = {each.__name__: each for each in (hit, odds, sweep, fight, simulate, web, crowd, commands, encounter)}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(SECTIONS)}; by default all")
    parser.add_argument("--every-first-run", action="store_true", help="time every command with an empty cache; slow")
    parser.add_argument("--every-command", action="store_true", help="time all commands, not only the main ones")
    args = parser.parse_args()
    if unknown := set(args.sections) - set(SECTIONS):
        parser.error(f"no section named {unknown.pop()}")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores.\n")
    with tempfile.TemporaryDirectory() as scratch:
        empty_cache(Path(scratch))
        for name in args.sections or SECTIONS:
            print(f"### {SECTIONS[name].__doc__}\n")
            SECTIONS[name](Path(scratch), args)


if __name__ == "__main__":
    main()
