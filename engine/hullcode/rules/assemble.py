"""The order in which rules are put together: rule set, the campaign's loose files, variants, then the craft."""

from hullcode.errors import Problem, noting, unknown
from hullcode.rules.blueprints import type_name
from hullcode.rules.charts import Chart
from hullcode.rules.clashes import clashes
from hullcode.rules.link import Linker
from hullcode.rules.meaning import check_meaning
from hullcode.rules.model import CraftType, Document, Layer, Linked
from hullcode.rules.near_misses import Addition, additions, misspelt, wrong_type
from hullcode.rules.same import says_same
from hullcode.words import dashed, slug


def assemble(
    base: Document,
    stack: list[Document],
    members: list[Document],
    house: list[Document],
    craft: Document | None,
    problems: list[Problem],
) -> Linked:
    """`problems` starts with those found in reading the files."""
    ruleset, *variants = stack
    with noting(problems, stack[-1].at):
        overlays = _Overlays(Linker(base, ruleset, members, problems))
        overlays.lay(house)
        for variant in variants:
            overlays.lay([variant])
        only = _overlaid_type(craft, ruleset, overlays.linker) if craft else ""
        if craft and only:
            overlays.lay([craft], only)
        rules = overlays.linker.finish(tuple(document.name for document in stack))
        found = check_meaning(rules, only, craft.layer) if craft and only else check_meaning(rules)
        faulty = {at[0] for _, at in problems}  # where rows that could not be read have been reported already
        empty = [chart for chart in rules.charts.values() if not chart.rows and chart.at[0] not in faulty]
        problems += [Problem(f"{chart.id} needs `rows`", chart.at) for chart in empty]
        advice = [*found.advice, *clashes(variants), *misspelt(overlays.added, found.named)]
        advice += wrong_type(craft.layer, rules, only, found.named) if craft and only else []
        return Linked(rules, _once([*problems, *found.problems]), _once(advice), overlays.unmatched)
    return Linked(None, _once(problems), [], [])


def _once(problems: list[Problem]) -> list[Problem]:
    return list(dict.fromkeys(problems))


def _overlaid_type(craft: Document, ruleset: Document, linker: Linker) -> str:
    """The type that a craft's own charts and systems change, if they are meant for this rule set."""
    made_for = [dashed(line.text) for line in craft.header.get("made_for", ())]
    name = type_name(craft).text
    return name if name in linker.types and (not made_for or dashed(ruleset.name) in made_for) else ""


class _Overlays:
    def __init__(self, linker: Linker) -> None:
        self.linker = linker
        self.added: list[Addition] = []
        self.unmatched: list[tuple[str, Problem]] = []

    def lay(self, documents: list[Document], only: str = "") -> None:
        layers = [self.matched(document) for document in documents]
        self.added += additions(layers, self.linker)
        self.linker.lay(layers, only)

    def changes_rows(self, chart: Chart) -> bool:
        prefix, dot, _ = chart.id.partition(".")
        return bool(dot and slug(prefix) in self.linker.types) or any(says_same(row.do) for row in chart.rows)

    def matched(self, document: Document) -> Layer:
        """Less the rows that have no chart to be laid over."""
        known, charts = self.linker.charts, dict(document.layer.charts)
        for chart in document.layer.charts.values():
            # A chart's own file may hold a new lookup chart, which has nothing but rows either.
            if (
                chart.id not in known
                and chart.given <= {"rows"}
                and (document.kind != "chart" or self.changes_rows(chart))
            ):
                misplaced = chart.id in Layer._fields or chart.id in CraftType._fields
                advice = (
                    " (it belongs at the left margin)"
                    if misplaced
                    else " (a new chart needs `roll`, `title` or `columns`)"
                )
                problem = Problem(unknown("chart to change", chart.id, known) + advice, chart.at)
                if document.kind == "variant":
                    self.linker.problems.append(problem)
                else:
                    self.unmatched.append((chart.id, problem))
                del charts[chart.id]
        return document.layer._replace(charts=charts)
