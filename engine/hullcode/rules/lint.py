"""A chart's rows, held against what its roll can really produce."""

from math import inf

from hullcode.dice.chances import totals
from hullcode.dice.pool import Pool
from hullcode.errors import Problem, unknown
from hullcode.rules.charts import Chart
from hullcode.rules.keys import Key, key_of
from hullcode.rules.model import CraftType


def _possible(chart: Chart) -> Key:
    return key_of((total, total) for total in totals(Pool(chart.roll)))


def check_rows(chart: Chart) -> list[Problem]:
    if not chart.rows:
        return [Problem(f"{chart.id} needs `rows`", chart.at)]
    covered = chart.covered()
    if chart.roll:
        wanted = _possible(chart)
    elif covered.spans and not covered.dice:
        wanted = key_of([(covered.spans[0][0], inf if chart.margin else covered.spans[-1][1])])
    else:
        return []
    problems = []
    for low, high in wanted.without(covered).spans:
        before = [row for row in chart.rows if any(end < low for _, end in row.key.spans)]
        after = any(start > high for start, _ in covered.spans)
        if (
            (before and chart.round == "down")
            or (after and chart.round == "up")
            or (chart.clamp and not (before and after))
        ):
            continue
        last = max(before, key=lambda row: max(end for _, end in row.key.spans if end < low), default=chart.rows[0])
        gap = f"{int(low)} and up" if high == inf else key_of([(low, high)]).label
        fix = f"did you mean {int(max(last.key.spans)[0])}+?" if high == inf else "add a row, or widen one"
        rolled = f", which {Pool(chart.roll)} can roll" if chart.roll else ""
        problems.append(Problem(f"{chart.id} has a gap: no row for {gap}{rolled}; {fix}", last.at))
    return problems[:10]


def unreachable_rows(chart: Chart) -> list[Problem]:
    if not chart.roll or chart.round or chart.clamp:
        return []
    possible = _possible(chart)
    reach = f"{Pool(chart.roll)} rolls {possible.label}"
    return [
        Problem(f"row {r.key.label} can never come up: {reach}", r.at) for r in chart.rows if not r.key.within(possible)
    ]


def check_track(chart: Chart, kind: CraftType) -> list[Problem]:
    """A chart that is keyed by a track has a row for each word; a grid, a cell for each pair."""
    name = chart.grid or chart.by
    if not name:
        return []
    if name not in kind.tracks:
        return [Problem(unknown("track", name, kind.tracks), chart.at)]
    track, rows = kind.tracks[name], {word: row for row in chart.rows for word in row.key.words}
    # In a grid, nothing follows the last level, and no hit is of the first or the last.
    wanted, columns = (track[:-1], track[1:-1]) if chart.grid else (track, ())
    at = next((row.at for row in chart.rows if row.overlaid), chart.at)
    problems = [Problem(f"{chart.id} has no row for {word}", at) for word in wanted if word not in rows]
    for word, row in rows.items():
        left_out = [column for column in columns if column not in row.cells]
        problems += [Problem(f"{chart.id} leaves out {word} followed by {column}", row.at) for column in left_out]
        cells = row.cells.items() if chart.grid else ()
        named = [(word, row.at), *((each, cell.at) for column, cell in cells for each in (column, cell.value))]
        problems += [Problem(unknown(f"word in {name}", each, track), at) for each, at in named if each not in track]
    return problems
