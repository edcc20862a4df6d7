"""Craft in sides. The rules say what happens, through effects and values with these names, where they have them."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from hullcode.errors import HullcodeError, unknown
from hullcode.language.values import Value, number
from hullcode.play.craft import Craft
from hullcode.play.evaluator import Evaluator, Task
from hullcode.play.faults import placed
from hullcode.play.source import BadReply, Refusal
from hullcode.rules.compile.program import places_in
from hullcode.rules.compile.slots import RESULT
from hullcode.words import dashed, slug

TAKE_POSITION, JOIN, LEAVE, INITIATIVE = "take_position", "join_allies", "leave_fight", "roll_initiative"
TURN, OPENING = "_tactics", "_opening"  # after the name of the tactics
_MOST_TIES = 20  # after which the sides go in the order that they are listed


def effect_task(craft: Craft, name: str, *inputs: Value) -> list[Task]:
    """Nothing if its rules have no such effect. Inputs that are not given take their defaults."""
    effect = craft.type.effects.get(name)
    if not effect:
        return []
    defaults = [setting.default for setting in effect.takes.values()]
    return [Task(craft, f"effect {name}", (*inputs, *defaults[len(inputs) :])[: len(defaults)])]


def tactics_names(craft: Craft) -> list[str]:
    return [dashed(name.removesuffix(TURN)) for name in craft.type.effects if name.endswith(TURN)]


def turn_task(craft: Craft, tactics: str) -> Task:
    for task in (*effect_task(craft, slug(tactics) + TURN), *effect_task(craft, slug(tactics))):
        return task
    raise HullcodeError(unknown(f"tactics for {craft.title}", dashed(tactics), tactics_names(craft)))


def open_fight(craft: Craft, tactics: str, run: Evaluator) -> None:
    """What its tactics do before anyone's first turn, such as dodging."""
    for task in effect_task(craft, slug(tactics) + OPENING) if in_fight(craft, run) else ():
        take_turn(task, run)


def take_turn(task: Task, run: Evaluator) -> None:
    """Nobody is there to hear a refusal, so it is a mistake in the tactics."""
    try:
        run.perform([task])
    except BadReply:
        raise
    except Refusal as refusal:
        error = HullcodeError(f"these tactics ask for something that the rules refuse. {refusal.problems[0].message}")
        raise placed(error, places_in(refusal.__traceback__)) from None


def in_fight(craft: Craft, reader: Evaluator) -> bool:
    """Without a value of that name, a craft is out at its last level, or at an outcome that ends `odds --until`."""
    kind = craft.type
    if "in_fight" in kind.traits.values:
        return bool(reader.run(craft, "value in_fight 0"))
    ends = [kind.outcomes[name].body for name in kind.odds["until"] if name in kind.outcomes]
    is_wreck = reader.of(craft, "status") == kind.tracks["levels"][-1]
    return not is_wreck and not any(reader.value(end, craft) for end in ends if end)


class Fight:
    def __init__(self, sides: Mapping[str, Sequence[Craft]]) -> None:
        self.sides = {name: tuple(crafts) for name, crafts in sides.items() if crafts}
        self.crafts = [craft for crafts in self.sides.values() for craft in crafts]
        self.side_of = {craft: name for name, crafts in self.sides.items() for craft in crafts}
        against = {name: tuple(c for c in self.crafts if self.side_of[c] != name) for name in self.sides}
        self._enemies = {craft: against[side] for craft, side in self.side_of.items()}

    def allies_of(self, craft: Craft) -> tuple[Craft, ...]:
        return self.sides[self.side_of[craft]] if craft in self.side_of else (craft,)

    def enemies_of(self, craft: Craft) -> tuple[Craft, ...]:
        return self._enemies.get(craft, ())

    def begin(self, run: Evaluator, distance: float | None) -> None:
        for craft in self.crafts:
            run.perform(effect_task(craft, TAKE_POSITION, distance))

    def standing(self, reader: Evaluator) -> list[str]:
        """The sides that have not lost."""
        return [side for side in self.sides if self._first_in_fight(side, reader)]

    def _first_in_fight(self, side: str, reader: Evaluator) -> Craft | None:
        for craft in self.sides[side]:
            if in_fight(craft, reader):
                return craft
        return None

    def initiative(self, run: Evaluator, sides: Iterable[str], tries: int = _MOST_TIES) -> list[str]:
        """The sides in the order of their turns. Those that tie roll again."""
        rolled = {name: self._initiative(run, name) for name in sides}
        order = list[str]()
        for result, alike in groupby(sorted(rolled, key=lambda name: -(rolled[name] or 0)), rolled.get):
            tied = list(alike)
            order += self.initiative(run, tied, tries - 1) if len(tied) > 1 and tries and result is not None else tied
        return order

    def _initiative(self, run: Evaluator, side: str) -> float | None:
        craft = self._first_in_fight(side, run) or self.sides[side][0]
        if not (tasks := effect_task(craft, INITIATIVE)):
            return None
        run.perform(tasks)
        result = craft.fields[RESULT + INITIATIVE]
        craft.put(RESULT + INITIATIVE, None)
        return None if result is None else number(result)
