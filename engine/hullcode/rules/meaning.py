"""Whether linked rules make sense: every effect checked for each type of craft that can come to run it."""

from collections.abc import Callable
from typing import NamedTuple

from hullcode.dice.pool import WILD_ONES
from hullcode.errors import HullcodeError, Problem, noting, unknown
from hullcode.language import nodes as n
from hullcode.rules.lint import check_rows, check_track, unreachable_rows
from hullcode.rules.model import BASE, CraftType, Rules, System, Traits
from hullcode.rules.typecheck import Checker

Unit = tuple[str, str]  # ("chart", id), ("effect", name), ("value", name) or ("system", name)
_JOB = {"fitted": "yes/no", "hurt": "yes/no", "can_take": "yes/no", "repair_time": "number", "repair_cost": "number"}


class Findings(NamedTuple):
    problems: list[Problem]  # these stop play
    advice: list[Problem]  # only `check` reports these


def check_meaning(rules: Rules) -> Findings:
    found = Findings([], [])
    types = [_TypeCheck(rules, kind, found) for kind in rules.types.values()]
    for unit in dict.fromkeys(unit for check in types for unit in check.units):
        if not any(unit in check.reached for check in types):  # nothing calls it, so any one type may be meant
            best: list[Problem] | None = None
            for check in sorted((c for c in types if unit in c.units), key=lambda c: c.kind.name != rules.main_type):
                if best != []:
                    problems = check.follow(unit, set())
                    best = problems if best is None or len(problems) < len(best) else best
            found.problems.extend(best or [])
    looked_up = {name for check in types for what, name in check.uses if what == "looked up"}
    for chart in rules.charts.values():
        with noting(found.problems, chart.at):
            found.problems.extend(check_rows(chart))
            found.advice.extend(unreachable_rows(chart) if chart.id not in looked_up else [])
    for name, style in rules.dice.items():
        with noting(found.problems, next((at for _, at in style.values()), ("", 0, 0))):
            if rules.style(name).one not in WILD_ONES:
                raise HullcodeError(unknown("rule for a wild 1", rules.style(name).one, WILD_ONES))
    return found


