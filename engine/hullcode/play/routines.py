"""What every craft of a type shares: the routines of each system, and its slots as they start."""

import sys
from typing import cast

from hullcode.language.values import Value
from hullcode.play.remembering import by_state, of_a_long_list, until_a_change
from hullcode.rules.compile.program import Function, Program
from hullcode.rules.compile.slots import RESULT, SHOT, slot_of, timers_of


class Routines(dict[str, Function]):
    def __init__(self, program: Program, owner: str) -> None:
        self.program, self.owner, kind = program, owner, program.kind
        fields = (kind.traits if owner == "craft" else kind.systems[owner].traits).fields.values()
        self.start: dict[str, Value] = {slot_of(field): () if field.temporary else field.default for field in fields}
        if owner == "craft":
            self.start |= dict.fromkeys(timers_of(kind), ())
            self.start |= {RESULT + name: None for name in kind.effects | kind.actions}
        self.start = {  # with the very words that compiled code has
            sys.intern(slot): sys.intern(value) if type(value) is str else value for slot, value in self.start.items()
        }
        # The slots that start with a word for a member of a system, and that system.
        self.naming = {slot_of(each): each.type for each in fields if each.type in kind.systems and each.default}
        self.context = [slot_of(field) for field in fields if field.context]

    def __missing__(self, key: str) -> Function:
        function, reads = self.program.function(self.owner, key)
        if reads and self.program.watched:
            function = until_a_change(key, function)
        elif reads:
            remembered = by_state(sys.intern(str(key)), function, reads)
            function = of_a_long_list(function, remembered) if reads.inputs_alone else remembered
        self[key] = _counting_shots(function) if key == f"effect {SHOT}" else function
        return self[key]


def routines_of(program: Program, owner: str) -> Routines:
    if owner not in program.shared:
        program.shared.setdefault(owner, Routines(program, owner))
    return cast(Routines, program.shared[owner])


def _counting_shots(shoot: Function) -> Function:
    return lambda run, craft, *inputs: run.shot(shoot, craft, inputs)
