"""A formula's resolved form, the kind of value that it gives, and the mistakes in it."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from hullcode import limits
from hullcode.dice.code import Dice
from hullcode.errors import HullcodeError, Place, Problem, nearest, pin
from hullcode.language import nodes as n
from hullcode.language import values as v
from hullcode.language.functions import greatest_first
from hullcode.language.values import Value, shown
from hullcode.rules.compile import forms as f
from hullcode.rules.compile import operations as op
from hullcode.rules.compile.kinds import ROLL_IT, base, common, demand, fits, item, said, totalled
from hullcode.rules.compile.names import Names, Scope, Typed, craft_of
from hullcode.rules.compile.slots import COUNTDOWN
from hullcode.rules.model.charts import Chart
from hullcode.rules.model.settings import Setting

_CONSTANTS: dict[type, str] = {bool: "yes/no", int: "number", float: "number", Dice: "dice", str: "text"}
_ARITHMETIC = {"+": v.add, "-": v.subtract, "*": v.multiply, "/": v.divide}
_ORDER = {"<": op.less, ">=": op.less, ">": op.more, "<=": op.more}
_MEANT_AS_A_NAME = 0.75  # how like a known name a word in braces is, if it was meant as one
_DENIED = (">=", "<=", "is not", "not in")


def apply(
    at: Place, function: Callable[..., Value], *args: f.Expression, given: tuple[object, ...] = ()
) -> f.Expression:
    """Worked out now if it can be. A mistake waits until play comes to it."""
    values = [arg.value for arg in args if isinstance(arg, f.Const)]
    if len(values) == len(args):
        with suppress(HullcodeError):
            return f.Const(function(*given, *values))
    return f.Apply(at, function, args, given)


def as_list(at: Place, found: Typed) -> f.Expression:
    return found.form if found.own or isinstance(found.form, f.Each) else apply(at, v.listed, found.form)


def label(text: f.Expression) -> f.Expression:
    """Words that only a GM reads."""
    return f.Watched(text, f.Const(""))


class Formulas(Names):
    def expect(self, node: n.Expression, wanted: str, scope: Scope) -> Typed:
        found = self.resolve(node, scope)
        demand(found.kind, wanted, node.at)
        return found

    def resolve(self, node: n.Expression, scope: Scope) -> Typed:
        if self.mode != "do" and isinstance(node, n.RollDice | n.Against | n.Ask):
            raise HullcodeError("values and `while` cannot roll dice or ask; do that in an effect", node.at)
        try:
            return self._resolve(node, scope)
        except HullcodeError as error:
            raise pin(error, node.at) from None

    def _resolve(self, node: n.Expression, scope: Scope) -> Typed:
        at = node.at
        match node:
            case n.Const():
                return Typed(f.Const(node.value), _CONSTANTS.get(type(node.value), "any"))
            case n.Name():
                return self.name(node, scope)
            case n.Op():
                return self.operation(node, scope)
            case n.Text():
                return Typed(apply(at, op.text, *(self.piece(piece, scope) for piece in node.pieces)), "text")
            case n.Items():
                items = [self.resolve(each, scope) for each in node.items]
                kind = f"list of {common([each.kind for each in items])}"
                return Typed(apply(at, op.items, *(each.form for each in items)), kind)
            case n.Not():
                return Typed(f.negation(self.expect(node.test, "yes/no", scope).form), "yes/no")
            case n.Conditional():
                test = self.expect(node.test, "yes/no", scope).form
                one, other = self.resolve(node.then, scope), self.resolve(node.otherwise, scope)
                own = one.own and other.own and one.kind == other.kind
                return Typed(f.choice(test, one.form, other.form), common([one.kind, other.kind]), own)
            case n.Each():
                return self.each(node, scope)
            case n.Called():
                amount, text = self.expect(node.amount, "dice", scope).form, self.resolve(node.label, scope).form
                return Typed(f.Watched(f.Apply(at, op.called, (amount, text)), apply(at, op.as_dice, amount)), "dice")
            case n.Look():
                return self.look(node, scope)
            case n.Keys():
                chart = self.rules.chart(node.chart, self.kind)
                self.uses.append(("name", chart.id))
                return Typed(f.Const(_lowest_values(chart)), "list")
            case n.Net():
                return Typed(self.by_word(node, node.roll, self.kind.rolls, scope), "dice")
            case n.Able():
                return Typed(self.by_word(node, node.ability, self.kind.abilities, scope), "yes/no")
            case n.Pending():
                self.effect(node.effect)
                running = f.Field(craft_of(scope["it"]).form, COUNTDOWN + node.effect, "craft")
                return Typed(f.Cond(running, f.YES, f.NO), "yes/no")
        return self.random(node, scope)

    def random(self, node: n.RollDice | n.Against | n.Ask, scope: Scope) -> Typed:
        at, craft = node.at, craft_of(scope["it"]).form
        if isinstance(node, n.Ask):
            question = label(self.expect(node.question, "text", scope).form)
            return Typed(f.Use(at, "ask", (craft, question), (f"{self.within}: ask",)), "yes/no")
        if isinstance(node, n.Against):
            first, second = (self.expect(side, "dice", scope).form for side in (node.first, node.second))
            caps = self.cap(at, "damage", craft), self.cap(at, "resistance", craft)
            return Typed(f.Use(at, "contest", (craft, first, second, *caps)), "roll")
        amount = self.expect(node.amount, "dice", scope).form
        text = self.expect(node.label, "text", scope).form if node.label else f.Const(shown(node.style) or "a roll")
        if node.style:
            self.known("way to roll", node.style, self.rules.dice, at, "dice")
        args = craft, amount, self.cap(at, node.style, craft), label(text)
        return Typed(f.Use(at, "roll", args, (node.style, f"{self.within}: {node.style or 'roll'}")), "roll")

    def cap(self, at: Place, style: str, craft: f.Expression) -> f.Expression:
        if style not in self.rules.caps:
            return f.NONE
        self.uses.append(("cap", style))
        return f.Read(at, craft, f"cap {style}", (), "craft")

    def piece(self, node: n.Expression, scope: Scope) -> f.Expression:
        form = self.resolve(node, scope).form
        return form if isinstance(node, n.Const) and isinstance(node.value, str) else apply(node.at, shown, form)

    def template(self, text: str, scope: Scope) -> f.Expression:
        """Braces that hold no formula which works here stay as they are written."""
        if isinstance(text, n.Template):
            mode, self.mode = self.mode, "value"
            try:
                return self.resolve(text.formula, scope).form
            except HullcodeError as error:
                message, at = error.problems[0]
                names, known = (
                    [node.name for node in n.walk(text.formula) if isinstance(node, n.Name)],
                    self.at_hand(scope),
                )
                if any(nearest(name, [*known, "rolled"], _MEANT_AS_A_NAME) for name in names):
                    self.advice.append(Problem(f"these braces are shown as they stand: {message}", at))
            finally:
                self.mode = mode
        return f.Const(str(text))

    def each(self, node: n.Each, scope: Scope) -> Typed:
        at, local, among = node.at, self.fresh(), self.expect(node.among, "list", scope)
        one = Typed(local, item(among.kind), among.own)
        inner, items = scope | {node.name: one}, as_list(at, among)
        where = self.expect(node.where, "yes/no", inner).form if node.where else f.YES
        if node.by:
            kept, key = self.fresh(), self.resolve(node.by, inner).form
            ranked = f.Apply(at, greatest_first, (kept, f.Each(at, local.name, kept, f.YES, key)), (self.kind.tracks,))
            items, where = f.Bind((kept.name,), (f.Each(at, local.name, items, where, local),), ranked), f.YES
        giving = self.resolve(node.giving, inner) if node.giving else one
        return Typed(f.Each(at, local.name, items, where, giving.form), f"list of {giving.kind}", giving.own)

    def by_word(
        self, node: n.Net | n.Able, named: n.Expression, names: Mapping[str, str], scope: Scope
    ) -> f.Expression:
        """`modifier of` and `can`, for one of `names` or for a value that gives one."""
        at, craft, is_net = node.at, craft_of(scope["it"]).form, isinstance(node, n.Net)
        key, found = ("modifier", f.Const(Dice(0))) if is_net else ("can", f.YES)
        declared = isinstance(named, n.Name) and not named.of and named.name in names
        if word := named.name if declared and isinstance(named, n.Name) else self.word(named, scope):
            self.known("kind of roll" if is_net else "ability", word, names, at, "rolls" if is_net else "abilities")
            return f.Read(at, craft, f"{key} {word}", (), "craft")
        wanted = self.fresh()
        chain: f.Expression = found
        for name in reversed(list(names)):
            read = f.Read(at, craft, f"{key} {name}", (), "craft")
            chain = f.Cond(f.Apply(at, v.same, (wanted, f.Const(name))), read, chain)
        return f.Bind((wanted.name,), (self.expect(named, "text", scope).form,), chain)

    def looked_up(self, name: str, key: n.Expression, scope: Scope) -> tuple[Chart, Typed]:
        """A key that is spelt out must have a row."""
        chart = self.rules.chart(name, self.kind)
        self.uses.append(("looked up", chart.id))
        scope = self.for_words(scope) if "rolled" in chart.finder.words else scope
        found = self.resolve(key, scope)
        if isinstance(key, n.Const) and key.value is not None:
            chart.find(key.value)
        elif word := self.word(key, scope):
            chart.find(word)
        return chart, found

    def look(self, node: n.Look, scope: Scope) -> Typed:
        at, (chart, key) = node.at, self.looked_up(node.chart, node.key, scope)
        if node.column:
            column = self.expect(node.column, "text", scope).form
            if name := self.word(node.column, scope):
                self.known(f"column of {chart.id}", name, ["text", *chart.columns], node.column.at, "columns")
        elif len(chart.columns) > 1:
            raise HullcodeError(f'{chart.id} has several columns; add `under "{next(iter(chart.columns))}"`')
        else:
            name = next(iter(chart.columns), "")
            column = f.Const(name or "text")
        told = f.Use(at, "looked", (craft_of(scope["it"]).form, key.form), (chart,))
        found: f.Expression = f.Apply(at, op.look_up, (f.Watched(told, key.form), column), (chart,))
        if templates := chart.templates():
            cell = self.fresh()
            chain: f.Expression = cell
            for text in templates:
                chain = f.Cond(f.Apply(at, v.same, (cell, f.Const(str(text)))), self.template(text, scope), chain)
            found = f.Bind((cell.name,), (found,), chain)
        return Typed(found, self.declared(Setting(name, at, chart.columns.get(name) or "any")))

    def operation(self, node: n.Op, scope: Scope) -> Typed:
        at = node.at
        if node.op in ("and", "or"):
            one, other = (self.expect(side, "yes/no", scope) for side in (node.left, node.right))
            rest = f.choice(other.form, f.YES, f.NO)
            form = f.choice(one.form, rest, f.NO) if node.op == "and" else f.choice(one.form, f.YES, rest)
            return Typed(form, common([one.kind, other.kind]))
        one = self.resolve(node.left, scope)
        other = self.resolve(node.right, self.for_words(scope) if one.kind == "text" else scope)
        left, right = totalled(one.kind), totalled(other.kind)
        if node.op in _ARITHMETIC:
            return Typed(apply(at, _ARITHMETIC[node.op], one.form, other.form), _sum_kind(node, left, right))
        zero = any(isinstance(side, n.Const) and side.value == 0 for side in (node.left, node.right))
        mixed = {left, right} == {"dice", "number"} and not zero
        if "in" not in node.op and (mixed or not (fits(left, right) or fits(right, left))):
            raise HullcodeError(f"this compares {said(left)} with {said(right)}{ROLL_IT if mixed else ''}")
        if node.op in _ORDER:
            test = apply(at, _ORDER[node.op], one.form, other.form, given=(self.kind.tracks,))
        elif "in" in node.op:
            test = apply(at, v.contains, one.form, other.form)
        elif f.is_const(other.form, None):
            test = apply(at, op.is_none, one.form)
        else:
            test = apply(at, v.same, one.form, other.form)
        return Typed(f.negation(test) if node.op in _DENIED else test, "yes/no")


def _sum_kind(node: n.Op, left: str, right: str) -> str:
    if node.op == "+" and (base(left) == "list" or (left, base(right)) == ("any", "list")):
        return left if left == right else "list"
    wanted = "number" if node.op == "/" else "dice"
    demand(left, wanted, node.left.at)
    demand(right, "number" if (node.op, left) == ("*", "dice") else wanted, node.right.at)
    return "dice" if "dice" in (left, right) else common([left, right])


def _lowest_values(chart: Chart) -> v.Values:
    values: list[Value] = []
    for key in (row.key for row in chart.rows):
        ends = [int(min(span, key=abs) if abs(span[0]) > limits.NUMBER else span[0]) for span in key.spans]
        values += map(Dice.from_pips, ends) if key.dice else ends
    return (*values, *(word for row in chart.rows for word in row.key.words))