class _TypeCheck:
    def __init__(self, rules: Rules, kind: CraftType, found: Findings) -> None:
        self.rules, self.kind, self.checker = rules, kind, Checker(rules, kind)
        self.units: dict[Unit, Callable[[], object]] = {("craft", kind.name): self.craft}
        for group, names, check in (
            ("chart", rules.charts, self.chart),
            ("effect", kind.actions | kind.effects, self.effect),
            ("value", kind.traits.values, self.value),
            ("system", kind.systems, self.system),
        ):
            self.units |= {(group, name): lambda check=check, name=name: check(name) for name in names}
        self.checked: dict[Unit, tuple[list[Problem], list[Unit]]] = {}
        self.uses: set[Unit] = set()
        self.reached: set[Unit] = set()
        found.problems.extend(self.follow(("craft", kind.name), self.reached))
        for what, name in sorted(self.uses):
            if what == "looked up":
                found.problems.extend(check_track(rules.charts[name], kind))
            elif what == "damaged" and name in kind.systems:
                found.advice.extend(self.repair_rows(kind.systems[name]))

    def follow(self, start: Unit, seen: set[Unit]) -> list[Problem]:
        """The problems in a unit and in all that it leads to."""
        problems, waiting = [], [start]
        while waiting:
            if (unit := waiting.pop()) in seen or unit not in self.units:
                continue
            seen.add(unit)
            if unit not in self.checked:
                with self.checker.apart():
                    with noting(self.checker.problems, self.kind.at):
                        self.units[unit]()
                    self.checked[unit] = self.checker.problems, self.checker.uses
            problems += self.checked[unit][0]
            waiting += self.checked[unit][1]
            self.uses.update(self.checked[unit][1])
        return problems or self.endless(seen)

    def chart(self, name: str) -> None:
        for row in self.rules.charts[name].rows:
            self.checker.block(row.do or (), {"it": "craft"})

    def effect(self, name: str) -> None:
        self.checker.routine(self.checker.effect(name), "craft")

    def value(self, name: str) -> None:
        self.checker.mode = "value"
        self.checker.routine(self.kind.traits.values[name], "craft")

    def craft(self) -> None:
        kind, checker = self.kind, self.checker
        self.traits(kind.traits._replace(values=kind.outcomes), "craft")
        checker.uses += [("effect", name) for name in kind.actions]
        checker.uses += [("system", name) for name, system in kind.systems.items() if system.fits]
        checker.uses += [("value", name) for name in ("status", "condition")]
        if "levels" not in kind.tracks or "status" not in kind.traits.fields | kind.traits.values:
            raise HullcodeError(f"{kind.name} needs a track named `levels`, and a field or value named `status`")

    def system(self, name: str) -> None:
        system, checker = self.kind.systems[name], self.checker
        checker.block(system.damage or (), {"it": f"system {name}", "amount": "number"})
        self.traits(system.traits, f"system {name}")
        for value, kind in _JOB.items():
            checker.expect(n.Name(system.traits.values[value].at, value), kind, {"it": f"system {name}"})
        if system.diagram and "gauge" not in system.traits.values:
            raise HullcodeError("a system with a diagram needs a value named `gauge` to show in it", system.at)

    def traits(self, traits: Traits, it: str) -> None:
        checker = self.checker
        for setting in (*traits.stats.values(), *traits.fields.values()):
            with noting(checker.problems, setting.at):
                checker.declared(setting)
                if setting.type in self.kind.tracks and setting.default is not None:
                    setting.read(setting.default, self.kind.tracks)
        for event, block in traits.when.items():
            given = {"part": "system"} if it == "craft" and event in ("damaged", "repaired") else {}
            checker.block(block, {"it": it} | given)
        checker.mode = "while"
        checker.block(traits.holds, {"it": it})
        checker.mode = "value"
        for value in traits.values.values():
            with noting(checker.problems, value.at):
                checker.routine(value, it)

    def repair_rows(self, system: System) -> list[Problem]:
        if not system.repair:
            fix = "give it `repair` rows, or `repair: none`"
            return [Problem(f"{system.name} can be damaged but has no repair row; {fix}", system.at)]
        problems: list[Problem] = []
        if system.repair != "none" and system.traits.values["repair_row"].at[0] == BASE:
            for step in system.steps:
                with noting(problems, step.at):
                    for end in {end for span in step.key.spans for end in span}:
                        self.rules.chart(str(system.repair), self.kind).find(min(end, 10**6))
        return [Problem(f"this step has no repair row: {message}", at) for message, at in problems]

    def endless(self, units: set[Unit]) -> list[Problem]:
        """A loop of charts and effects with no way out."""
        stuck = {unit for unit in units if unit[0] in ("chart", "effect")}
        calls: dict[Unit, Unit] = {}

        def trap(block: n.Block) -> Unit | None:
            for node in block:
                unit = None
                if isinstance(node, n.RollChart):
                    unit = ("chart", self.rules.chart(node.chart, self.kind).id) if node.key is None else None
                elif isinstance(node, n.Run):
                    unit = ("effect", node.effect)
                elif isinstance(node, n.If | n.Let):
                    traps = [trap(inner) for inner in n.blocks(node).values()]
                    unit = traps[0] if all(traps) else None
                if unit in stuck:
                    return unit
            return None

        before = -1
        while before != len(stuck):
            before = len(stuck)
            for unit in sorted(stuck):
                rows = self.rules.charts[unit[1]].rows if unit[0] == "chart" else None
                traps = (
                    [trap(row.do or ()) for row in rows]
                    if rows is not None
                    else [trap(self.checker.effect(unit[1]).body)]
                )
                if traps and traps[0] and all(traps):
                    calls[unit] = traps[0]
                else:
                    stuck.remove(unit)
        if not stuck:
            return []
        path = [min(stuck)]
        while calls[path[-1]] not in path:
            path.append(calls[path[-1]])
        loop = path[path.index(calls[path[-1]]) :]
        loop = loop[loop.index(min(loop)) :] + loop[: loop.index(min(loop))]
        what, name = loop[0]
        at = self.rules.charts[name].at if what == "chart" else self.checker.effect(name).at
        return [Problem(f"a loop with no way out: {' > '.join(name for _, name in [*loop, loop[0]])}", at)]
