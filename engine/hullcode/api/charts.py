"""Charts and dice on their own: show, look and roll."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from random import Random, random
from typing import TypedDict

from hullcode.api.viewing import Step, as_steps
from hullcode.campaign.game import Game
from hullcode.campaign.stage import Stage
from hullcode.dice.chances import totals
from hullcode.dice.code import read_handful
from hullcode.dice.pool import Pool, Style, Throw
from hullcode.errors import NOWHERE, HullcodeError, unknown
from hullcode.language import nodes as n
from hullcode.play.craft import Craft
from hullcode.play.evaluator import Evaluator
from hullcode.play.formulas import Scope, Task
from hullcode.play.source import Event
from hullcode.play.table import Given, Table
from hullcode.rules.charts import Chart, Row
from hullcode.rules.files import is_yaml
from hullcode.rules.keys import top_shown_as_zero
from hullcode.rules.library import Library
from hullcode.rules.model import Blueprint, Rules
from hullcode.rules.settings import guess
from hullcode.words import dashed, slug

NOTHING = Given()


class RowView(TypedDict):
    key: str
    text: str
    cells: dict[str, str]
    chance: float | None  # None when the chart has no dice of its own
    overlaid: bool
    file: str
    line: int


class ChartView(TypedDict):
    chart: str
    title: str
    about: str
    roll: str
    columns: list[str]
    rows: list[RowView]
    quiet: bool
    file: str


class Looked(RowView):
    chart: str


class Rolled(TypedDict):
    roll: str
    total: int | None
    text: str  # of the chart's row
    trace: list[Step]


def row_chances(chart: Chart) -> dict[int, float]:
    """By the row's position."""
    numbers = {id(row): number for number, row in enumerate(chart.rows)}
    chances = dict.fromkeys(numbers.values(), 0.0) if chart.roll else {}
    for total, chance in totals(Pool(chart.roll)).items() if chart.roll else ():
        for row in chart.find(total):
            chances[numbers[id(row)]] += chance
    return chances


def _row(row: Row, chance: float | None) -> RowView:
    cells, (file, line, _) = {name: cell.text for name, cell in row.cells.items()}, row.at
    return RowView(
        key=row.key.label, text=row.text or "", cells=cells, chance=chance, overlaid=row.overlaid, file=file, line=line
    )


def view(chart: Chart) -> ChartView:
    chances = row_chances(chart)
    return ChartView(
        chart=chart.id,
        title=chart.title,
        about=chart.about,
        roll="margin" if chart.margin else str(Pool(chart.roll)),
        columns=list(chart.columns),
        rows=[_row(row, chances.get(number)) for number, row in enumerate(chart.rows)],
        quiet=chart.quiet,
        file=chart.at[0],
    )


def rules_for(stage: Stage, craft: str = "") -> Rules:
    return stage.craft(craft).rules if craft else stage.rules


@contextmanager
def _finding(game: Game, name: str, craft: str) -> Iterator[tuple[Stage, Chart]]:
    """A chart by its name or its file's path."""
    with game.stage(library=Library(game.folder, [name] if is_yaml(name) else [])) as stage:
        if is_yaml(name):
            document = stage.library.files.document(os.path.realpath(name))
            if document.kind != "chart":
                raise HullcodeError(f"this is a {document.kind}, not a chart", document.at)
            name = document.name
        yield stage, rules_for(stage, craft).chart(dashed(name), stage.craft(craft).type if craft else None)


def charts(game: Game, craft: str = "") -> list[ChartView]:
    """Every chart in play or, with `craft`, as that craft has them."""
    with game.stage() as stage:
        return [view(chart) for chart in rules_for(stage, craft).charts.values()]


def show(game: Game, chart: str, craft: str = "") -> ChartView:
    with _finding(game, chart, craft) as (_, found):
        return view(found)


