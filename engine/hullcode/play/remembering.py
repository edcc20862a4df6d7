"""Compiled values, wrapped so that each is worked out again only when it might differ."""

from typing import TYPE_CHECKING, cast

from hullcode.language.values import Owner, Value, Values, listed
from hullcode.play.memory import ROOM_FOR_A_VALUE, Layout, Memory, Packed, Reader, Remembered
from hullcode.rules.compile.program import Function, Reads

if TYPE_CHECKING:
    from hullcode.play.craft import Part
    from hullcode.play.evaluator import Evaluator

_LONGEST = 6  # list, as the input of a remembered value; longer ones seldom come back in the same state
_UNKNOWN = cast(Value, object())
_NO_CRAFT = Packed(Memory(), Layout(None))


def until_a_change(name: str, work_out: Function) -> Function:
    """For the table, where most craft stay as they are. A value that puts a look-up in the trace does so each time."""

    def value(run: "Evaluator", part: "Part", *inputs: Value) -> Value:
        if part.craft.holding_others or (inputs and not _are_own(inputs, part)):
            return work_out(run, part, *inputs)
        known, key = part.craft.known, (part, name, inputs, run.remembers)
        if key in known:
            return known[key]
        told = len(run.trace or ())
        found = work_out(run, part, *inputs)
        if run.remembers or (run.trace is not None and len(run.trace) == told):
            known[key] = found
        return found

    return value


def _are_own(inputs: Values, part: "Part") -> bool:
    """Another craft may change unnoticed. Numbers are left out because Python takes 1 for yes."""
    for value in inputs:
        if not (value is None or type(value) is str or (isinstance(value, Owner) and value.craft is part.craft)):
            return False
    return True


def by_state(name: str, work_out: Function, reads: Reads) -> Function:
    """For a long run."""

    def value(run: "Evaluator", part: "Part", *inputs: Value) -> Value:
        if not run.remembers:
            return work_out(run, part, *inputs)
        key = (name, *inputs, *map(type, inputs)) if inputs else name  # to Python, yes is 1 and a roll is a list
        known = part.remembered.get(key)
        if not known:
            if not run.reader and (run.room <= 0 or any(map(_is_long, inputs))):
                return work_out(run, part, *inputs)
            known = part.remembered[key] = shared(run, part, inputs)
        if (found := known.results.get(part.packed.bits & known.mask, _UNKNOWN)) is not _UNKNOWN:
            if run.reader:
                known.add_reader(run.reader, part.packed)
            return found
        if not run.reader and run.room <= 0:
            return work_out(run, part, *inputs)
        return _worked_out(run, (known, part.packed), work_out, part, inputs)

    def plain_value(run: "Evaluator", part: "Part") -> Value:
        """The commonest case, in fewer steps."""
        known = run.remembers and part.remembered.get(name)
        if not known or (found := known.results.get(part.packed.bits & known.mask, _UNKNOWN)) is _UNKNOWN:
            return value(run, part)
        if run.reader:
            known.add_reader(run.reader, part.packed)
        return found

    def shared(run: "Evaluator", part: "Part", inputs: Values) -> Remembered:
        """With like craft. Lists that Python would take for each other are not remembered."""
        remembered, key = part.packed.layout.remembered, (part.key, name, part.packed.likeness(inputs))
        run.room -= 1
        if key not in remembered:
            remembered[key] = Remembered(reads.slots_alone and all(map(_is_plain, inputs)))
            run.room -= ROOM_FOR_A_VALUE
            for slot in part.slots_for(reads):
                slot.add_reader(remembered[key])
        return remembered[key]

    return value if reads.has_inputs else plain_value


def of_a_long_list(work_out: Function, otherwise: Function) -> Function:
    """Such as the nearest of many enemies. A whole side asks, so they share the last result, as that of no craft."""

    def value(run: "Evaluator", part: "Part", *inputs: Value) -> Value:
        if not (run.remembers and _is_long(inputs[0])):
            return otherwise(run, part, *inputs)
        known = run.of_long_lists.get(key := (work_out, *inputs, *map(type, inputs)))
        if known is None:
            if run.room <= 0 or not all(map(_is_plain, inputs)):
                return work_out(run, part, *inputs)
            known = run.of_long_lists[key] = Remembered(True)
            run.room -= ROOM_FOR_A_VALUE + len(listed(inputs[0]))
        found = known.results.get(_NO_CRAFT.bits & known.mask, _UNKNOWN)
        if found is _UNKNOWN:
            run.room += len(known.results)
            known.results.clear()
            return _worked_out(run, (known, _NO_CRAFT), work_out, part, inputs)
        if run.reader:
            known.add_reader(run.reader, _NO_CRAFT)
        return found

    return value


def _worked_out(run: "Evaluator", reading: Reader, work_out: Function, part: "Part", inputs: Values) -> Value:
    (known, packed), memory = reading, part.packed.memory
    outer, run.reader, names_read = run.reader, reading, memory.names_read
    try:
        found = work_out(run, part, *inputs)
    finally:  # a look ahead takes an error for an answer
        run.reader = outer
        known.personal |= memory.names_read != names_read
        if outer:
            known.add_reader(outer, packed)
    if known.steady:
        known.keep(packed, found)
        run.room -= 1
    return found


def _is_long(value: Value) -> bool:
    return type(value) is tuple and len(value) > _LONGEST


def _is_plain(value: Value) -> bool:
    """Whether it is no list, or one that no other list is equal to."""
    return type(value) is not tuple or all(isinstance(item, Owner | str) for item in value)
