"""Names and types in one effect or formula, as they would be aboard one type of craft."""

from collections.abc import Iterator
from contextlib import contextmanager

from hullcode.dice.code import Dice
from hullcode.errors import HullcodeError, Problem, noting, unknown
from hullcode.language import nodes as n
from hullcode.language.functions import FUNCTIONS
from hullcode.language.nodes import Block, Node
from hullcode.rules.charts import Chart
from hullcode.rules.model import CraftType, Routine, Rules, Traits
from hullcode.rules.settings import Setting

# A type is one of SAID, `system NAME`, or `list of` another type.
Scope = dict[str, str]
SAID = {
    "number": "a number",
    "dice": "a die code",
    "yes/no": "yes or no",
    "text": "a word or text",
    "roll": "a roll",
    "system": "a system",
    "craft": "a craft",
    "list": "a list",
    "any": "a value",
}
ROLL_PARTS = ("total", "wild", "unexploded", "first", "second")
_KINDS = {"whole": "number", "multiplier": "number", "percent": "number", "time": "number", "job": "system"}
_KINDS |= {"words": "list of text", "layout": "list"}
_ACCEPTS = {"number": ("roll",), "dice": ("number", "roll"), "text": ("system",)}
_CONSTANTS = {bool: "yes/no", int: "number", float: "number", Dice: "dice", str: "text"}
_WHILE = (n.If, n.Let, n.For, n.Needs, n.Modify, n.Forbid, n.Say)


def _base(kind: str) -> str:
    return kind.partition(" ")[0]


def _item(kind: str) -> str:
    return kind.removeprefix("list of ") if kind.startswith("list of ") else "any" if kind == "list" else kind


def _fits(found: str, wanted: str) -> bool:
    return "any" in (found, wanted) or _base(found) in (_base(wanted), *_ACCEPTS.get(wanted, ()))


def _common(kinds: list[str]) -> str:
    return kinds[0] if len(set(kinds)) == 1 else "dice" if set(kinds) == {"dice", "number"} else "any"


