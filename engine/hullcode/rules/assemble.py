"""The order in which rules are put together: rule set, the campaign's loose files, variants, then the craft."""

from collections.abc import Callable

from hullcode.errors import Place, Problem, refuse, unknown
from hullcode.language.nodes import Same, statements
from hullcode.rules.blueprints import type_name
from hullcode.rules.charts import Chart
from hullcode.rules.keys import settle
from hullcode.rules.link import Linker
from hullcode.rules.meaning import check_meaning
from hullcode.rules.model import Document, Layer, Rules
from hullcode.words import dashed


def assemble(
    base: Document,
    stack: list[Document],
    members: list[Document],
    house: list[Document],
    craft: Document | None,
    problems: list[Problem],
    charts_elsewhere: Callable[[], set[str]],
) -> tuple[Rules, list[Problem]]:
    """The rules and the advice about them, or an error with every problem."""
    ruleset, *variants = stack
    linker = Linker(base, ruleset, members, problems)

    def matched(layer: Layer, portable: bool, whole_file: bool = False) -> Layer:
        """Less the charts that change another rule set's: one craft file or campaign serves them all."""
        charts = dict(layer.charts)
        for chart in [chart for chart in charts.values() if chart.id not in linker.charts and _only_changes(chart)]:
            if portable and chart.id in charts_elsewhere():
                del charts[chart.id]
            elif not whole_file:
                advice = " (a new chart needs `roll`, `title` or `columns`)"
                problems.append(Problem(unknown("chart to change", chart.id, linker.charts) + advice, chart.at))
                del charts[chart.id]
        return layer._replace(charts=charts)

    linker.lay([matched(document.layer, True, whole_file=True) for document in house])
    for variant in variants:
        linker.lay([matched(variant.layer, False)])
    made_for = [dashed(line.text) for line in craft.header.get("made_for", ())] if craft else []
    if craft and type_name(craft).text in linker.types and (not made_for or dashed(ruleset.name) in made_for):
        linker.lay([matched(craft.layer, True)], only=type_name(craft).text)
    rules = linker.finish(tuple(document.name for document in stack))
    found = check_meaning(rules)
    if problems or found.problems:
        refuse([*problems, *found.problems, *found.advice])
    return rules, list(dict.fromkeys(found.advice + _clashes(variants)))


def _only_changes(chart: Chart) -> bool:
    return chart.given <= {"rows"}


def _clashes(variants: list[Document]) -> list[Problem]:
    """Where two listed variants change the same thing, and neither extends the other."""
    problems = []
    for n, later in enumerate(variants):
        builds_on = {dashed(later.name)}
        for earlier in reversed(variants[: n + 1]):
            if dashed(earlier.name) in builds_on:
                builds_on |= {dashed(line.text) for line in earlier.header.get("extends", ())}
                continue
            for what, at in _shared(earlier.layer, later.layer):
                wins = f"{later.name} wins; if that is meant, give it `extends: {earlier.name}`"
                problems.append(Problem(f"{earlier.name} and {later.name} clash over {what}: {wins}", at))
    return problems


def _shared(one: Layer, other: Layer) -> list[tuple[str, Place]]:
    found = [
        (f"option {n}", o.at)
        for n, o in other.options.items()
        if n in one.options and one.options[n].default != o.default
    ]
    found += [(f"system {name}", system.at) for name, system in other.systems.items() if name in one.systems]
    for name in one.charts.keys() & other.charts.keys():
        for row in other.charts[name].rows:
            if any(settle(row.key, ()).within(settle(was.key, ())) for was in one.charts[name].rows):
                found.append((f"row {row.key.label} of {name}", row.at))
    if one.changes and other.changes:
        for name, effect in (other.changes.effects | other.changes.actions).items():
            if one.changes.effect(name) and not any(isinstance(node, Same) for node in statements(effect.body or ())):
                found.append((f"effect {name}", effect.at))
        values = other.changes.traits.values.items()
        found += [(f"value {name}", value.at) for name, value in values if name in one.changes.traits.values]
    return found
