"""Documents to Rules: gather a rule set, lay each overlay over it in order, then write out the shorthands."""

from collections.abc import Iterable
from math import inf

from hullcode import limits
from hullcode.errors import HullcodeError, Place, Problem, noting, refuse, unknown
from hullcode.language import nodes as n
from hullcode.rules.charts import Cell, Chart, Row
from hullcode.rules.model import CraftType, Document, Layer, Routine, Rules, System
from hullcode.rules.overlay import merge_chart, merge_options, merge_system, merge_type
from hullcode.rules.settings import Setting
from hullcode.words import slug, titled


def header(document: Document, key: str, default: str) -> str:
    return slug(document.header[key][0].text) if document.header.get(key) else default


class Linker:
    def __init__(self, base: Document, ruleset: Document, members: list[Document], problems: list[Problem]) -> None:
        self.ruleset, self.problems = ruleset, problems
        self.options: dict[str, Setting] = {}
        self.dice: dict[str, dict[str, tuple[str, Place]]] = {}
        self.charts: dict[str, Chart] = {}
        self.types: dict[str, CraftType] = {}
        self.defined: dict[str, CraftType] = {}
        self.systems: list[tuple[System, tuple[str, ...]]] = []
        self.root = base.layer.craft_types["base"]
        if ruleset.layer.changes:
            self.root = merge_type(self.root, ruleset.layer.changes, problems)
        self.main_type = ""
        self.lay([ruleset.layer._replace(changes=None), *(member.layer for member in members)])
        self.main_type = header(ruleset, "main_type", next(iter(self.types), ""))
        if self.main_type not in self.types:
            refuse([*problems, Problem(unknown("craft type", self.main_type or "at all", self.types), ruleset.at)])

    def lay(self, layers: list[Layer], only: str = "") -> None:
        """Apply files that have no order among themselves. `only` is the type of the craft that they belong to."""
        self.once(chart for layer in layers for chart in layer.charts.values())
        new_types = {name: kind for layer in layers for name, kind in layer.craft_types.items()}
        self.defined = new_types | self.defined
        for kind in new_types.values():
            with noting(self.problems, kind.at):
                self.add_type(kind)
        for chart in sorted((c for layer in layers for c in layer.charts.values()), key=lambda c: bool(c.like)):
            with noting(self.problems, chart.at):
                self.add_chart(chart)
        for layer in layers:
            self.options = merge_options(self.options, layer.options, self.problems)
            self.dice |= {name: self.dice.get(name, {}) | style for name, style in layer.dice.items()}
            for system in layer.systems.values():
                self.add_system(system, (only,) if only else system.fits)
            if layer.changes:
                self.change(layer.changes, (only,) if only else layer.changes.fits)

    def once(self, charts: Iterable[Chart]) -> None:
        seen: dict[str, Chart] = {}
        for chart in charts:
            if (other := seen.setdefault(chart.id, chart)) is not chart:
                self.problems.append(
                    Problem(f"{other.at[0]} also holds a chart named {chart.id}; rename one", chart.at)
                )

    def add_chart(self, chart: Chart) -> None:
        if chart.like and chart.like not in self.charts:
            raise HullcodeError(unknown("chart", chart.like, self.charts))
        old = self.charts.get(chart.like or chart.id)
        self.charts[chart.id] = merge_chart(
            old and old._replace(at=chart.at if chart.like else old.at), chart, self.problems
        )

    def lineage(self, name: str, inside: tuple[str, ...] = ()) -> list[str]:
        if name not in self.defined:
            raise HullcodeError(unknown("craft type", name, self.defined))
        if name in inside:
            raise HullcodeError(f"craft types include each other: {' > '.join([*inside, name])}")
        parents = [each for parent in self.defined[name].includes for each in self.lineage(parent, (*inside, name))]
        return list(dict.fromkeys([*parents, name]))

    def add_type(self, kind: CraftType) -> None:
        if self.defined[kind.name] is not kind:
            self.change(kind, (kind.name,))
        elif not kind.shared:
            lineage = self.lineage(kind.name)
            whole = self.root._replace(name=kind.name, at=kind.at, title=kind.title, includes=tuple(reversed(lineage)))
            for name in lineage:
                whole = merge_type(whole, self.defined[name], self.problems)
            self.types[kind.name] = whole
            for system, fits in self.systems:
                if set(fits) & set(lineage) or not fits:
                    self.fit(system, kind.name)

    def fitting(self, fits: tuple[str, ...], at: Place) -> list[str]:
        self.problems += [Problem(unknown("craft type", n, self.defined), at) for n in fits if n not in self.defined]
        return [name for name, kind in self.types.items() if set(fits) & set(kind.includes)]

    def add_system(self, system: System, fits: tuple[str, ...]) -> None:
        having = [name for name, kind in self.types.items() if system.name in kind.systems]
        self.systems.append((system, fits or tuple(having)))
        for name in self.fitting(fits, system.at) if fits else having or list(self.types):
            self.fit(system, name)

    def fit(self, system: System, name: str) -> None:
        kind = self.types[name]
        merged = merge_system(kind.systems.get(system.name, System()), system, self.problems)
        self.types[name] = kind._replace(systems=kind.systems | {system.name: merged})

    def change(self, changes: CraftType, fits: tuple[str, ...]) -> None:
        """With no `for`, a change goes to the main type, and to any other that has the effect or value."""
        for name in self.fitting(fits, changes.at) if fits else list(self.types):
            kind, mine = self.types[name], changes
            if not fits and name != self.main_type:
                mine = self.shared_with(kind, changes)
            self.types[name] = merge_type(kind, mine, self.problems)

    def shared_with(self, kind: CraftType, changes: CraftType) -> CraftType:
        main = self.types[self.main_type]
        return changes._replace(
            traits=changes.traits._replace(when={}, holds=()),
            tracks={name: track for name, track in changes.tracks.items() if name not in kind.tracks},
            effects={k: e for k, e in changes.effects.items() if k in kind.effects or k not in main.effects},
            actions={name: action for name, action in changes.actions.items() if name in kind.actions},
            outcomes={},
        )

    def finish(self, names: tuple[str, ...]) -> Rules:
        repairs = [
            s.repair for kind in self.types.values() for s in kind.systems.values() if isinstance(s.repair, Chart)
        ]
        charts = {chart.id: chart for chart in repairs} | self.charts
        charts = {name: self.read_cells(chart) for name, chart in sorted(charts.items())}
        words = {word for chart in charts.values() for row in chart.rows for word in row.key.words}
        words |= {word for option in self.options.values() for word in option.one_of}
        types = {name: self.finish_type(kind, words) for name, kind in self.types.items()}
        values = {name: option.default for name, option in self.options.items()}
        clock = header(self.ruleset, "clock", "round")
        return Rules(names, clock, self.main_type, self.options, values, self.dice, charts, types)

    def read_cells(self, chart: Chart) -> Chart:
        def read(name: str, cell: Cell) -> Cell:
            with noting(self.problems, cell.at):
                if name not in chart.columns and not chart.grid:
                    raise HullcodeError(
                        unknown("key", name, ["text", "do", *chart.columns]) + " (or add it to `columns`)"
                    )
                value = Setting(name, cell.at, chart.columns.get(name) or "any").read(cell.text, {})
                return cell._replace(value=slug(cell.text) if chart.grid else value)
            return cell

        rows = [row._replace(cells={name: read(name, cell) for name, cell in row.cells.items()}) for row in chart.rows]
        grid = {name: "" for row in rows for name in row.cells} if chart.grid else {}
        return chart._replace(rows=tuple(rows), columns=chart.columns | grid)

    def finish_type(self, kind: CraftType, words: set[str]) -> CraftType:
        systems = {name: self.finish_system(system, kind.every_system) for name, system in kind.systems.items()}
        traits = [kind.traits, *(system.traits for system in systems.values())]
        settings = [group for t in traits for group in (t.stats, t.fields)]
        settings += [routine.takes for routine in (*kind.effects.values(), *kind.actions.values())]
        groups = [*kind.tracks.values(), *(system.members for system in systems.values())]
        groups += [setting.one_of for group in settings for setting in group.values()]
        return kind._replace(systems=systems, words=frozenset(words.union(*groups)))

    def finish_system(self, system: System, template: System) -> System:
        at, chart = system.at, system.repair.id if isinstance(system.repair, Chart) else system.repair
        last = max((high for step in system.steps for _, high in step.key.spans), default=inf)
        look = n.Look(at, chart, n.Name(at, "repair_row"), n.Name(at, "column"))
        own = {
            "last_step": Routine("last_step", at, n.Const(at, int(min(last, limits.NUMBER)))),
            "repair_entry": Routine(
                "repair_entry",
                at,
                n.Const(at, None) if chart in ("", "none") else look,
                {"column": Setting("column", at)},
            ),
        }
        ladder = tuple(node for step in system.steps for node in self.step(step))
        traits = system.traits._replace(values=own | system.traits.values, holds=ladder + system.traits.holds)
        whole = merge_system(template, system._replace(traits=traits, steps=()), self.problems, adding=True)
        return whole._replace(repair=chart, steps=system.steps, title=system.title or titled(system.name))

    def step(self, step: Row) -> Iterable[n.If]:
        at, working = step.at, n.Name(step.at, "working")
        self.problems += [
            Problem(unknown("key", name, ["text", "while"]), cell.at) for name, cell in step.cells.items()
        ]
        if step.key.words:
            self.problems.append(Problem(f"steps are numbered 1, 2, 3 and so on, unlike {step.key.label}", at))
        beside = (at[0], at[1], at[2] + 1)  # a place of its own, so that coverage can tell it from the test
        body = ((n.Say(beside, n.Const(at, step.text)),) if step.text else ()) + (step.do or ())
        for low, high in step.key.spans:
            low_enough = n.Op(at, "<=", working, n.Const(at, high))
            yield n.If(at, n.Op(at, "and", n.Op(at, ">=", working, n.Const(at, low)), low_enough), body)
