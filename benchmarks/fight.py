"""Four Gnats against Wayward Star on the shipped `attack`, until a side is destroyed. Prints attacks a second."""

import gc
import sys
from random import Random
from time import process_time

from hullcode import Game
from hullcode.play.actions import prepare
from hullcode.play.chance import Simulator
from hullcode.play.clock import upkeep
from hullcode.play.craft import Craft
from hullcode.play.memory import Memory
from hullcode.play.source import Refusal

MOST_ROUNDS = 30
DIFFICULTY = "21"  # at which a fight takes about 24 attacks


def attacks_a_second(fights):
    gc.set_threshold(500_000)  # as the command does
    with Game(None).stage() as stage:
        star = Craft(stage.craft("Wayward Star").blueprint, watched=False, memory=(memory := Memory()))
        gnats = [Craft(stage.craft("Gnat").blueprint, f"Gnat {n}", watched=False, memory=memory) for n in range(1, 5)]

    def shot(attacker, target):
        inputs = {"skill": "4D", "difficulty": DIFFICULTY, "from": attacker.title}
        return [prepare(target, "attack", inputs, lambda _: attacker)[0]]

    at_star, at_gnat = {gnat: shot(gnat, star) for gnat in gnats}, {gnat: shot(star, gnat) for gnat in gnats}
    rounds = {craft: upkeep(craft) for craft in (star, *gnats)}
    play, attacks, lost, started = Simulator(Random(1)), 0, 0, 0.0
    for fight in range(-20, fights):  # the first few compile the rules
        if fight == 0:
            attacks, lost, started = 0, 0, process_time()
        for craft in rounds:
            craft.state = {}
        flying = gnats
        for _ in range(MOST_ROUNDS):
            for tasks in (*map(at_star.get, flying), at_gnat[flying[0]]):
                attacks += 1
                try:
                    play.perform(tasks)
                except Refusal:
                    attacks -= 1
            for craft in (star, *flying):
                play.perform(rounds[craft])
            flying = [gnat for gnat in flying if play.of(gnat, "status") != "destroyed"]
            if not flying or play.of(star, "status") == "destroyed":
                lost += bool(flying)
                break
    print(f"{attacks / fights:.1f} attacks a fight; the freighter loses {lost / fights:.0%}", file=sys.stderr)
    return attacks / (process_time() - started)


if __name__ == "__main__":
    print(round(attacks_a_second(int(sys.argv[1]))))
