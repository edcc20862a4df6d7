"""Odds by playing the plan many times, for when the states are too many to follow exactly."""

from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor, wait
from math import sqrt
from multiprocessing import Value as Shared
from multiprocessing import current_process
from random import Random
from typing import Any

from hullcode.errors import HullcodeError
from hullcode.language.values import Value
from hullcode.odds.explorer import Call, Explorer
from hullcode.odds.plan import Answers, Plan, Progress, Question
from hullcode.odds.slots import REFUSED, TooBig

Crowd = dict[int, int]  # how many runs are in each state
WORKERS = 2  # fixed, so that a seed gives the same answer on any computer
_CROWD = 50_000  # runs that go through the plan together, sharing the work for each state
_TOO_WILD = "no odds can be had: these rules loop too deeply, or one field or statement has too many outcomes"
_Z = 1.96
_done: Any = None  # steps finished by all the workers, or -1 to stop them


def sample(plan: Plan, question: Question, until: bool, runs: int, seed: int, progress: Progress) -> Answers:
    shares = [(plan, question, until, (runs + n) // WORKERS, f"{seed} {n}") for n in range(WORKERS)]
    done, whole = Shared("q", 0), runs * len(plan.steps)
    if current_process().daemon:  # which may not start processes of its own
        _share(done)
        counted = [_work(*share, lambda: progress(min(1, done.value / whole))) for share in shares]
    else:
        with ProcessPoolExecutor(WORKERS, initializer=_share, initargs=(done,)) as pool:
            futures = [pool.submit(_work, *share) for share in shares]
            try:
                while wait(futures, 0.1).not_done:
                    progress(min(1, done.value / whole))
            finally:
                done.value = -1
            counted = [future.result() for future in futures]
    totals = [sum(counts, Counter[Value]()) for counts in zip(*counted, strict=True)]
    chances = [{answer: count / runs for answer, count in counts.items()} for counts in totals if counts]
    widest = max(p * (1 - p) for answers in chances for p in answers.values())
    return Answers(chances, "sampled", _Z * sqrt(widest / runs) + _Z**2 / runs, runs)


def _share(done: Any) -> None:
    global _done
    _done = done


def _work(
    plan: Plan, question: Question, until: bool, runs: int, seed: str, tick: Callable[[], None] = lambda: None
) -> list[Counter[Value]]:
    explorer = Explorer(plan.crafts, None)
    explorer.brancher.lumping = not plan.names_a_mount
    steps = [explorer.calls_of(step.tasks) for step in plan.steps]

    def play(runs: int, counting: bool) -> list[Counter[Value]]:
        random, counts = Random(seed), [Counter[Value]() for step in plan.steps if step.asked]
        for start in range(0, runs, _CROWD):
            crowd, asked = {0: (size := min(_CROWD, runs - start))}, iter(counts)
            for step, calls in zip(plan.steps, steps, strict=True):
                crowd = _advance(explorer, calls, {0: size} if step.afresh else crowd, random)
                if step.asked:
                    answers, tally = dict(zip(crowd, explorer.answer_all(question, crowd), strict=True)), next(asked)
                    for state, count in crowd.items():
                        tally[answers[state]] += count
                    crowd = {state: count for state, count in crowd.items() if not (until and answers[state])}
                with _done.get_lock():
                    if _done.value < 0:
                        return counts
                    _done.value += size * counting
                tick()
        return counts

    try:
        for trial in (30, 1000):  # small crowds find most of the slots that matter, while starting again is cheap
            explorer.settled(lambda: play(trial, False))  # noqa: B023
        return explorer.settled(lambda: play(runs, True))
    except TooBig:
        raise HullcodeError(_TOO_WILD) from None


def _advance(explorer: Explorer, calls: Sequence[Call], crowd: Crowd, random: Random) -> Crowd:
    scattered = _scatter(explorer, calls, crowd, random)
    if any(state & REFUSED for state in scattered):  # those runs go back, so each must be told from the others
        ends = [(state, _scatter(explorer, calls, {state: count}, random)) for state, count in crowd.items()]
        moves = [(old if new & REFUSED else new, count) for old, end in ends for new, count in end.items()]
    else:
        moves = list(scattered.items())
    after = Counter[int]()
    for state, count in moves:
        after[state & ~explorer.slots.written] += count
    explorer.confirm()
    return after


def _scatter(explorer: Explorer, calls: Sequence[Call], crowd: Crowd, random: Random) -> Crowd:
    for call in calls:
        routes: dict[tuple[Call, ...], Crowd] = {}
        for (state, count), ways in zip(crowd.items(), explorer.ways.recall_all(call, crowd), strict=True):
            taken = (
                [(ways[0], count)]
                if len(ways) == 1
                else Counter(random.choices(ways, [w[2] for w in ways], k=count)).items()
            )
            for (stay, bits, _, following), some in taken:
                route, new = routes.setdefault(following, {}), state & stay | bits
                route[new] = route.get(new, 0) + some
        crowd = routes.pop((), {})
        for following, route in routes.items():
            for state, count in _scatter(explorer, following, route, random).items():
                crowd[state] = crowd.get(state, 0) + count
    return crowd
