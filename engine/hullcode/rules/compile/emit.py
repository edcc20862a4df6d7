"""The back end: a finished routine as a Python function of the evaluator and its inputs.

It builds syntax trees, never source. Every name and text from a GM's file goes in as a constant.
"""

import ast
import marshal
from collections.abc import Callable

from hullcode.errors import NOWHERE, Place
from hullcode.language import functions, values
from hullcode.rules.compile import forms as f
from hullcode.rules.compile import operations as op
from hullcode.rules.compile.program import Compiled
from hullcode.rules.compile.slots import CONTEXT, RESULT
from hullcode.rules.compile.snippets import FormulaKey
from hullcode.rules.compile.syntax import LOAD, STORE, Line, Syntax
from hullcode.words import slug

Names = dict[str, str]  # each local name, as Python knows it
_MOST_LOOPS = 15  # Python nests no more than 20 in one function
_MOST_WRITTEN_OUT = 20  # calls in one routine
_FORMS_IN_A_STEP = 10
_FEW_STEPS = 5  # a block that takes fewer is counted with the one around it
_ORDER = {op.less: ast.Lt(), op.more: ast.Gt(), values.same: ast.Eq()}
# These take longer on a long list, so its length counts towards the limit on steps.
_ON_LISTS = {
    *(values.add, values.same, values.contains, values.shown, values.bare, op.less, op.more, op.kept_aboard),
    *(op.systems, op.stored, functions.least, functions.greatest, functions.total, functions.unique),
    *(functions.shift, functions.share, functions.place, functions.between, functions.joined),
}


def emit(routine: f.Routine, watched: bool, short: Callable[[f.Call], f.Routine | None]) -> Compiled:
    """`short` gives the routine of a call, if it is better written out in the call's place."""
    emitter = _Emitter(watched, short)
    code = compile(emitter.module(routine), "<rules>", "exec")
    return Compiled(marshal.dumps(code), emitter.constants, tuple(emitter.places))


