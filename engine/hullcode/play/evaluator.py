"""Running compiled rules. They call back here for dice, choices and the limit on steps, and to tell what happens."""

from collections.abc import Callable, Hashable, Iterable, Sequence, Sized
from typing import NoReturn, TypeVar, cast

from hullcode import limits
from hullcode.dice.code import Dice
from hullcode.dice.pool import Pool, Throw, pool_of
from hullcode.errors import HullcodeError, Place
from hullcode.language.nodes import Expression
from hullcode.language.values import Value, Values, listed, number, same, shown, whole
from hullcode.play.craft import Craft, Part
from hullcode.play.events import Event, Rolled, Shot
from hullcode.play.faults import located, placed
from hullcode.play.memory import ROOM, Reader, Remembered
from hullcode.play.slots import Slot
from hullcode.play.source import Reason, Refusal, Source
from hullcode.play.telling import Teller
from hullcode.records import Record
from hullcode.rules.compile.operations import TOO_LONG
from hullcode.rules.compile.program import Function, places_in
from hullcode.rules.compile.slots import COUNTDOWN, RESULT, SHOT
from hullcode.rules.compile.snippets import snippet
from hullcode.rules.model.charts import Chart

Long = TypeVar("Long", bound=Sized)
TOO_DEEP = "effects or values call each other too deeply; does one loop?"


class Task(Record):
    """A routine to run on a craft or system: an action, a typed effect, or a round's upkeep."""

    part: Part
    key: str
    inputs: Values = ()


