"""Exact odds, to a proven bound.

Chance is dropped in three ways, and all of it is counted: explosions too long to matter, states too unlikely
to carry, and rows that were taken to apply when they could not. Leaving out the systems that only decide
whether a row applies is what keeps the states few. For each such system a side run follows it, and finds the
chance that play ever lands on its row when it has nothing left to damage. Until that happens, both runs agree.

A system for which that chance is too great is followed in the main run after all. Side runs still leave it
out, and make up for that by giving every row the chance that it would have if that system's rows never applied.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from time import monotonic

from hullcode.language.values import Value
from hullcode.odds.assumptions import Assumption
from hullcode.odds.explorer import Explorer, Spread
from hullcode.odds.plan import Answers, Plan, Progress, Question
from hullcode.odds.slots import FAILED, Rethink, Slot, TooBig

MOST_STATES = 400_000
_FEW_STATES = 400  # too few to be worth pruning
_LONG_CHART = 7  # rows
_SHARE = 0.2  # of the error that is left, which one run may spend on pruning


def _prune(spread: Spread, allowance: float) -> Spread:
    """Less the least likely states, up to the allowance in all."""
    if len(spread) > MOST_STATES:
        raise TooBig
    least, dropped = 0.0, 0.0
    for least in sorted(spread.values()) if len(spread) > _FEW_STATES else ():
        if (dropped := dropped + least) > allowance:
            break
    return {state: p for state, p in spread.items() if p >= least}


class Study:
    """Any number of questions about one plan. Each starts from what the first one learned."""

    def __init__(self, plan: Plan, error: float, seconds: float, progress: Progress) -> None:
        self.plan, self.error, self.seconds, self.progress = plan, error, seconds, progress
        self.assumed: dict[int, Assumption] = {}
        self.base = self.main = Explorer(plan.crafts, self.assumed)
        self.base.brancher.lumping, self.base.tick = not plan.names_a_mount, self._tick
        calls = {id(step): self.base.calls_of(step.tasks) for step in plan.steps}
        self.steps = [calls[id(step)] for step in plan.steps]
        self.layers: list[Spread] = []  # the first question's states before each step
        self.ahead: list[dict[int, int]] = []
        self.unsafe = self.base.judge.unsafe  # assumed rows that the main run follows after all
        self.proven: set[int] = set()  # assumed rows whose cost is in `doubt`
        self.tried: set[int] = set()
        self.doubt = self.started = 0.0
        self.asked = self.ticks = 0

    def _tick(self) -> None:
        self.ticks += 1
        if self.ticks % 256 == 0:
            spent = (monotonic() - self.started) / self.seconds
            if spent > 1:
                raise TooBig
            self.progress(spent)

    def ask(self, question: Question, until: bool = False) -> Answers:
        """With `until`, each run stops when the answer is first yes, and the plan ends once nearly all have."""
        self.started, self.asked = monotonic(), self.asked + 1
        while True:
            explorer = Explorer(self.plan.crafts, self.assumed, self.main) if self.layers else self.main
            chances, lost, layers = explorer.settled(partial(self._run, explorer, question, until))
            if not self.layers:  # side runs go only where this one went, so what it lost counts for every question
                self.first, self.layers, self.doubt, lost = question, layers, lost, 0.0
            if self._prove():
                if lost + self.doubt > self.error:
                    raise TooBig
                return Answers(chances, "exact", max(0.0, lost + self.doubt))
            if question is not self.first:
                self.ask(self.first)

    def _advance(self, explorer: Explorer, number: int, spread: Spread, marks: int = 0) -> Spread:
        spread = {0: 1.0} if self.plan.steps[number].afresh else spread
        return explorer.after(self.steps[number], spread, marks)

    def _run(
        self, explorer: Explorer, question: Question, until: bool
    ) -> tuple[list[dict[Value, float]], float, list[Spread]]:
        spread, stopped, chances, layers = {0: 1.0}, 0.0, [], []
        for number, step in enumerate(self.plan.steps):
            layers.append(spread := _prune(spread, self.error * _SHARE / len(self.steps)))
            spread = self._advance(explorer, number, spread)
            if step.asked:
                answered, answers = explorer.answer_all(question, spread), dict[Value, float]()
                for answer, p in zip(answered, spread.values(), strict=True):
                    answers[answer] = answers.get(answer, 0.0) + p
                chances.append(answers)
                if until:
                    stopped += answers.get(True, 0.0)
                    spread = {state: p for (state, p), done in zip(spread.items(), answered, strict=True) if not done}
                    if answers.get(False, 0.0) < self.error:
                        break
        return chances, 1 - stopped - sum(spread.values()), layers

    def _prove(self) -> bool:
        """Bound the cost of every assumed row. If one costs too much, `main` starts again and follows it."""
        while open_rows := [row for row in self.assumed if row not in self.proven | self.unsafe]:
            self.ahead = self.ahead or self.base.settled(self._look_ahead)
            left = self.error * (1 - _SHARE * (self.asked > 1)) - self.doubt
            side, cost = self._watch(open_rows, left)
            watched = {row for row in open_rows if self.assumed[row].slot in side.slots.kept}
            if cost > left * 0.6:
                self.main = Explorer(self.plan.crafts, self.assumed, self.main if self.unsafe else side)
                self._keep(self.main, [self.assumed[row].slot for row in watched])
                self.unsafe |= watched
                self.base.slots.outdate(sum({self.assumed[row].slot.bit for row in watched}))
                self.proven, self.layers, self.ahead = set(), [], []
                return False
            self.doubt, self.proven = self.doubt + cost, self.proven | watched
        return True

    def _watch(self, rows: list[int], left: float) -> tuple[Explorer, float]:
        """A side run for some of these rows, and its cost."""

        def run(slots: Sequence[Slot], most_states: int) -> tuple[Explorer, float]:
            side = Explorer(self.plan.crafts, self.assumed, self.base)
            side.judge.doubted = set(rows)
            self._keep(side, slots)
            return side, side.settled(partial(self._side_run, side, left, most_states))

        # A long chart of lesser systems is seldom rolled, so one run can often clear all of its rows at once.
        marks = [self.assumed[row].mark for row in rows]
        marks = [mark for mark in marks if marks.count(mark) >= _LONG_CHART and mark not in self.tried]
        if marks and len(marks) == len(rows):
            self.tried.add(marks[0])
            with suppress(TooBig):
                side, cost = run([self.assumed[row].slot for row in rows], 3 * max(map(len, self.layers)) + _FEW_STATES)
                if cost < left * _SHARE:
                    return side, cost
        return run([self.assumed[min(rows, key=lambda row: self.assumed[row].mark in marks)].slot], MOST_STATES)

    def _keep(self, explorer: Explorer, slots: Sequence[Slot]) -> None:
        for slot in set(slots) - explorer.slots.kept:
            with suppress(Rethink):
                explorer.slots.keep(slot)

    def _look_ahead(self) -> list[dict[int, int]]:
        """For each step and state of the first run, everything that is touched from there on."""
        ahead: list[dict[int, int]] = [{}]
        slots = self.base.slots
        shared = sum(slot.mask for slot in slots.kept)
        for number in reversed(range(len(self.layers))):
            later, touched = ahead[-1], {}
            for state in {state & shared for state in self.layers[number]}:
                slots.seen = 0
                outcomes = self.base.steps.recall(self.steps[number], state)
                seen = slots.seen
                for stay, bits, _ in outcomes if later else ():
                    seen |= later.get((state & stay | bits) & shared, 0)
                touched[state] = seen
            ahead.append(touched)
        return ahead[:0:-1]

    def _side_run(self, side: Explorer, left: float, most_states: int) -> float:
        """The chance of failing, or of being pruned. States that will never roll a watched chart are let go."""
        marks = side.judge.watch()
        shared = sum(slot.mask for slot in self.base.slots.kept)
        unvisited = 0 if all(run.slots.capped >= self.base.slots.capped for run in (side, self.main)) else -1
        spread, cost = {0: 1.0}, 0.0
        for number, touched in enumerate(self.ahead):
            spread = {state: p for state, p in spread.items() if touched.get(state & shared, unvisited) & marks}
            if len(spread) > most_states:
                raise TooBig
            kept = _prune(spread, left * _SHARE * 1.5 / len(self.ahead))
            cost += sum(spread.values()) - sum(kept.values())
            spread = self._advance(side, number, kept, FAILED)
            cost += sum(spread.pop(state) for state in list(spread) if state & FAILED)
            if cost > left * 0.6:
                break
        return cost