class _Emitter(Syntax):
    def __init__(self, watched: bool, short: Callable[[f.Call], f.Routine | None]) -> None:
        super().__init__()
        self.watched, self.short = watched, short
        self.places: list[tuple[Place, ...]] = [(NOWHERE, NOWHERE)]  # by line number; the innermost is last
        self.calls: list[Place] = []  # of those that are being written out
        self.written_out = 0
        self.statement_at = NOWHERE
        self.loops = 0
        self.steps = 0.0  # of what has been built and not yet counted
        self.leads_on = False

    def module(self, routine: f.Routine) -> ast.Module:
        names = {name: self.variable() for name in routine.inputs}
        body = self.block(routine.body, names)
        body.append(ast.Return(self.expression(routine.result, names), **self.here))
        self.here = Line(lineno=1, col_offset=0)
        if self.leads_on or self.steps >= _FEW_STEPS:
            body = [*self.spend(self.steps + 1), *body]
        return ast.Module([self.function("routine", ["run", *names.values()], body)], [])

    def count(self, steps: float) -> ast.stmt:
        left = ast.Attribute(self.load("run"), "left", STORE, **self.here)
        return ast.AugAssign(left, ast.Sub(), self.constant(round(steps)), **self.here)

    def spend(self, steps: float) -> list[ast.stmt]:
        """For whatever can repeat: a routine, or the turn of a loop."""
        spent = self.compare(self.attribute(self.load("run"), "left"), ast.Lt(), self.constant(0))
        stop = ast.Expr(self.service("out_of_steps"), **self.here)
        return [self.count(steps), ast.If(spent, [stop], [], **self.here)]

    def at(self, place: Place) -> None:
        """What is built next fails at this place."""
        if self.places[-1] != (places := (*self.calls, self.statement_at, place)):
            self.places.append(places)
        self.here = Line(lineno=len(self.places), col_offset=0)

    # Statements

    def block(self, block: f.Block, names: Names) -> list[ast.stmt]:
        lines: list[ast.stmt] = []
        for statement in block:
            if self.watched and statement.at not in (NOWHERE, self.statement_at):
                reach = self.attribute(self.attribute(self.load("run"), "reached"), "add")
                lines.append(ast.Expr(self.call(reach, self.constant(statement.at)), **self.here))
            self.steps += 1 if statement.at != self.statement_at else 1 / _FORMS_IN_A_STEP
            self.statement_at = statement.at
            in_use = self.variables
            lines += self.statement(statement, names)
            self.variables = in_use  # each one slows every call, so the next statement uses them again
        return lines

    def branch(self, block: f.Block, names: Names) -> list[ast.stmt]:
        before = self.steps
        lines = self.block(block, names)
        if self.steps - before < _FEW_STEPS:
            return lines
        steps, self.steps = self.steps - before, before
        return [self.count(steps), *lines]

    def statement(self, statement: f.Statement, names: Names) -> list[ast.stmt]:
        self.at(statement.at)
        here = self.here
        match statement:
            case f.Let():
                name = self.variable()
                bound = ast.Assign([ast.Name(name, STORE, **here)], self.expression(statement.value, names), **here)
                return [bound, *self.block(statement.body, names | {statement.name: name})]
            case f.If():
                test = self.test(statement.test, names)
                body = self.branch(statement.body, names) or [ast.Pass(**here)]
                return [ast.If(test, body, self.branch(statement.otherwise, names), **here)]
            case f.For():
                return self.loop(statement, names)
            case f.Call() if self.written_out < _MOST_WRITTEN_OUT and (routine := self.short(statement)):
                return self.write_out(statement, routine, names)
            case f.Call():
                done = self.routine(statement.at, statement.of, statement.key, statement.args, names)
            case f.Put():
                return self.put(statement, names)
            case f.Do():
                done = self.expression(statement.use, names)
            case f.Attempt():
                raise TypeError(statement)
        return [ast.Expr(done, **here)]

    def write_out(self, call: f.Call, routine: f.Routine, names: Names) -> list[ast.stmt]:
        here, lines, inputs = self.here, list[ast.stmt](), Names()
        for name, given in zip(routine.inputs, (call.of, *call.args), strict=True):
            if isinstance(given, f.Local):
                inputs[name] = names[given.name]
            else:
                inputs[name] = self.variable()
                lines.append(ast.Assign([ast.Name(inputs[name], STORE, **here)], self.expression(given, names), **here))
        self.written_out += 1
        self.calls.append(call.at)
        lines += self.block(routine.body, inputs)
        self.statement_at = self.calls.pop()
        return lines

    def put(self, put: f.Put, names: Names) -> list[ast.stmt]:
        here, slot = self.here, self.constant(put.slot)
        (first_of, of), value = self.twice(self.expression(put.of, names)), self.expression(put.value, names)
        if put.slot.startswith(RESULT) and not self.watched:
            return [ast.Assign([ast.Subscript(self.attribute(first_of, "fields"), slot, STORE, **here)], value, **here)]
        is_context = put.slot.startswith(CONTEXT) and not put.paired
        if self.watched and not is_context:
            return [ast.Expr(self.call(self.attribute(first_of, "put"), slot, value), **here)]
        first, value = self.named("new", value)
        if is_context:
            done = self.service("set_context", of, slot, value)
        else:
            done = self.call(self.attribute(self.entry(of, "slots", slot), "put"), value)
        differs = self.compare(self.entry(first_of, "fields", slot), ast.IsNot(), first)
        return [ast.If(differs, [ast.Expr(done, **here)], [], **here)]

    def loop(self, loop: f.For, names: Names) -> list[ast.stmt]:
        here, name, among = self.here, self.variable(), self.expression(loop.among, names)
        before, depth = self.steps, self.loops
        self.steps, self.loops = 1, (depth + 1) % _MOST_LOOPS
        body = self.block(loop.body, names | {loop.name: name}) or [ast.Pass(**here)]
        self.here = here
        line = ast.For(ast.Name(name, STORE, **here), among, [*self.spend(self.steps), *body], [], **here)
        self.steps, self.loops = before, depth
        if depth + 1 < _MOST_LOOPS:
            return [line]
        inner = self.variable()
        return [self.function(inner, [], [line]), ast.Expr(self.call(self.load(inner)), **here)]

    # Expressions

    def routine(
        self, at: Place, of: f.Expression, key: f.Expression, args: tuple[f.Expression, ...], names: Names
    ) -> ast.expr:
        self.leads_on = True
        first, again = self.twice(self.expression(of, names))
        found, given = self.expression(key, names), [self.expression(arg, names) for arg in args]
        self.at(at)
        return self.call(self.entry(first, "routines", found), self.load("run"), again, *given)

    def recalled(self, form: f.Read, names: Names) -> ast.expr:
        """The result that play/memory.py has for the present state. Only where there is none is the routine called."""
        self.at(form.at)
        it, inputs = self.expression(form.of, names), [self.twice(self.expression(arg, names)) for arg in form.args]
        again = [value for _, value in inputs]
        key = self.constant(str(form.key))
        if inputs:
            types = [self.call(self.load("type"), value) for value in again]
            key = ast.Tuple([key, *(first for first, _ in inputs), *types], LOAD, **self.here)
        look_up = self.call(self.attribute(self.attribute(it, "remembered"), "get"), key)
        is_known, known = self.named("known", look_up)
        bits = self.attribute(self.attribute(it, "packed"), "bits")
        state = ast.BinOp(bits, ast.BitAnd(), self.attribute(known, "mask"), **self.here)
        unknown = ast.Constant(..., **self.here)
        result = self.call(self.attribute(self.attribute(known, "results"), "get"), state, unknown)
        first, found = self.named("found", result)
        is_found = ast.BoolOp(ast.And(), [is_known, self.compare(first, ast.IsNot(), unknown)], **self.here)
        worked_out = self.call(self.entry(it, "routines", self.name_for(form.key)), self.load("run"), it, *again)
        return ast.IfExp(is_found, found, worked_out, **self.here)

    def test(self, form: f.Expression, names: Names) -> ast.expr:
        """Where only its truth matters."""
        if isinstance(form, f.Cond) and f.is_const(form.then, True) and f.is_const(form.otherwise, False):
            return self.test(form.test, names)
        if isinstance(form, f.Cond) and f.is_const(form.then, False) and f.is_const(form.otherwise, True):
            return ast.UnaryOp(ast.Not(), self.test(form.test, names), **self.here)
        if isinstance(form, f.Cond):
            return ast.IfExp(*(self.test(part, names) for part in (form.test, form.then, form.otherwise)), **self.here)
        return self.expression(form, names)

    def expression(self, form: f.Expression, names: Names) -> ast.expr:
        self.steps += 1 / _FORMS_IN_A_STEP
        match form:
            case f.Const():
                self.steps += len(form.value) // 10 if isinstance(form.value, str | tuple) else 0
                return self.constant(form.value)
            case f.Local():
                return self.load(names[form.name])
            case f.Fixed():
                of = self.expression(form.of, names)
                return (
                    self.attribute(of, form.attribute)
                    if form.entry is None
                    else self.entry(of, form.attribute, self.constant(form.entry))
                )
            case f.Field():
                return self.entry(self.expression(form.of, names), "fields", self.constant(form.slot))
            case f.Apply():
                return self.application(form, names)
            case f.Use():
                args = [self.expression(arg, names) for arg in form.args]
                self.at(form.at)
                return self.service(form.service, *map(self.constant, form.given), *args)
            case f.Read(key=FormulaKey()):
                return self.recalled(form, names)
            case f.Read():
                return self.routine(form.at, form.of, f.Const(form.key), form.args, names)
            case f.Cond():
                test = self.test(form.test, names)
                return ast.IfExp(
                    test, self.expression(form.then, names), self.expression(form.otherwise, names), **self.here
                )
            case f.Bind():
                return self.binding(form, names)
            case f.Each():
                return self.each(form, names)
            case f.Ahead():
                return self.service("ahead", ast.Lambda(self.inputs([]), self.test(form.test, names), **self.here))
        raise TypeError(form)

    def binding(self, form: f.Bind, names: Names) -> ast.expr:
        bound = [self.twice(self.expression(value, names)) for value in form.values]
        inner = {
            name: again.id for name, (_, again) in zip(form.names, bound, strict=True) if isinstance(again, ast.Name)
        }
        body = self.expression(form.body, names | inner)
        return self.after([first for first, again in bound if first is not again], body)

    def after(self, firsts: list[ast.expr], last: ast.expr) -> ast.expr:
        if not firsts:
            return last
        return ast.Subscript(
            ast.Tuple([*firsts, last], LOAD, **self.here), self.constant(len(firsts)), LOAD, **self.here
        )

    def each(self, form: f.Each, names: Names) -> ast.expr:
        first, among = self.twice(self.expression(form.among, names))  # Python binds no names within `for ... in`
        name, before, self.steps = self.variable(), self.steps, 1
        inner = names | {form.name: name}
        where = [] if f.is_const(form.where, True) else [self.test(form.where, inner)]
        giving = self.expression(form.giving, inner)
        self.at(form.at)
        counted = self.service("counted", among, self.constant(round(self.steps)))
        self.steps = before
        loop = ast.comprehension(ast.Name(name, STORE, **self.here), counted, where, 0)
        items = self.call(self.load("tuple"), ast.ListComp(giving, [loop], **self.here))
        return self.after([] if first is among else [first], items)

    def application(self, form: f.Apply, names: Names) -> ast.expr:
        args = [self.expression(arg, names) for arg in form.args]
        self.at(form.at)
        if form.function is values.listed:
            first, again = self.named("found", args[0])
            return ast.IfExp(self.has_type(first, tuple), again, self.applied(form, [again]), **self.here)
        if form.function is op.is_none:
            first, _ = self.named("found", args[0])  # Python warns of `is` after a literal
            return self.compare(first, ast.Is(), self.constant(None))
        if form.function is op.having:
            first, again = self.named("found", args[0])
            is_owner = self.call(self.load("isinstance"), first, self.constant(values.Owner))
            return ast.IfExp(is_owner, again, self.applied(form, [again]), **self.here)
        right = form.args[-1] if form.args else None
        if form.function in _ORDER and isinstance(right, f.Const) and type(right.value) is int:
            first, again = self.named("found", args[0])
            quick = self.compare(again, _ORDER[form.function], args[1])
            return ast.IfExp(self.has_type(first, int), quick, self.applied(form, [again, args[1]]), **self.here)
        if form.function is values.same and isinstance(right, f.Const) and type(right.value) is str:
            return self.same_word(form, args[0], slug(right.value))
        if form.function in _ON_LISTS and not (form.function is values.same and isinstance(right, f.Const)):
            args = [
                arg if isinstance(given, f.Const | f.Each) else self.measured(arg)
                for arg, given in zip(args, form.args, strict=True)
            ]
        applied = self.applied(form, args)
        return self.service("measured", applied) if form.function is op.text else applied

    def same_word(self, form: f.Apply, value: ast.expr, word: str) -> ast.expr:
        first, again = self.named("found", value)
        spelt = self.compare(self.call(self.constant(slug), again), ast.Eq(), self.constant(word))
        return ast.IfExp(
            self.has_type(first, str), spelt, self.applied(form, [again, self.constant(word)]), **self.here
        )

    def applied(self, form: f.Apply, args: list[ast.expr]) -> ast.expr:
        return self.call(self.constant(form.function), *map(self.constant, form.given), *args)

    def measured(self, value: ast.expr) -> ast.expr:
        first, again = self.named("found", value)
        return ast.IfExp(self.has_type(first, tuple), self.service("measured", again), again, **self.here)
