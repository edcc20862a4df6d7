"""Plots of chances. They take their colours from the page that they are in."""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice
from math import ceil

from hullcode.exchange.print.rendering import render
from hullcode.records import Record
from hullcode.words import percent

_LEFT, _RIGHT, _TOP, _BOTTOM = 62, 655, 24, 288  # of the area within the axes
_STEPS = (0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25)  # between the lines of the grid
_MOST_GRID_LINES = 5
_LETTER, _LINE = 8.5, 16  # the room that text takes
_MOST_MARKS = 25
# Each is a fill and the ink on it. Grades darken as they worsen, so they are told apart with any colour vision.
_GRADES = [
    ("#bfe3d0", "#111"), ("#f7dc7a", "#111"), ("#f6b95a", "#111"), ("#ef8f45", "#111"),
    ("#e26a45", "#111"), ("#c2303c", "#fff"), ("#6f2a63", "#fff"),
]  # fmt: skip
_SIDES = [("#1f74b8", "#fff"), ("#f09040", "#111"), ("#3cc09a", "#111"), ("#dc9abf", "#111"), ("#6f5fd0", "#fff")]
_NEITHER = ("#b4bac4", "#111")


class Mark(Record):
    """One chance on a curve."""

    place: int  # among the plot's steps
    chance: float
    error: float = 0


def curves(
    title: str,
    across: str,
    steps: Sequence[str],
    lines: Mapping[str, Sequence[Mark]],
    target: float | None = None,
    noted: Mapping[int, str] = {},
) -> str:
    """Each line's chances over evenly spaced `steps`. Some steps may be `noted` with a word, such as "now"."""
    highest = max(target or 0, *(mark.chance for marks in lines.values() for mark in marks))
    step = next((step for step in _STEPS if highest <= step * _MOST_GRID_LINES), _STEPS[-1])
    top = step * max(1, ceil(highest / step - 1e-9))

    def x(place: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * place / max(1, len(steps) - 1), 1)

    def y(chance: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * min(1, max(0, chance / top)), 1)

    room = (_RIGHT - _LEFT) / max(1, len(steps) - 1) / (_LETTER * (max(map(len, steps)) + 1))
    every = next((n for n in (1, 2, 3, 5, 10, 20, 25) if n * room >= 1), 50)
    return render(
        "curves",
        "html",
        title=title,
        across=across,
        steps=steps,
        lines=lines,
        target=target,
        noted=noted,
        percent=percent,
        x=x,
        y=y,
        grid=[step * number for number in range(round(top / step) + 1)],
        labelled=range(0, len(steps), every),
        marked=len(steps) <= _MOST_MARKS,
        ends=_apart({label: y(marks[-1].chance) for label, marks in lines.items()}),
    )


def _apart(heights: dict[str, float]) -> dict[str, float]:
    """Each as near to its own height as it can be without covering the one beneath."""
    placed, beneath = {}, float(_BOTTOM + _LINE)
    for label in sorted(heights, key=lambda label: -heights[label]):
        placed[label] = beneath = min(heights[label], beneath - _LINE)
    return {label: height + max(0, _TOP - beneath) for label, height in placed.items()}


def heat_map(
    title: str, damage: Sequence[str], stat: str, values: Sequence[str], chances: Sequence[Sequence[float]]
) -> str:
    cells = {"damage": damage, "values": values, "chances": chances}
    return render("heat-map", "html", title=title, stat=stat, percent=percent, **cells)


class Stack(Record):
    """Chances that add up to one."""

    name: str
    case: str
    chances: Mapping[str, float]
    errors: Mapping[str, float]


class Range(Record):
    name: str
    case: str
    low: float
    high: float
    mean: float
    error: float
    said: str
    note: str


def stacks(title: str, lines: Sequence[Stack], graded: bool) -> str:
    """`graded` parts go from good to bad, and the last is spelt out beside each bar. Of others, the first is."""
    parts = list(lines[0].chances)
    if graded:
        best, *between, worst = _GRADES
        count = len(parts) - 2
        colours = [best, *(between[(2 * n + 1) * len(between) // (2 * count)] for n in range(count)), worst]
    else:
        colours = [*islice(cycle(_SIDES), len(parts) - 1), _NEITHER]
    coloured, chief = dict(zip(parts, colours, strict=False)), parts[-1 if graded else 0]
    return render("stacks", "html", title=title, lines=lines, colours=coloured, chief=chief, percent=percent)


def ranges(title: str, lines: Sequence[Range]) -> str:
    """All on one scale, which starts from nothing."""
    top = max(max(line.high, line.mean + line.error) for line in lines) or 1
    return render("ranges", "html", title=title, lines=lines, x=lambda amount: f"{100 * max(0, amount) / top:.1f}%")
