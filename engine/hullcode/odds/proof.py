"""Side runs, which bound the cost of taking rows to apply.

A side run follows one more system than the base explorer does, and finds the chance that play ever lands on
that system's row when it has nothing left to damage. Until that happens, true play and the main run agree.

If that chance is too great, the rows are *unsafe* and the main run follows their system after all. Side runs
still leave it out, and make up for that by giving every row the chance that it would have without those rows.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, partial

from hullcode.odds.assumptions import Assumption
from hullcode.odds.course import FEW_STATES, MOST_STATES, SHARE, Course, prune
from hullcode.odds.explorer import Explorer, Spread
from hullcode.odds.slots import FAILED, TooBig

_MOST_OF_IT = 0.6  # of the error that is left, which one side run may cost
_LONG_CHART = 7  # rows


class Unsafe(Exception):
    """These rows fail too often to be assumed."""

    def __init__(self, rows: set[int], side: Explorer) -> None:
        self.rows, self.side = rows, side


class Proof:
    """For one main run, whose states before each step are `layers`. Side runs go only where it went."""

    def __init__(
        self, course: Course, base: Explorer, assumed: dict[int, Assumption], main: Explorer, layers: list[Spread]
    ) -> None:
        self.course, self.base, self.assumed, self.main, self.layers = course, base, assumed, main, layers
        self.shared = sum(slot.mask for slot in base.slots.kept)
        self.proven: set[int] = set()
        self.cost = 0.0
        self.batched = False

    def extend(self, budget: float) -> None:
        """Add to `cost` for every row that has been assumed since last time."""
        while rows := self._open_rows():
            left = budget - self.cost
            side, cost = self._next_run(rows, left)
            watched = {row for row in rows if self.assumed[row].slot in side.slots.kept}
            if cost > left * _MOST_OF_IT:
                raise Unsafe(watched, side)
            self.cost, self.proven = self.cost + cost, self.proven | watched

    def _open_rows(self) -> list[int]:
        """A row whose slot has since come to be kept for some other reason is no longer assumed at all."""
        settled = self.proven | self.base.judge.unsafe
        return [
            row for row, (slot, _) in self.assumed.items() if row not in settled and slot not in self.base.slots.kept
        ]

    def _next_run(self, rows: list[int], left: float) -> tuple[Explorer, float]:
        """A long chart of lesser systems is seldom rolled, so it waits until last for one run to clear all of it."""
        sizes = Counter(self.assumed[row].mark for row in rows)
        short = [row for row in rows if sizes[self.assumed[row].mark] < _LONG_CHART]
        if not short and not self.batched:
            self.batched = True
            with suppress(TooBig):
                side, cost = self._side_run(rows, rows, left, 3 * max(map(len, self.layers)) + FEW_STATES)
                if cost < left * SHARE:
                    return side, cost
        return self._side_run(rows, (short or rows)[:1], left, MOST_STATES)

    def _side_run(self, doubted: list[int], first: list[int], left: float, most_states: int) -> tuple[Explorer, float]:
        ahead, side = self._ahead, self.base.fork([self.assumed[row].slot for row in first])
        side.judge.doubted = set(doubted)
        return side, side.settled(partial(self._cost, side, ahead, left, most_states))

    def _cost(self, side: Explorer, ahead: Sequence[dict[int, int]], left: float, most_states: int) -> float:
        """The chance of failing, or of being pruned. States that will never roll a watched chart are let go."""
        marks, spread, cost = side.judge.watch(), {0: 1.0}, 0.0
        # What the main run pruned is already counted, if its counters are capped alike so that states compare.
        unvisited = 0 if all(run.slots.capped >= self.base.slots.capped for run in (side, self.main)) else -1
        for number, touched in enumerate(ahead):
            spread = {state: p for state, p in spread.items() if touched.get(state & self.shared, unvisited) & marks}
            kept = prune(spread, left * _MOST_OF_IT / 2 / len(ahead), most_states)
            cost += sum(spread.values()) - sum(kept.values())
            spread = self.course.advance(side, number, kept, FAILED)
            cost += sum(spread.pop(state) for state in list(spread) if state & FAILED)
            if cost > left * _MOST_OF_IT:
                break
        return cost

    @cached_property
    def _ahead(self) -> list[dict[int, int]]:
        """For each step and state, everything that is touched from there on."""

        def look() -> list[dict[int, int]]:
            ahead: list[dict[int, int]] = [{}]
            for calls, layer in reversed(list(zip(self.course.calls, self.layers, strict=False))):
                later, touched = ahead[-1], {}
                for state in {state & self.shared for state in layer}:
                    self.base.slots.seen = 0
                    outcomes = self.base.steps.recall(calls, state)
                    seen = self.base.slots.seen
                    for stay, bits, _ in outcomes:
                        seen |= later.get((state & stay | bits) & self.shared, 0)
                    touched[state] = seen
                ahead.append(touched)
            return ahead[:0:-1]

        return self.base.settled(look)