class Evaluator(Teller):
    def __init__(self, source: Source | None, trace: list[Event] | None = None, reached: set[Place] | None = None):
        """With no source, it only reads values. `reached` gains the rows and statements that run."""
        super().__init__(trace)
        self.source = cast(Source, source)
        self.reached = set() if reached is None else reached
        self.left = limits.STEPS
        self.unmeasured: Task | None = None  # the task, until it needs the steps that the size of its craft allows
        self.shots, self.last_shot = 0, limits.SHOTS
        self.remembers = trace is None  # a trace shows each look-up
        self.reader: Reader | None = None
        self.of_long_lists: dict[Hashable, Remembered] = {}
        self.room = ROOM  # for so many more results
        self.context_set: list[Slot] = []

    def perform(self, tasks: Iterable[Task]) -> None:
        """Play one action, or one craft's upkeep."""
        self.left, self.last_shot = limits.STEPS, self.shots + limits.SHOTS
        for task in tasks:
            self.unmeasured = task
            self.run(task.part, task.key, task.inputs)
            while self.context_set:
                self.context_set.pop().restart()

    def run(self, part: Part, key: str, inputs: Values = ()) -> Value:
        try:
            routine = part.routines[key]
            return routine(self, part, *inputs) if inputs else routine(self, part)  # the second is much quicker
        except HullcodeError as error:
            raise located(error, part.craft.type) from None
        except RecursionError as error:
            raise placed(HullcodeError(TOO_DEEP), places_in(error.__traceback__)) from None

    # Reading a craft

    def of(self, part: Part, name: str) -> Value:
        """A field, stat or value of a part or craft, or None if it has no such name."""
        traits = part.traits
        has = name in traits.values or name in traits.fields or name in traits.stats
        return self.run(part, f"value {name} 0") if has else None

    def number(self, part: Part, name: str) -> float:
        return number(self.of(part, name))

    def value(self, formula: Expression, craft: Craft) -> Value:
        return self.run(craft, snippet(formula))

    def modifier(self, craft: Craft, roll: str) -> Value:
        return self.run(craft, f"modifier {roll}")

    def can(self, craft: Craft, ability: str) -> bool:
        return bool(self.run(craft, f"can {ability}"))

    def lines(self, part: Part) -> list[str]:
        """What its `while` says just now."""
        self.said: list[str] = []
        self.run(part, "while")
        return self.said

    # What compiled rules call

    def out_of_steps(self) -> None:
        if task := self.unmeasured:
            self.unmeasured = None
            self.left += limits.STEPS_FOR_A_PART * _parts_of(task.part.craft, *task.inputs)
        if self.left < 0:
            raise HullcodeError(TOO_LONG)

    def counted(self, items: Values, steps: int) -> Values:
        self.left -= len(items) * steps
        if self.left < 0:
            self.out_of_steps()
        return items

    def measured(self, long: Long) -> Long:
        """Ten items or characters are a step, so that long lists and texts cannot outrun the limit."""
        self.left -= len(long) // 10
        if self.left < 0:
            self.out_of_steps()
        return long

    def shot(self, shoot: Function, craft: Craft, inputs: Values) -> None:
        """A squadron's many shots are no sign of a loop, so each has steps of its own."""
        self.shots += 1
        if self.shots > self.last_shot:
            raise HullcodeError(f"this takes more than the limit of {limits.SHOTS:,} shots; does an effect loop?")
        line = "" if self.trace is None else self._shot_line(craft, inputs)
        target = inputs[1] if self.trace is not None and len(inputs) > 1 else None
        before = Evaluator(None).condition(target) if isinstance(target, Craft) else ""
        left, told = self.left, len(self.trace or ())
        shoot(self, craft, *inputs)
        if (spent := left - self.left) > limits.STEPS_FOR_A_SHOT:
            spent = min(spent, limits.STEPS_FOR_A_SHOT + limits.SHOT_STEPS_FOR_A_PART * _parts_of(craft, *inputs))
        self.left += max(0, spent)
        if self.trace is not None and isinstance(target, Craft):
            hit, events = bool(craft.fields[RESULT + SHOT]), len(self.trace) - told
            after = Evaluator(None).condition(target)
            changed_to = "" if after == before else after
            self.tell(Shot(craft.title, shown(inputs[0]), target.title, hit, events, line, changed_to))

    def condition(self, craft: Craft) -> str:
        """Its status in words."""
        return shown(self.of(craft, "condition") or self.of(craft, "status"))

    def _shot_line(self, craft: Craft, inputs: Values) -> str:
        value = craft.traits.values.get("shot_line")
        given = inputs[: len(value.takes)] if value else ()
        words = Evaluator(None, None, self.reached).run(craft, f"value shot_line {len(given)}", given) if value else ()
        return " ".join(map(shown, listed(words)))

    def set_context(self, part: Part, name: str, value: Value) -> None:
        self.context_set.append(slot := part.slots[name])
        slot.put(value)

    def hold(self, subject: str, value: str) -> None:
        if subject == "say":
            self.said.append(value)

    def ahead(self, test: Callable[[], Value]) -> Value:
        try:
            return test()
        except HullcodeError:
            return True

    def refuse(self, craft: Craft, text: Value) -> NoReturn:
        raise Refusal(f"{craft.title}: {shown(text)}")

    def running(self, phase: str, craft: Craft) -> Values:
        return timer_routines(phase, craft.running) if craft.running else ()

    def pool(self, craft: Craft, amount: Value, style: str, cap: Value) -> Pool:
        if amount is None:
            raise HullcodeError("there are no dice to roll here; an input or a stat was not given")
        way = craft.style(style) if cap is None else craft.style(style)._replace(cap=max(0, whole(cap)))
        pool = pool_of(amount if isinstance(amount, Dice) else whole(amount), way)
        self.left -= pool.dice[0].count // 4
        return pool

    def roll(self, style: str, reason: str, craft: Craft, amount: Value, cap: Value, label: Value) -> Throw:
        return self.source.roll(self.pool(craft, amount, style, cap), Reason(reason, str(label), craft.title))

    def contest(self, craft: Craft, first: Value, second: Value, first_cap: Value, second_cap: Value) -> Throw:
        attack = None if first is None else self.pool(craft, first, "damage", first_cap)
        return self.source.contest(attack, self.pool(craft, second, "resistance", second_cap), craft.title)

    def count(self, reason: str, craft: Craft, amount: Value, label: str) -> int:
        return self.roll("", reason, craft, amount, None, label).total if isinstance(amount, Dice) else whole(amount)

    def roll_part(self, name: str, throw: Throw) -> Value:
        if name == "unexploded" and throw.second is not None:  # a margin has no such part
            return None
        if name == "first_wild" and throw.first_throw:
            return self.roll_part("wild", throw.first_throw)
        found: int | None = getattr(throw, name)
        return self.source.untold(throw, name) if found is None else found

    def ask(self, reason: str, craft: Craft, question: str) -> bool:
        return bool(self.source.choose(Reason(reason, question, craft.title), ["no", "yes"], 0))

    def pick(self, reason: str, craft: Craft, options: Values, unattended: Value, question: str) -> Value:
        usual = usual_answer(options, unattended)
        return options[self.source.choose(Reason(reason, question, craft.title), options, usual)]

    def applies(self, chart: Chart, position: int, craft: Craft) -> bool:
        return bool(craft.routines[f"applies {chart.id} {position}"](self, craft))

    def land(self, chart: Chart, craft: Craft, modifier: int | None) -> int | None:
        """A chart's roll and its modifier, rolled again until the row can apply. None if no row can."""

        def fits(total: int) -> bool:
            return any(self.applies(chart, position, craft) for position in chart.landing(total, modifier))

        if not any(self.applies(chart, position, craft) for position in chart.within_reach(modifier)):
            return None
        reason = Reason(chart.id, chart.title or chart.id, craft.title)
        total = self.source.land(Pool(chart.roll), reason, fits)
        if not modifier:
            return total
        parts = f"rolled {total}", f"modifier {modifier:+}"
        self.tell(Rolled(craft.title, f"{chart.id}: sum", f"{reason.label}:", total + modifier, parts=parts))
        return total + modifier


def _parts_of(*given: Value) -> int:
    crafts = {each for value in given for each in listed(value) if isinstance(each, Craft)}
    return sum(len(craft.by_key) for craft in crafts)


def usual_answer(options: Sequence[Value], unattended: Value) -> int | None:
    return next((n for wanted in listed(unattended) for n, option in enumerate(options) if same(option, wanted)), None)


def timer_routines(phase: str, running: Iterable[tuple[Part, str]]) -> Values:
    """The routine that each timer runs in one phase of upkeep. Only countdowns have more than one."""
    timers = sorted(
        (part.saved_as(slot), part, slot) for part, slot in running if phase == "pass" or slot[0] == COUNTDOWN
    )
    return tuple((part, f"timer {phase} {slot}") for _, part, slot in timers)
