"""Playing one fight from its start to its end."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random

from hullcode.odds.fights.setups import ByTactics, Starter
from hullcode.odds.fights.tally import Ending
from hullcode.play import clock
from hullcode.play.card import credits_due
from hullcode.play.chance import Simulator
from hullcode.play.craft import Craft
from hullcode.play.events import Event
from hullcode.play.fight import OPENING, Fight, effect_task, in_fight, take_turn, turn_task
from hullcode.play.memory import Memory
from hullcode.rules.model.encounters import NOBODY
from hullcode.words import slug

Turn = tuple[int, str, list[Event]]  # a round, the side that acts or "" between rounds, and what happens


class Player(ABC):
    """A fight's dice follow from the seed and its number alone, so it goes alike in any process."""

    def __init__(self, starters: Sequence[Starter], seed: int, watched: bool) -> None:
        memory = Memory()
        self.starts = dict(starter.built(watched, memory) for starter in starters)
        self.crafts, self.seed, self.random = list(self.starts), seed, Random()
        self.everyone = [each for craft in self.crafts for each in craft.with_carried]
        self.run = Simulator(self.random, [] if watched else None)
        self.upkeep = {craft: clock.upkeep(craft) for craft in self.crafts}

    def play(self, number: int) -> Ending:
        self.random.seed(self.seed << 32 | number)
        for craft, state in self.starts.items():
            craft.state = state
        run, shots = self.run, self.run.shots
        winner, rounds = self._fight()
        out = tuple([not in_fight(craft, run) for craft in self.crafts])
        bills, priced = zip(*map(self._bill, self.crafts), strict=True)
        return Ending(
            winner,
            rounds,
            run.shots - shots,
            tuple([str(run.run(craft, "value status 0")) for craft in self.everyone]),
            out,
            bills,
            priced,
            tuple([n for n, craft in enumerate(self.crafts) if out[n] and run.of(craft, "has_escaped")]),
        )

    @abstractmethod
    def _fight(self) -> tuple[str, int]:
        """The winner, and the rounds that it took."""

    def _bill(self, craft: Craft) -> tuple[int | None, bool]:
        if self.run.run(craft, "value status 0") == craft.type.tracks["levels"][-1]:
            return None, True
        return credits_due(craft, self.run)

    def _enter(self, fight: Fight) -> None:
        for craft in self.crafts:
            craft.sides = fight


def winner_of(standing: Sequence[str]) -> str:
    return standing[0] if len(standing) == 1 else NOBODY


class TacticsPlayer(Player):
    def __init__(self, setup: ByTactics, seed: int, watched: bool = False) -> None:
        super().__init__(setup.starters, seed, watched)
        roles = dict(zip(self.crafts, setup.starters, strict=True))
        sides = {role.side: [craft for craft in roles if roles[craft].side == role.side] for role in setup.starters}
        self.setup, self.fight = setup, Fight(sides)
        self._enter(self.fight)
        self.turns = {craft: turn_task(craft, role.tactics) for craft, role in roles.items()}
        self.openings = [task for c, role in roles.items() for task in effect_task(c, slug(role.tactics) + OPENING)]
        self.told: list[Turn] = []  # of the last fight, if it is watched

    def _fight(self) -> tuple[str, int]:
        run, fight, turns = self.run, self.fight, self.setup.turns
        self.told = []
        if turns is None:
            fight.begin(run, self.setup.range)
        for task in (
            self.openings if turns is None else [t for t in self.openings if fight.side_of[t.part.craft] in turns]
        ):
            if in_fight(task.part.craft, run):
                take_turn(task, run)
        standing = fight.standing(run)
        for round in range(1, self.setup.rounds + 1):
            if len(standing) < 2:
                return winner_of(standing), round - 1
            order = fight.initiative(run, standing) if turns is None or round > 1 else turns
            self._tell(round, "")
            for side in order:
                for craft in fight.sides[side]:
                    if in_fight(craft, run):
                        take_turn(self.turns[craft], run)
                self._tell(round, side)
                if len(standing := fight.standing(run)) < 2:
                    return winner_of(standing), round
            for craft in self.crafts:
                run.perform(self.upkeep[craft])
            standing = fight.standing(run)
        self._tell(self.setup.rounds, "")
        return winner_of(standing), self.setup.rounds

    def _tell(self, round: int, side: str) -> None:
        if self.run.trace:
            self.told.append((round, side, self.run.trace.copy()))
            self.run.trace.clear()
