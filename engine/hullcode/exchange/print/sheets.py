"""Pages to print or to paste into notes: a craft's damage sheet, and the log."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from hullcode.exchange.print.rendering import render
from hullcode.exchange.print.screen import Explain, PrintedChart, printed
from hullcode.exchange.print.tracks import groups, stats_line, stats_of, tallies
from hullcode.play.card import Job, bill, card
from hullcode.play.craft import Craft
from hullcode.present.changes import line_of
from hullcode.records import Record
from hullcode.rules.model.definitions import Rules
from hullcode.words import titled


class Aboard(Record):
    name: str
    stats: str
    levels: list[tuple[str, bool]]
    now: str


def sheet(craft: Craft, table: Rules, explain: Explain, format: str) -> str:
    """`table` is the rules without the craft's own."""
    now, due = card(craft), bill(craft)
    return render(
        "sheet",
        format,
        card=now,
        stats=stats_of(craft),
        levels=_levels(craft, now["status"]),
        tallies=list(tallies(craft)),
        groups=groups(craft, now),
        carried=_carried(craft),
        own_rows=_own_rows(craft.rules, table, explain),
        bill=due,
        jobs=_like_jobs(due["jobs"]),
        rules=craft.rules.names,
    )


def _levels(craft: Craft, status: str) -> list[tuple[str, bool]]:
    return [(titled(level), level == status) for level in craft.type.tracks["levels"]]


def _carried(craft: Craft) -> dict[str, list[Aboard]]:
    """By the list that they are in. Stats that they only take from their carrier are left out."""
    found: dict[str, list[Aboard]] = {}
    for listed, crafts in craft.carries.items():
        for each in crafts:
            now = card(each)
            lines = [line_of(line["title"], line["text"]) for line in now["systems"]]
            lines += [f"{timer['text']} {timer['when']}" for timer in now["timers"]]
            stats = stats_line(each, stats_of(craft) if each.type is craft.type else {})
            found.setdefault(titled(listed), []).append(
                Aboard(each.name, stats, _levels(each, now["status"])[1:], "; ".join(lines))
            )
    return found


def _own_rows(rules: Rules, table: Rules, explain: Explain) -> list[PrintedChart]:
    own = {name: chart.rows_not_in(table.charts.get(name)) for name, chart in rules.charts.items()}
    return [printed(rules.charts[name], rules, explain(rules.charts[name]), rows) for name, rows in own.items() if rows]


def _like_jobs(jobs: Sequence[Job]) -> list[tuple[str, str, Job]]:
    """A run of jobs that differ only in a mount's number is one line: its numbers, its name, and one of them."""

    def terms(job: Job) -> tuple[object, ...]:
        return re.sub(r" [0-9]+$", "", job["job"]), job["time"], job["difficulty"], job["credits"], job["note"]

    lines = []
    for (name, *_), run in groupby(jobs, terms):
        first, *rest = run
        numbers = f"{first['number']}-{rest[-1]['number']}" if rest else str(first["number"])
        lines.append((numbers, f"{name}, each of {len(rest) + 1}" if rest else first["job"], first))
    return lines


def log(title: str, clock: str, entries: Sequence[Mapping[str, Any]]) -> str:
    rounds = [(number, list(group)) for number, group in groupby(entries, lambda entry: entry["round"])]
    return render("log", "markdown", title=title, clock=titled(clock), rounds=rounds)
