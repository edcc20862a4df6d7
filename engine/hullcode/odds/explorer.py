"""The outcomes of a statement with all that it leads to, from any state."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from hullcode.dice.pool import Throw
from hullcode.errors import HullcodeError
from hullcode.language import nodes as n
from hullcode.language.nodes import Node
from hullcode.language.values import Value
from hullcode.odds.assumptions import Assumption, Judge
from hullcode.odds.branching import Brancher
from hullcode.odds.memory import Memory
from hullcode.odds.slots import REFUSED, Packed, Rethink, Slot, Slots, TooBig, Unknown
from hullcode.odds.unknowns import without_knowing
from hullcode.play.formulas import Scope, Task

T = TypeVar("T")
Spread = dict[int, float]  # the chance of each state
Outcomes = Sequence[tuple[int, int, float]]  # the bits that stay, the bits that are set, and the chance
Ways = Sequence[tuple[int, int, float, tuple["Call", ...]]]  # the same, and what runs next
UNCHANGED: Outcomes = ((-1, 0, 1.0),)
NOTHING: Ways = ((-1, 0, 1.0, ()),)
_LOOP_CUT = 1e-12  # a chart that rolls itself is followed until less than this is left
_ROUNDING = 1e-11  # all that cut-off explosions take from a statement that changes nothing
_MOST_OUTCOMES = 5_000_000  # remembered by one explorer, which is a little over a gigabyte
_MOST_GUESSES = 20  # inside one another
_MOST_AHEAD = 20  # statements to skip over at once


def _total(outcomes: Outcomes) -> float:
    return sum(p for _, _, p in outcomes)


class Call:
    """A statement, with the local values that it reads."""

    def __init__(self, node: Node, scope: Scope) -> None:
        self.node, self.scope = node, scope
        self.holds_a_roll = Throw in map(type, scope.values())


class Explorer:
    def __init__(
        self, crafts: Sequence[Packed], assumed: dict[int, Assumption] | None, parent: "Explorer | None" = None
    ):
        self.crafts = crafts
        self.slots: Slots = parent.slots.fork() if parent else Slots()
        self.judge: Judge = Judge(self.slots, assumed, parent.judge if parent else None)
        self.brancher: Brancher = Brancher(self.slots, self.judge, crafts[0], parent.brancher if parent else None)
        self.calls: dict[Any, Call] = parent.calls if parent else {}
        self.names: dict[int, tuple[Node, list[str]]] = parent.names if parent else {}
        self.outcomes: Memory[Outcomes] = Memory(
            self.slots, self._outcomes, UNCHANGED, parent.outcomes if parent else None
        )
        self.ways: Memory[Ways] = Memory(self.slots, self._ways, NOTHING, parent.ways if parent else None)
        self.steps: Memory[Outcomes] = Memory(self.slots, self._step, UNCHANGED, parent.steps if parent else None)
        self.answers: Memory[tuple[Value]] = Memory(self.slots, self._answer, (None,))
        self.tick: Callable[[], None] = parent.tick if parent else lambda: None
        self.guessing: list[Slot] = []
        self.open: dict[tuple[Call, int], Outcomes | None] = {}  # being worked out; with an estimate if it loops
        self.epoch = self.remembered = 0

    def fork(self, keeping: Iterable[Slot] = ()) -> "Explorer":
        """One that starts with all that this one knows, and keeps more slots."""
        fork = Explorer(self.crafts, self.judge.assumed, self)
        for slot in sorted(set(keeping) - self.slots.kept, key=lambda slot: slot.bit):
            with suppress(Rethink):
                fork.slots.keep(slot)
        return fork

    def settled(self, run: Callable[[], T]) -> T:
        """Run until nothing that was taken for granted turns out to be wrong."""
        for craft in self.crafts:
            craft.now = self.slots
        while True:
            self.epoch = self.slots.epoch
            try:
                result = run()
                self.confirm()
                return result
            except Rethink:
                continue
            except (HullcodeError, RecursionError) as error:
                if self.epoch == self.slots.epoch:
                    raise TooBig if isinstance(error, RecursionError) else error from None

    def confirm(self) -> None:
        """Start again if the run so far has rested on a slot that has since changed."""
        if self.epoch != self.slots.epoch:
            raise Rethink

    def calls_of(self, tasks: Sequence[Task]) -> tuple[Call, ...]:
        calls = []
        for block, scope in tasks:
            for node in block:
                if id(node) not in self.names:
                    self.names[id(node)] = (
                        node,
                        [*{each.name for each in n.walk(node) if type(each) is n.Name} | {"it"}],
                    )
                read = {name: scope[name] for name in self.names[id(node)][1] if name in scope}
                # Statements that the evaluator makes up as it goes are known by what they say.
                made_up = not node.at[1] or type(node) is n.Clear
                key = (node if made_up else id(node), *[(v.slot,) if type(v) is Unknown else v for v in read.values()])
                calls.append(self.calls.get(key) or self.calls.setdefault(key, Call(node, read)))
        return tuple(calls)

    def after(self, step: tuple[Call, ...], spread: Spread, marks: int = 0) -> Spread:
        """The spread after a whole action or upkeep, keeping only these marks."""
        after, settled = Spread(), ~self.slots.written | marks
        chance_of = after.get
        for (state, p), outcomes in zip(spread.items(), self.steps.recall_all(step, spread), strict=True):
            for stay, bits, q in outcomes:
                new = state & stay | bits & settled
                after[new] = chance_of(new, 0.0) + p * q
        self.confirm()
        return after

    def _step(self, step: tuple[Call, ...], state: int) -> Outcomes:
        spread = self.through(step, {state: 1.0})
        refused = sum(spread.pop(new) for new in list(spread) if new & REFUSED)
        return self._changes(state, spread | {state: spread.get(state, 0.0) + refused} if refused else spread)

    def answer_all(self, question: Callable[[Brancher], Value], states: Iterable[int]) -> list[Value]:
        return [answer for (answer,) in self.answers.recall_all(question, states)]

    def _answer(self, question: Callable[[Brancher], Value], state: int) -> tuple[Value]:
        self.slots.state, self.brancher.steps = state, 0
        try:
            return (question(self.brancher),)
        except Unknown as unknown:
            self.slots.keep(unknown.slot)
            raise

    def through(self, calls: Sequence[Call], spread: Spread) -> Spread:
        """The spread after these statements."""
        slots, memory = self.slots, self.outcomes
        for call in calls:
            shelves = memory.standing(call)
            if shelves and not shelves[0].mask and shelves[0].results[0] is UNCHANGED:
                slots.seen |= shelves[0].seen
                continue
            after: Spread = {}
            chance_of = after.get
            for (state, p), outcomes in zip(spread.items(), memory.recall_all(call, spread), strict=False):
                for stay, bits, q in outcomes:
                    new = state & stay | bits
                    after[new] = chance_of(new, 0.0) + p * q
            spread = after
        return spread

    def _outcomes(self, call: Call, state: int) -> Outcomes:
        key = call, state
        if key in self.open:
            if self.guessing:  # it changes nothing if all the rest of it changes nothing
                self.slots.seen |= sum({slot.bit for slot in self.guessing})
                return UNCHANGED
            if self.open[key] is None:
                self.open[key] = ()
                self.outcomes.paused += 1
            return self.open[key] or ()
        self.open[key] = None
        try:
            outcomes = self._follow(call, state)
            while (last := self.open[key]) is not None and _total(outcomes) - _total(last) > _LOOP_CUT:
                self.open[key] = outcomes
                outcomes = self._follow(call, state)
            return outcomes
        finally:
            self.outcomes.paused -= self.open.pop(key) is not None

    def _follow(self, call: Call, state: int) -> Outcomes:
        last = self._onward(call, state)
        if last is not call:
            return self.outcomes.recall(last, state)
        self.tick()
        spread: Spread = {}
        for stay, bits, p, calls in self.ways.recall(call, state):
            for new, q in self.through(calls, {state & stay | bits: p}).items():
                spread[new] = spread.get(new, 0.0) + q
        return self._changes(state, spread)

    def _onward(self, call: Call, state: int) -> Call:
        """Past the statements that only lead to one other."""
        for _ in range(_MOST_AHEAD):
            ways = self.ways.recall(call, state)
            _, bits, p, calls = ways[0]
            if len(calls) != 1 or bits or p != 1:
                break
            call = calls[0]
        return call

    def _changes(self, state: int, spread: Spread) -> Outcomes:
        known, merged = self.slots.as_if_written(), Spread()
        for new, p in spread.items():
            merged[new | known] = merged.get(new | known, 0.0) + p
        if len(merged) == 1 and merged.get(state | known, 0) > 1 - _ROUNDING:
            return UNCHANGED
        self.remembered += len(merged)
        if self.remembered > _MOST_OUTCOMES:
            raise TooBig
        return self.slots.changes_to(merged)

    def _ways(self, call: Call, state: int) -> Ways:
        """A statement alone."""
        node, scope, judge = call.node, call.scope, self.judge
        mark = self.slots.slot(self.crafts[0], f" {node.chart}").bit if type(node) is n.RollChart else 0
        self.tick()
        try:
            judge.begin(mark, assuming=False)
            found = list(self.brancher.ways(node, scope, state))
        except Unknown as unknown:
            self.slots.state = state
            possible = without_knowing(self.brancher, node, scope, unknown)
            if type(node) in (n.Let, n.Run) and possible and len(possible) == 1:  # it runs, whatever the value is
                return ((-1, 0, 1.0, self.calls_of(possible)),)
            if possible is not None and not mark & judge.watched and self._harmless(possible, state, unknown.slot):
                return NOTHING
            if not mark or node.key or judge.assumed is None:
                self.slots.keep(unknown.slot)
            judge.begin(mark, assuming=True)
            found = list(self.brancher.ways(node, scope, state))
        if judge.failing or judge.guessed:
            found = judge.weigh(found)
        ways: dict[tuple[int, tuple[Call, ...]], float] = {}
        for p, new, tasks in found:
            way = new, self._past_the_roll(self.calls_of(tasks), new) if len(found) > 1 else self.calls_of(tasks)
            ways[way] = ways.get(way, 0.0) + p
        return [self.slots.changes_to({new: p})[0] + (calls,) for (new, calls), p in ways.items()]

    def _past_the_roll(self, calls: tuple[Call, ...], state: int) -> tuple[Call, ...]:
        """Follow each total to its row, so that a hundred margins become a handful of ways."""
        for _ in range(_MOST_AHEAD):
            if len(calls) != 1 or not calls[0].holds_a_roll:
                break
            ways = self.ways.recall(calls[0], state)
            if len(ways) != 1 or ways[0][:3] != (-1, 0, 1.0):
                break
            calls = ways[0][3]
        return calls

    def _harmless(self, tasks: list[Task], state: int, slot: Slot) -> bool:
        """Whether none of these can change a kept slot, so that it is no matter which of them run."""
        self.guessing.append(slot)
        try:
            with suppress(HullcodeError):  # in play, that branch may never be taken
                calls = dict.fromkeys(self.calls_of(tasks))
                return len(self.guessing) < _MOST_GUESSES and all(
                    self.outcomes.recall(c, state) is UNCHANGED for c in calls
                )
            return False
        finally:
            self.guessing.pop()