def look(game: Game, chart: str, value: str | int, craft: str = "") -> Looked:
    with _finding(game, chart, craft) as (_, found):
        kind, key = guess(str(value))
        key = key or top_shown_as_zero(found.roll) if kind == "number" else key if kind == "dice" else str(value)
        rows, chances = found.find(key), row_chances(found)
        if not rows:
            return Looked(
                **_row(Row(found.covered()._replace(label=str(value)), found.at, "No effect", (), {}), None),
                chart=found.id,
            )
        row = rows[0]._replace(text=" / ".join(row.text or "" for row in rows))
        return Looked(**_row(row, chances.get(found.rows.index(rows[0]))), chart=found.id)


class _Reader(Evaluator):
    """Follows a chart into the charts that it rolls, with no craft to damage."""

    def applies(self, row: Row, craft: Craft) -> bool:
        return True

    def step(self, node: n.Node, scope: Scope) -> list[Task]:
        return super().step(node, scope) if isinstance(node, n.RollChart | n.Repeat | n.If | n.Let | n.Say) else []


def _nobody(rules: Rules, chart: Chart) -> Craft:
    kind = rules.types.get(slug(chart.id.partition(".")[0]), rules.types[rules.main_type])
    stats = {name: stat.default for name, stat in kind.traits.stats.items()}
    return Craft(Blueprint("", NOWHERE, rules, kind, stats, dict.fromkeys(kind.systems, ())))


def roll(game: Game, what: str, given: Given = NOTHING, craft: str = "", style: str | None = None) -> Rolled:
    """Roll dice, a chart or a chart's file. Nothing is saved.

    A code such as 5D+2 is rolled in the rule set's first way, wild die and all; 2d6 and d100 are plain.
    With `craft`, the chart is that craft's own, and rows that cannot apply to it are rolled again.
    """
    trace: list[Event] = []
    table, dice = Table(given, trace), None
    with suppress(HullcodeError):
        dice = read_handful(what)
    if dice or what.strip()[:1].isdigit() and not is_yaml(what) and not _is_chart(game, what):
        with game.stage() as stage:
            if style and slug(style) not in stage.rules.dice:
                raise HullcodeError(unknown("way to roll", style, stage.rules.dice))
            first = next(iter(stage.rules.dice), "")
            coded = (
                not any(term[:1].isdigit() for term in what.lower().split("d")[1:])
                and not stage.rules.style(first).success
            )
            pool = Pool(read_handful(what), stage.rules.style(slug(style) if style is not None else first * coded))
        return Rolled(roll=str(pool), total=table.roll(pool, "rolled").total, text="", trace=as_steps(trace))
    with _finding(game, what, craft) as (stage, chart):
        if not chart.roll:
            raise HullcodeError(f"{chart.id} has no dice of its own; use `hullcode look {chart.id} VALUE`")
        aboard = stage.craft(craft) if craft else _nobody(stage.rules, chart)
        (Evaluator if craft else _Reader)(table, trace).perform(
            [((n.RollChart(chart.at, chart.id, None),), {"it": aboard})]
        )
    rolls = [int(answer) for asked, answer in table.drawn if asked == table.drawn[0][0]]
    total = rolls[sum("roll again" in event.text for event in trace[: _first_row(trace)])] if rolls else None
    text = " / ".join(row.reads() for row in chart.find(total)) if rolls else ""
    return Rolled(roll=chart.id, total=total, text=text, trace=as_steps(trace))


def _first_row(trace: list[Event]) -> int:
    return next((number for number, event in enumerate(trace) if event.kind != "roll"), 0)


def _is_chart(game: Game, name: str) -> bool:
    with game.stage() as stage:
        return dashed(name) in stage.rules.charts


@lru_cache(maxsize=256)
def _pool(code: str, wild: bool) -> Pool:
    return Pool(read_handful(code), Style(wild=wild))


def roll_dice(code: str, wild: bool = True, rng: Random | None = None) -> Throw:
    """Just the dice, with no rules loaded: `roll_dice("5D+2").total`."""
    return _pool(code, wild).roll(rng.random if rng else random)
