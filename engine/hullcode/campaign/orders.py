"""What a GM can order, and carrying one order out. The log keeps orders so that they can be played again."""

from collections.abc import Callable
from typing import Any, NamedTuple

from hullcode import limits
from hullcode.campaign.stage import Berth, Stage, key_of
from hullcode.campaign.store import Entry
from hullcode.errors import HullcodeError
from hullcode.language.values import shown
from hullcode.play import clock
from hullcode.play.actions import action_of, flag, overrule, prepare
from hullcode.play.card import reading
from hullcode.play.evaluator import Evaluator
from hullcode.play.source import Event
from hullcode.play.table import Table
from hullcode.words import dashed, slug


class Order(NamedTuple):
    verb: str  # do, rule, next, add, remove, park, unpark, rename; and amend, or dropped, in the log
    craft: str = ""
    text: str = ""  # the action, the effect, or a new name
    inputs: dict[str, str] = {}
    number: int = 1  # of rounds or copies, or the action that is amended
    state: dict[str, Any] = {}  # the damage that an added craft arrives with

    def __str__(self) -> str:
        if self.verb == "do":
            return " ".join([f"{self.craft}: {dashed(self.text)}", *(f"{k}={v}" for k, v in self.inputs.items())])
        if self.verb == "rule":
            return f"{self.craft}: rule {self.text}"
        more = f" {'x' * (self.verb == 'add')}{self.number}" * (self.number > 1 or self.verb == "amend")
        return f"{self.verb} {self.craft}".strip() + more + f" as {self.text}" * bool(self.text)


def carry_out(order: Order, stage: Stage, table: Table) -> tuple[Entry, list[str]]:
    """The order's entry for the log, and the names of the craft that it concerned."""
    before, round = dict(stage.things), stage.round
    order, names = _VERBS[order.verb](order, stage, Evaluator(table, table.trace))
    if left_over := table.left_over():
        table.trace.append(Event("note", f"Not needed: {', '.join(left_over)}"))
    result = ""
    if order.verb in ("do", "rule"):
        craft = stage.visitors[0] if names == [] else stage.loaded[names[0]]
        with reading() as formulas:
            result = shown(formulas.of(craft, "condition") or formulas.of(craft, "status"))
    stage.settle()
    changed = [key for key, thing in stage.things.items() if thing != before.get(key)]
    draws, trace = [list(draw) for draw in table.drawn], [list(event) for event in table.trace]
    was, now = {key: before.get(key) for key in changed}, {key: stage.things[key] for key in changed}
    return Entry(order._asdict(), round, draws, trace, result, was, now), names


def _act(order: Order, stage: Stage, evaluator: Evaluator) -> tuple[Order, list[str]]:
    craft = stage.craft(order.craft)
    if order.verb == "rule":
        task = overrule(craft, order.text)
    else:
        task, typed = prepare(craft, order.text, order.inputs, stage.craft)
        takes = action_of(craft, order.text).takes
        order = order._replace(text=slug(order.text), inputs={flag(takes[name]): text for name, text in typed.items()})
    evaluator.perform([task])
    return order._replace(craft=craft.title), [] if craft in stage.visitors else list(stage.loaded)


def _next(order: Order, stage: Stage, evaluator: Evaluator) -> tuple[Order, list[str]]:
    crafts = [
        stage.load(b)
        for b in stage.berths().values()
        if not b.parked and slug(b.source) in stage.files and _in_play(b, stage)
    ]
    before = [dict(craft.state) for craft in crafts]
    trace = evaluator.trace if evaluator.trace is not None else []
    for _ in range(order.number):
        for craft in crafts:
            start = len(trace)
            evaluator.perform(clock.upkeep(craft))
            trace[start:] = [event._replace(craft=craft.title) for event in trace[start:]]
    stage.things["round"] = stage.round + order.number
    told = {event.craft for event in trace if event.kind != "detail"}
    names = [
        craft.title for craft, was in zip(crafts, before, strict=True) if craft.state != was or craft.title in told
    ]
    stage.loaded = {name: stage.loaded[name] for name in names}
    return order, names


def _in_play(berth: Berth, stage: Stage) -> bool:
    """An untouched craft whose file is broken, or is for other rules, does not hold up the round."""
    try:
        return bool(stage.load(berth))
    except HullcodeError:
        if berth.state:
            raise
        return False


def _add(order: Order, stage: Stage, _: Evaluator) -> tuple[Order, list[str]]:
    if not 0 < order.number <= limits.MEMBERS:
        raise HullcodeError(f"the count is from 1 to the limit of {limits.MEMBERS:,}, not {order.number}")
    document = stage.document(order.craft)
    if (entry := stage.files.get(slug(document.name))) is None or entry.path != document.at[0]:
        raise HullcodeError("copy this file into the campaign's folder first", document.at)
    stage.blueprint(document)
    stem, taken = _name(order.text or document.name), {slug(name) for name in stage.berths()}
    numbered = (f"{stem} {n}" for n in range(1 + (order.number == 1), len(taken) + order.number + 2))
    alone = order.number == 1 and (slug(stem) not in taken or (order.state and not stage.berth(stem).state))
    names = [stem] if alone else [name for name in numbered if slug(name) not in taken][: order.number]
    for name in names:
        stage.put(Berth(name, document.name, order.state))
    return order._replace(craft=document.name), names


def _name(text: str) -> str:
    name = " ".join(text.split())
    if not slug(name) or not name.isprintable() or len(name) > 200:
        raise HullcodeError("a craft's name needs from 1 to 200 printable characters")
    return name


def _remove(order: Order, stage: Stage, _: Evaluator) -> tuple[Order, list[str]]:
    berth = stage.berth(order.craft)
    if berth.name not in stage.berths():
        raise HullcodeError(f"{berth.name} is a sample that is not in this campaign")
    stage.things[key_of(berth.name)] = None
    if berth.name in stage.berths():
        stage.put(Berth(berth.name, berth.source, removed=True))
    return order._replace(craft=berth.name), []


def _park(order: Order, stage: Stage, _: Evaluator) -> tuple[Order, list[str]]:
    berth = stage.berth(order.craft)
    stage.put(berth._replace(parked=order.verb == "park"))
    return order._replace(craft=berth.name), [berth.name]


def _rename(order: Order, stage: Stage, evaluator: Evaluator) -> tuple[Order, list[str]]:
    berth, name = stage.berth(order.craft), _name(order.text)
    taken = next(
        (other for other in stage.berths().values() if slug(other.name) == slug(name) != slug(berth.name)), None
    )
    if taken and (taken.state or slug(berth.source) in stage.files):
        raise HullcodeError(f"there is already a craft named {taken.name}")
    _remove(order, stage, evaluator)
    # When the name in a craft's file was changed, this is how its damage follows it.
    stage.put(berth._replace(name=name, source=taken.source if taken else berth.source))
    return order._replace(craft=berth.name), [name]


_VERBS: dict[str, Callable[[Order, Stage, Evaluator], tuple[Order, list[str]]]] = {
    "do": _act,
    "rule": _act,
    "next": _next,
    "add": _add,
    "remove": _remove,
    "park": _park,
    "unpark": _park,
    "rename": _rename,
    "dropped": lambda order, stage, _: (order, []),
}
