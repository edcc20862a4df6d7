"""The end of one round and the start of the next. Timers hold the rounds that they have left."""

from typing import NamedTuple

from hullcode.errors import NOWHERE, HullcodeError, Place
from hullcode.language import nodes as n
from hullcode.language.values import Value, add
from hullcode.play.craft import COUNTDOWN, Craft
from hullcode.play.formulas import Task

MOST_COUNTDOWNS = 100


class Clock(NamedTuple):
    """A statement of the engine's own: one phase, for every timer or for the one in `slot`."""

    at: Place
    phase: str  # end, pass or start
    slot: str = ""


END, PASS, START = ((Clock(NOWHERE, phase),) for phase in ("end", "pass", "start"))


def upkeep(craft: Craft) -> list[Task]:
    """Systems' triggers, the craft's, countdowns and expiry; then the new round's countdowns and triggers."""

    def triggers(event: str) -> list[Task]:
        return [(part.traits.when[event], {"it": part}) for part in (*craft.parts, craft) if event in part.traits.when]

    return [*triggers("round_end"), *((phase, {"it": craft}) for phase in (END, PASS, START)), *triggers("round_start")]


def last_for(craft: Craft, slot: str, rounds: int, amount: Value) -> None:
    amounts = dict(craft.get(slot, ()))
    amounts[rounds] = add(amounts.get(rounds, 0), amount)
    if rounds >= 0:
        craft.put(slot, tuple(sorted((left, amount) for left, amount in amounts.items() if amount)), ())


def count_down(craft: Craft, effect: str, rounds: int, at_start: bool, args: tuple[Value, ...]) -> None:
    timers = (*craft.get(COUNTDOWN + effect, ()), (max(rounds, at_start), at_start, args))
    if len(timers) > MOST_COUNTDOWNS:
        raise HullcodeError(f"more than the limit of {MOST_COUNTDOWNS} countdowns to {effect} are running")
    craft.put(COUNTDOWN + effect, tuple(sorted(timers, key=lambda timer: (timer[:2], repr(timer)))), ())


def tick(node: Clock, craft: Craft) -> list[Task]:
    slot, scope = node.slot, {"it": craft}
    if not slot:
        running = [slot for slot in craft.timers() if node.phase == "pass" or slot[0] == COUNTDOWN]
        return [((node._replace(slot=slot),), scope) for slot in running]
    timers = craft.get(slot, ())
    if timers and node.phase == "pass":
        craft.put(slot, tuple((left - 1, *rest) for left, *rest in timers if left > 0 or slot[0] == COUNTDOWN), ())
        return []
    due = [timer for timer in timers if timer[0] <= 0 and timer[1] == (node.phase == "start")]
    if due:
        craft.put(slot, tuple(timer for timer in timers if timer not in due), ())
    return [((n.Run(NOWHERE, slot[1:], tuple(n.Const(NOWHERE, arg) for arg in args)),), scope) for _, _, args in due]
