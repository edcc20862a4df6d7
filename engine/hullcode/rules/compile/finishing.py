"""A resolved routine made ready to run, either for a GM to watch or with nobody to tell."""

from hullcode.rules.compile import forms as f
from hullcode.rules.compile.footprints import Footprints
from hullcode.rules.compile.long_runs import LongRun
from hullcode.rules.compile.program import Reads
from hullcode.rules.compile.rerolls import LookAhead
from hullcode.rules.compile.routines import Routines
from hullcode.rules.compile.slots import RESULT, SHOT
from hullcode.rules.compile.snippets import FormulaKey
from hullcode.rules.model.definitions import CraftType, Rules

_SHORT = 30  # statements


def _is_slow(form: f.Form) -> bool:
    return isinstance(form, f.Read | f.Each | f.Apply)


class Finisher:
    def __init__(self, rules: Rules, kind: CraftType, watched: bool) -> None:
        self.routines, self.watched = Routines(rules, kind), watched
        self.footprints = Footprints(self.routines)

    def routine(self, owner: str, key: str) -> f.Routine:
        inputs, body, result = self.routines.routine(owner, key)
        return f.Routine(inputs, self.block(body), self.expression(result))

    def to_play(self, owner: str, key: str) -> f.Routine:
        if isinstance(key, FormulaKey):
            self.routines.consulted |= key.consulted
            return key.routine
        routine = self.routine(owner, key)
        if self.watched:
            return routine
        return routine._replace(body=LongRun(owner, key, frozenset(self.routines.consulted)).block(routine.body))

    def short(self, call: f.Call) -> f.Routine | None:
        """For a long run, the routine of a call that would take a good share of its time. Some must be seen to run."""
        if self.watched or not call.owner or not isinstance(call.key, f.Const):
            return None
        what, _, name = (key := str(call.key.value)).partition(" ")
        if what == "effect" and (name == SHOT or name not in self.routines.kind.effects):
            return None
        forms = f.walk(*self.routines.routine(call.owner, key).body)
        is_short = sum(isinstance(form, f.Statement) for form in forms) <= _SHORT
        return self.to_play(call.owner, key) if is_short else None

    def reads(self, owner: str, key: str, routine: f.Routine) -> Reads | None:
        """None for an effect, and for a value that need not be remembered."""
        forms = [] if routine.body else list(f.walk(routine.result))
        fields = [form for form in forms if isinstance(form, f.Field)]
        of_sides = any(map(f.is_of_sides, forms))
        if self.watched:
            return Reads(frozenset(), frozenset(), True) if any(map(_is_slow, forms)) and not of_sides else None
        uses_others = any(isinstance(form, f.Read | f.Each) for form in forms)
        if not (isinstance(key, FormulaKey) or fields or of_sides or uses_others):
            return None
        # A look ahead into another system's routine gives that system the name `it`.
        itself = None if any(isinstance(form, f.Bind) and f.IT.name in form.names for form in forms) else f.IT
        own = [form for form in fields if form.owner == owner and (form.of == itself or owner == "craft")]
        others = frozenset((form.owner, form.slot) for form in fields if form not in own)
        slots_alone = not of_sides and not any(form.slot.startswith(RESULT) for form in fields)
        has_inputs = len(routine.inputs) > 1
        inputs_alone = has_inputs and not self._looks_at_itself(owner, routine)
        return Reads(frozenset(form.slot for form in own), others, slots_alone, has_inputs, inputs_alone)

    def _looks_at_itself(self, owner: str, value: f.Routine) -> bool:
        """Whether a value, or any other of its owner's that it uses, needs that owner for more than the call."""
        waiting, seen = [value], set[str]()
        while waiting:
            forms = list(f.walk(waiting.pop().result))
            calls = [form.key for form in forms if isinstance(form, f.Read) and (form.of, form.owner) == (f.IT, owner)]
            if forms.count(f.IT) > len(calls) or any(isinstance(form, f.Field) for form in forms):
                return True
            waiting += [self.routine(owner, key) for key in set(calls) - seen]
            seen.update(calls)
        return False

    def block(self, block: f.Block) -> f.Block:
        return tuple(finished for statement in block for finished in self.statement(statement))

    def statement(self, statement: f.Statement) -> f.Block:
        if isinstance(statement, f.Attempt):
            return self.block(statement.body)
        statement = f.rebuilt(statement, self.expression)
        match statement:
            case f.Do(use=f.Const()):
                return ()
            case f.If():
                return (statement._replace(body=self.block(statement.body), otherwise=self.block(statement.otherwise)),)
            case f.Let() | f.For():
                return (statement._replace(body=self.block(statement.body)),)
        return (statement,)

    def expression(self, form: f.Expression) -> f.Expression:
        match form:
            case f.Const() | f.Local():
                return form
            case f.Watched():
                return self.expression(form.seen if self.watched else form.unseen)
            case f.Applies():
                test = LookAhead(self.footprints).applies(form.block)
                return test if isinstance(test, f.Const) else f.Ahead(test)
        return f.rebuilt(form, self.expression)
