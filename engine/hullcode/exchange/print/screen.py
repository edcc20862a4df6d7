"""The GM screen: the common charts first, and then the sections that the GM asks for."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence

from hullcode.data import is_shipped
from hullcode.exchange.print.rendering import render
from hullcode.present.chart_heads import is_for_repairs, key_head
from hullcode.present.does.rows import NO_EFFECT, Explained
from hullcode.records import Record
from hullcode.rules.model.charts import Chart
from hullcode.rules.model.definitions import Rules
from hullcode.words import slug, titled

COMMON, HOUSE = "common", "yours"
Explain = Callable[[Chart], Explained]


class PrintedRow(Record):
    key: str
    text: str
    does: str
    cells: list[str]


class PrintedChart(Record):
    title: str
    name: str  # by which rows speak of it, if not by its title
    about: str
    head: str
    columns: list[str]
    rows: list[PrintedRow]


def printed(chart: Chart, rules: Rules, explained: Explained, only: Container[int] | None = None) -> PrintedChart:
    """`only` has the positions of the rows to print, if not all."""
    rows = []
    for position, (row, does) in enumerate(zip(chart.rows, explained.rows, strict=True)):
        text, cells = row.text or "", [row.cells[name].text if name in row.cells else "" for name in chart.columns]
        effect = "" if does.text == NO_EFFECT else does.text.removeprefix(f"{text}.").strip()
        if only is None or position in only:
            rows.append(PrintedRow(titled(row.key.label) if row.key.words else row.key.label, text, effect, cells))
    name = f"{chart.id.replace('.', ' ').replace('-', ' ')} chart" if chart.grid else ""
    title = chart.title or titled(slug(chart.id))
    return PrintedChart(title, name, chart.about, key_head(chart, rules), list(chart.columns), rows)


def sections(rules: Rules, explain: Explain) -> dict[str, list[Chart]]:
    """The common charts are those so marked, and all that their rows lead to. Any other quiet chart is left out."""
    common = [name for name, chart in rules.charts.items() if chart.common] or list(rules.charts)
    for name in common:
        led_to = (each for does in explain(rules.charts[name]).rows for each in does.links.values())
        common += [each for each in dict.fromkeys(led_to) if each not in common]
    found: dict[str, list[Chart]] = {COMMON: [], HOUSE: []}
    for chart in in_order((chart for chart in rules.charts.values() if chart.common or not chart.quiet), rules):
        found.setdefault(COMMON if chart.id in common else _section(chart, rules), []).append(chart)
    return {name: charts for name, charts in found.items() if charts}


def _section(chart: Chart, rules: Rules) -> str:
    if is_for_repairs(chart, rules):
        return "repairs"
    if not is_shipped(chart.at[0]):
        return HOUSE
    return chart.id.partition(".")[0] if "." in chart.id else "general"


def in_order(charts: Iterable[Chart], rules: Rules) -> list[Chart]:
    """General tables, then those of the main type, each as a hit comes to them."""
    levels = rules.types[rules.main_type].tracks["levels"]

    def place(chart: Chart) -> tuple[object, ...]:
        family, _, last = chart.id.partition(".")
        level = levels.index(last) if last in levels else len(levels)
        kind = rules.type_of(chart.id)
        return (
            bool(last),
            kind != rules.main_type,
            not kind,
            family if last else "",
            not chart.margin,
            not chart.grid,
            level,
            not chart.roll,
        )

    return sorted(charts, key=place)


def screen(title: str, rules: Rules, chosen: Mapping[str, Sequence[Chart]], explain: Explain, format: str) -> str:
    pages = {name: [printed(chart, rules, explain(chart)) for chart in charts] for name, charts in chosen.items()}
    crafts = dict.fromkeys(explain(chart).craft for charts in chosen.values() for chart in charts)
    return render(
        "screen", format, title=title, rules=rules.names, sections=pages, crafts=[name for name in crafts if name]
    )