class Checker:
    """Collects `problems`, and in `uses` the charts, effects, values and systems that were named."""

    def __init__(self, rules: Rules, kind: CraftType) -> None:
        self.rules, self.kind = rules, kind
        self.problems: list[Problem] = []
        self.uses: list[tuple[str, str]] = []
        self.mode = "do"  # or `while` and `value`, which only read
        self.inferred: dict[int, str] = {}

    @contextmanager
    def apart(self, mode: str = "do") -> Iterator[None]:
        """Check something else without mixing its findings with these."""
        kept = self.problems, self.uses, self.mode
        self.problems, self.uses, self.mode = [], [], mode
        yield
        self.problems, self.uses, self.mode = kept

    def declared(self, setting: Setting) -> str:
        kind = _KINDS.get(setting.type, setting.type)
        if kind in self.kind.systems:
            return f"system {kind}"
        if kind in self.kind.tracks:
            return "text"
        if _base(kind) not in SAID:
            raise HullcodeError(
                unknown("type", kind, [*SAID, *_KINDS, *self.kind.tracks, *self.kind.systems]), setting.at
            )
        return kind

    def routine(self, routine: Routine, it: str) -> str:
        scope = {"it": it} | {name: self.declared(setting) for name, setting in routine.takes.items()}
        if self.mode == "do":
            self.block(routine.body or (), scope)
            return "any"
        if routine.body is None:
            raise HullcodeError(f"{routine.name} needs a formula, under `is`", routine.at)
        return self.type(routine.body, scope)

    def block(self, block: Block, scope: Scope) -> None:
        for node in block:
            inner = scope | ({node.name: "any"} if isinstance(node, n.Let | n.Choose | n.For) else {})
            with noting(self.problems, node.at):
                if self.mode == "while" and not isinstance(node, _WHILE):
                    raise HullcodeError(
                        "`while` only says what holds: modifiers, `cannot`, `say`, and `if` around them"
                    )
                self.statement(node, scope, inner)
            for body in n.blocks(node).values() if not isinstance(node, n.Aboard) else ():
                self.block(body, inner)

    def statement(self, node: Node, scope: Scope, inner: Scope) -> None:
        match node:
            case n.Let():
                inner[node.name] = self.type(node.value, scope)
            case n.For() | n.Choose():
                inner[node.name] = _item(self.expect(node.among, "list", scope))
                for extra in node[3:5] if isinstance(node, n.Choose) else ():
                    self.expect(extra, "any", scope)
            case n.If() | n.Needs():
                self.expect(node.test, "yes/no", scope)
            case n.Repeat():
                self.expect(node.times, "number", scope)
            case n.Aboard():
                self.expect(node.craft, "craft", scope)
                self.block(node.body, scope | {"it": "craft"})
            case n.Set() | n.Add():
                field = self.field(node.field, scope)
                self.expect(node[2], self.declared(field), scope)
                if isinstance(node, n.Add) and field.temporary != bool(node.rounds):
                    fix = (
                        "say how long, with `until end of next round`"
                        if field.temporary
                        else "mark it `temporary: yes`"
                    )
                    raise HullcodeError(f"only a temporary field changes for a time; {fix}")
                self.expect(getattr(node, "rounds", None), "dice", scope)
            case n.Damage() | n.Repair() | n.Clear():
                self.part(node, scope)
            case n.RollChart():
                chart = self.chart(node.chart, node.key, scope)
                self.uses.append(("chart", chart.id))
                if node.key is None and not chart.roll:
                    raise HullcodeError(f"{chart.id} has no dice of its own; write `roll {node.chart} on VALUE`")
            case n.Run():
                self.run(node, scope)
            case n.Delay():
                self.expect(node.rounds, "dice", scope)
                self.run(node.run, scope)
            case n.Cancel():
                self.effect(node.effect)
            case n.Modify() | n.Forbid():
                self.type((n.Net if isinstance(node, n.Modify) else n.Able)(node.at, node[1]), scope)
                self.expect(getattr(node, "amount", None), "dice", scope)
                self.expect(node.rounds, "dice", scope)
                if (self.mode == "do") != bool(node.rounds):
                    lasting = "say how long this lasts (`until end of next round`), or put it in a system's `while`"
                    raise HullcodeError("what is under `while` lasts as long as the damage" if node.rounds else lasting)
            case n.Say() | n.Refuse():
                self.type(node.text, scope)
            case _:
                raise HullcodeError("`same` keeps the effect that an overlay replaces, and there is none here")

    def part(self, node: Node, scope: Scope) -> None:
        named = node.part
        if isinstance(named, n.Name) and not named.of and not self.name(named, scope):
            raise HullcodeError(unknown("system", named.name, self.kind.systems), named.at)
        found = self.expect(named, "any", scope)
        if isinstance(node, n.Damage):
            self.expect(node.amount, "number", scope)
            if found.startswith("list of system"):
                raise HullcodeError(
                    f"there are several; first `choose one from {found.split()[-1]}`, then `damage one`"
                )
            self.uses.append(("damaged", found.removeprefix("system ")))
        if named and _base(_item(found)) not in ("system", "any"):
            raise HullcodeError(f"expected a system, but this is {SAID[_base(found)]}", named.at)

    def effect(self, name: str) -> Routine:
        effect = self.kind.effect(name)
        if effect is None:
            keywords = ["damage", "roll", "repair", "choose", "say", "set", "clear", "nothing", "same"]
            raise HullcodeError(unknown("effect", name, [*self.kind.effects, *self.kind.actions, *keywords]))
        return effect

    def run(self, node: n.Run, scope: Scope) -> None:
        self.arguments(node.effect, self.effect(node.effect), node.args, scope)
        self.uses.append(("effect", node.effect))

    def arguments(self, name: str, routine: Routine, args: tuple[Node, ...], scope: Scope) -> None:
        takes = list(routine.takes.values())
        if len(args) > len(takes) or any(setting.needed for setting in takes[len(args) :]):
            raise HullcodeError(f"{name} takes {', '.join(routine.takes) or 'nothing'}, but was given {len(args)}")
        for setting, arg in zip(takes, args, strict=False):
            self.expect(arg, self.declared(setting), scope)
            self.on_track(arg, setting.one_of or self.kind.tracks.get(setting.type), setting.name, scope)

    def on_track(self, node: Node, words: tuple[str, ...] | None, what: str, scope: Scope) -> None:
        if words and isinstance(node, n.Name) and node.name not in words and not self.name(node, scope, words=False):
            raise HullcodeError(unknown(what, node.name, words), node.at)

    def chart(self, name: str, key: Node, scope: Scope) -> Chart:
        chart = self.rules.chart(name, self.kind)
        self.expect(key, "any", scope)
        self.uses += [("looked up", chart.id)] if key else []
        return chart

    def owners(self, kind: str) -> list[Traits]:
        """Whose names something of this type might have."""
        system = self.kind.systems.get(kind.removeprefix("system "))
        if system and kind.startswith("system "):
            return [system.traits]
        systems = [system.traits for system in self.kind.systems.values()] if kind != "craft" else []
        return systems + ([k.traits for k in (self.kind, *self.rules.types.values())] if kind != "system" else [])

    def field(self, node: Node, scope: Scope) -> Setting:
        if not isinstance(node, n.Name) or node.args is not None:
            raise HullcodeError("only a field can be changed", node.at)
        own = [*(self.owners(scope["it"]) if scope["it"] != "craft" else []), self.kind.traits]
        owners = self.owners(self.type(node.of, scope)) if node.of else own
        fields = {name: field for owner in reversed(owners) for name, field in owner.fields.items()}
        if node.name not in fields or (not node.of and node.name in scope):
            fixed = f"{node.name} is not a field, so it cannot be changed"
            raise HullcodeError(fixed if self.name(node, scope) else unknown("field", node.name, fields), node.at)
        return fields[node.name]

    def expect(self, node: Node, wanted: str, scope: Scope) -> str:
        found = "any" if node is None else self.type(node, scope)
        self.demand(found, wanted, node)
        return found

    def type(self, node: Node, scope: Scope) -> str:
        if self.mode != "do" and isinstance(node, n.RollDice | n.Against | n.Ask):
            raise HullcodeError("values and `while` cannot roll dice or ask; do that in an effect", node.at)
        match node:
            case n.Const():
                return _CONSTANTS.get(type(node.value), "any")
            case n.Text() | n.Items():
                kinds = [self.type(piece, scope) for piece in node[1]]
                return "text" if isinstance(node, n.Text) else f"list of {_common(kinds)}"
            case n.Name():
                return self.name(node, scope) or self.unknown_name(node, scope)
            case n.Op():
                return self.operation(node, scope)
            case n.Not() | n.Ask():
                self.expect(node[1], "yes/no" if isinstance(node, n.Not) else "text", scope)
                return "yes/no"
            case n.Conditional():
                self.expect(node.test, "yes/no", scope)
                return _common([self.type(node.then, scope), self.type(node.otherwise, scope)])
            case n.Each():
                inner = scope | {node.name: _item(self.expect(node.among, "list", scope))}
                self.expect(node.where, "yes/no", inner)
                self.expect(node.by, "any", inner)
                return f"list of {self.type(node.giving, inner) if node.giving else inner[node.name]}"
            case n.Called():
                self.expect(node.amount, "dice", scope)
                self.type(node.label, scope)
                return "dice"
            case n.RollDice():
                self.expect(node.amount, "dice", scope)
                self.expect(node.label, "text", scope)
                self.known("way to roll", node.style, ["", *self.rules.dice], node)
                return "roll"
            case n.Against():
                self.expect(node.first, "dice", scope)
                self.expect(node.second, "dice", scope)
                return "roll"
            case n.Look():
                return self.look(node, scope)
            case n.Keys():
                self.chart(node.chart, None, scope)
                return "list"
            case n.Net():
                self.known("kind of roll", node.roll, list(self.kind.rolls), node)
                return "dice"
            case n.Able():
                self.known("ability", node.ability, list(self.kind.abilities), node)
            case _:
                self.effect(node.effect)
        return "yes/no"

    def known(self, what: str, name: str, names: list[str], node: Node) -> None:
        if name not in names:
            raise HullcodeError(unknown(what, name, filter(None, names)), node.at)

    def look(self, node: n.Look, scope: Scope) -> str:
        chart = self.chart(node.chart, node.key, scope)
        self.expect(node.column, "text", scope)
        if node.column is None and len(chart.columns) > 1:
            raise HullcodeError(f'{chart.id} has several columns; add `under "{next(iter(chart.columns))}"`', node.at)
        if isinstance(node.column, n.Text) and [type(piece) for piece in node.column.pieces] == [n.Const]:
            column = node.column.pieces[0].value
            self.known(f"column of {chart.id}", column, ["text", *chart.columns], node.column)
        else:
            column = "" if node.column else next(iter(chart.columns), "")
        return self.declared(Setting(column, node.at, chart.columns.get(column) or "any"))

    def operation(self, node: n.Op, scope: Scope) -> str:
        if node.op in ("and", "or"):
            return _common([self.expect(side, "yes/no", scope) for side in (node.left, node.right)])
        left, right = kinds = [self.type(side, scope).replace("roll", "number") for side in (node.left, node.right)]
        if node.op == "+" and _base(left) == "list":
            return left if left == right else "list"
        if node.op in "+-*/":
            wanted = "number" if node.op == "/" else "dice"
            self.demand(left, wanted, node.left)
            self.demand(right, "number" if (node.op, left) == ("*", "dice") else wanted, node.right)
            return "dice" if "dice" in kinds else _common(kinds)
        zero = any(isinstance(side, n.Const) and side.value == 0 for side in (node.left, node.right))
        mixed = set(kinds) == {"dice", "number"} and not zero
        if "in" not in node.op and (mixed or not (_fits(left, right) or _fits(right, left))):
            hint = "; `roll` it, or count it with pips() or dice()" * mixed
            raise HullcodeError(f"this compares {SAID[_base(left)]} with {SAID[_base(right)]}{hint}", node.at)
        return "yes/no"

    def demand(self, found: str, wanted: str, node: Node) -> None:
        if not _fits(found, wanted):
            hint = "; `roll` it, or count it with pips() or dice()" if (found, wanted) == ("dice", "number") else ""
            raise HullcodeError(f"expected {SAID[_base(wanted)]} here, but this is {SAID[_base(found)]}{hint}", node.at)

    def name(self, node: n.Name, scope: Scope, words: bool = True) -> str:
        """The type of a name, or "" if there is no such name."""
        name, kind = node.name, self.kind
        if node.of:
            owner = self.type(node.of, scope)
            members = kind.systems.get(owner.removeprefix("list of system "))
            if owner.startswith("list") and members and name in members.members:
                return _item(owner)
            if owner in ("roll", "any") and name in ROLL_PARTS:
                return "number"
            return self.trait(node, owner, scope) if _base(owner) in ("system", "craft", "any") else ""
        if node.args is not None and name in FUNCTIONS:
            return self.function(node, scope)
        if name in scope and node.args is None:
            return scope[name]
        found = self.trait(node, scope["it"], scope) if scope["it"] != "craft" else ""
        if found := found or self.trait(node, "craft", scope, [kind.traits]):
            return found
        if name in self.rules.settings:
            return self.declared(self.rules.settings[name])
        return "list of text" if name in kind.tracks else "text" if words and name in kind.words else ""

    def trait(self, node: n.Name, owner: str, scope: Scope, owners: list[Traits] | None = None) -> str:
        name, found = node.name, []
        for traits in owners or self.owners(owner):
            if setting := traits.fields.get(name) or traits.stats.get(name):
                found.append(self.declared(setting) if owners or setting.type in SAID else "any")
            elif value := traits.values.get(name):
                self.arguments(name, value, node.args or (), scope)
                found.append(self.value(value, owner) if owners or owner.startswith("system ") else "any")
                self.uses += [("value", name)] if traits is self.kind.traits else []
        if found:
            return _common(found)
        if owner in ("craft", "any") and (system := self.kind.systems.get(name)):
            self.uses.append(("system", name))
            return f"{'list of ' * bool(system.members or system.listed)}system {name}"
        return {"title": "text", "craft": "craft", "parts": "list of system" * (owner in ("craft", "any"))}.get(
            name, ""
        )

    def value(self, value: Routine, owner: str) -> str:
        key = hash((id(value), owner))
        if key not in self.inferred:
            self.inferred[key] = "any"
            with self.apart("value"), noting([]):
                self.inferred[key] = self.routine(value, owner)
        return self.inferred[key]

    def function(self, node: n.Name, scope: Scope) -> str:
        function, args = FUNCTIONS[node.name], node.args or ()
        takes = function.takes or ("any",) * max(1, len(args))
        if len(args) != len(takes):
            raise HullcodeError(f"{node.name}() takes {', '.join(SAID[kind] for kind in takes)}", node.at)
        kinds = [_item(self.expect(arg, kind, scope)) for arg, kind in zip(args, takes, strict=True)]
        return _common([k.replace("roll", "number") for k in kinds]) if function.gives == "item" else function.gives

    def unknown_name(self, node: n.Name, scope: Scope) -> str:
        kind = self.kind
        owners = self.owners(self.type(node.of, scope)) if node.of else [*self.owners(scope["it"])[:1], kind.traits]
        names = [name for traits in owners for group in traits[:3] for name in group]
        names += ROLL_PARTS if node.of else [*scope, *kind.systems, *self.rules.settings, *kind.words, *FUNCTIONS]
        raise HullcodeError(unknown("value", node.name, names), node.at)
