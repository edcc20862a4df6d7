"""A plan's steps, ready for any explorer to follow, and the pruning that keeps the states few."""

from hullcode.odds.explorer import Explorer, Spread
from hullcode.odds.plan import Plan
from hullcode.odds.slots import TooBig

MOST_STATES = 400_000
FEW_STATES = 400  # too few to be worth pruning
SHARE = 0.2  # of the error that is left, which one run may spend on pruning


class Course:
    def __init__(self, plan: Plan, explorer: Explorer) -> None:
        calls = {id(step): explorer.calls_of(step.tasks) for step in plan.steps}
        self.plan, self.calls = plan, [calls[id(step)] for step in plan.steps]

    def advance(self, explorer: Explorer, number: int, spread: Spread, marks: int = 0) -> Spread:
        return explorer.after(self.calls[number], {0: 1.0} if self.plan.steps[number].afresh else spread, marks)


def prune(spread: Spread, allowance: float, most_states: int = MOST_STATES) -> Spread:
    """Less the least likely states, up to the allowance in all."""
    if len(spread) > most_states:
        raise TooBig
    least, dropped = 0.0, 0.0
    for least in sorted(spread.values()) if len(spread) > FEW_STATES else ():
        if (dropped := dropped + least) > allowance:
            break
    return {state: p for state, p in spread.items() if p >= least}
