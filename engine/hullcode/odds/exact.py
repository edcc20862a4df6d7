"""Exact odds, to a proven bound.

Chance is dropped in three ways, and all of it is counted: explosions too long to matter, states too unlikely
to carry, and rows that were taken to apply when they could not, which proof.py bounds.
"""

from functools import partial
from time import monotonic
from typing import NamedTuple

from hullcode.language.values import Value
from hullcode.odds.assumptions import Assumption
from hullcode.odds.course import SHARE, Course, prune
from hullcode.odds.explorer import Explorer, Spread
from hullcode.odds.plan import Answers, Plan, Progress, Question
from hullcode.odds.proof import Proof, Unsafe
from hullcode.odds.slots import TooBig

LEAST_ERROR = 1e-9  # no bound is claimed below this, which leaves room for rounding


class _Run(NamedTuple):
    chances: list[dict[Value, float]]
    lost: float
    layers: list[Spread]  # the states before each step


class Study:
    """The answer to a first question about a plan, and to any later ones, which start from what it learned."""

    def __init__(self, plan: Plan, error: float, seconds: float, progress: Progress) -> None:
        self.error, self.seconds, self.progress = error, seconds, progress
        self.assumed: dict[int, Assumption] = {}
        self.base = self.main = Explorer(plan.crafts, self.assumed)
        self.base.brancher.lumping, self.base.tick = not plan.names_a_mount, self._tick
        self.course = Course(plan, self.base)
        self.first: tuple[Question, bool] | None = None
        self.proved: tuple[_Run, Proof] | None = None
        self.started, self.ticks = 0.0, 0

    def _tick(self) -> None:
        self.ticks += 1
        if self.ticks % 256 == 0:
            spent = (monotonic() - self.started) / self.seconds
            if spent > 1:
                raise TooBig
            self.progress(spent)

    def ask(self, question: Question, until: bool = False) -> Answers:
        """With `until`, each run stops when the answer is first yes, and the plan ends once nearly all have."""
        self.started, later = monotonic(), self.first is not None
        self.first = self.first or (question, until)
        while True:
            if self.proved is None:
                first = self._run(self.main, *self.first)
                self.proved = first, Proof(self.course, self.base, self.assumed, self.main, first.layers)
            first, proof = self.proved
            run = self._run(self.main.fork(), question, until) if later else first
            lost = max(0.0, first.lost + run.lost * later)  # side runs skip what the first run lost
            try:
                proof.extend(self.error * (1 - SHARE * (not later)) - lost)
            except Unsafe as unsafe:
                self._follow(unsafe)
                continue
            if lost + proof.cost > self.error:
                raise TooBig
            return Answers(run.chances, "exact", max(LEAST_ERROR, lost + proof.cost))

    def _follow(self, unsafe: Unsafe) -> None:
        """The first side run to fail has worked out nearly all that the main run now needs."""
        slots = [self.assumed[row].slot for row in unsafe.rows]
        self.main, self.proved = (self.main if self.base.judge.unsafe else unsafe.side).fork(slots), None
        self.base.judge.unsafe |= unsafe.rows
        self.base.slots.outdate(sum({slot.bit for slot in slots}))

    def _run(self, explorer: Explorer, question: Question, until: bool) -> _Run:
        return explorer.settled(partial(self._play, explorer, question, until))

    def _play(self, explorer: Explorer, question: Question, until: bool) -> _Run:
        steps, spread, stopped, chances, layers = self.course.plan.steps, {0: 1.0}, 0.0, [], []
        for number, step in enumerate(steps):
            layers.append(spread := prune(spread, self.error * SHARE / len(steps)))
            spread = self.course.advance(explorer, number, spread)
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
        return _Run(chances, 1 - stopped - sum(spread.values()), layers)
