"""Actions that change the campaign. Each is saved whole or not at all."""

from collections.abc import Sequence

from hullcode.api.viewing import Logged, Step, as_logged
from hullcode.campaign import history
from hullcode.campaign.game import Game
from hullcode.campaign.orders import Order, carry_out
from hullcode.campaign.stage import Stage
from hullcode.campaign.store import Entry
from hullcode.errors import HullcodeError
from hullcode.language.values import shown
from hullcode.play.actions import action_of, flag, split_inputs
from hullcode.play.card import Card, card
from hullcode.play.script import rounds_in
from hullcode.play.table import Given, Table
from hullcode.words import slug

NOTHING = Given()


class Played(Logged):
    saved: bool
    clock: str
    now: int  # the round or tick after it
    crafts: list[Card]  # those that it concerned, as they now are


class Hit(Card):
    """The card of the craft that was acted on, with how it came to be so."""

    number: int
    action: str
    trace: list[Step]
    saved: bool
    others: list[Card]


def _played(game: Game, stage: Stage, number: int, entry: Entry, names: Sequence[str], saved: bool = True) -> Played:
    berths = stage.berths()
    present = [berths[name] for name in names if name in berths and slug(berths[name].source) in stage.files]
    cards = [card(craft) for craft in (*stage.visitors, *map(stage.load, present))]
    saved = saved and bool(game.folder)
    return Played(**as_logged(number, entry), saved=saved, clock=stage.rules.clock, now=stage.round, crafts=cards)


def _touched(entry: Entry) -> list[str]:
    things = [*entry.before.items(), *entry.after.items()]
    return list(dict.fromkeys(thing["name"] for key, thing in things if thing and key.startswith("craft ")))


def _with_words(order: Order, stage: Stage, words: Sequence[str]) -> Order:
    if not words:
        return order
    if order.verb != "do":
        raise HullcodeError(f"`{order}` has no inputs to change")
    action = action_of(stage.craft(order.craft), order.text)
    stage.visitors.clear()
    typed = split_inputs(action, words)
    return order._replace(inputs=order.inputs | {flag(action.takes[name]): text for name, text in typed.items()})


def play(game: Game, order: Order, given: Given = NOTHING, words: Sequence[str] = ()) -> Played:
    """Carry out any order. `words` are more inputs, as the command line gives them."""
    with game.stage(writing=True) as stage:
        table = Table(given._replace(ask_rolls=given.ask_rolls or (stage.ask and given.ask_choices)), [])
        entry, names = carry_out(_with_words(order, stage, words), stage, table)
        saving = bool(names) or not stage.visitors
        played = _played(game, stage, stage.save.head + 1 if saving else 0, entry, names, saving)
        if names and stage.visitors:
            played["crafts"] = played["crafts"][len(stage.visitors) :]
        if saving:
            stage.save.append(entry)
        return played


def as_hit(played: Played) -> Hit:
    first, *others = played["crafts"]
    number, action, trace, saved = played["number"], played["action"], played["trace"], played["saved"]
    return Hit(**first, number=number, action=action, trace=trace, saved=saved, others=others)


def do(game: Game, craft: str, action: str, given: Given = NOTHING, /, **inputs: object) -> Hit:
    """Any action that the rules declare, such as `do(game, "wayward", "collide", speed="high")`."""
    typed = {
        name: shown(value) if not isinstance(value, str) else value
        for name, value in inputs.items()
        if value is not None
    }
    return as_hit(play(game, Order("do", craft, action, typed), given))


def hit(game: Game, craft: str, damage: str | int | None = None, given: Given = NOTHING, **inputs: object) -> Hit:
    return do(game, craft, "hit", given, damage=damage, **inputs)


def rule(game: Game, craft: str, effect: str, given: Given = NOTHING) -> Hit:
    """Overrule the dice by running any effect."""
    return as_hit(play(game, Order("rule", craft, effect), given))


def next_round(game: Game, count: int = 1, given: Given = NOTHING) -> Played:
    return play(game, Order("next", number=rounds_in(str(count))), given)


def add(game: Game, craft: str, count: int = 1, name: str = "") -> Played:
    return play(game, Order("add", craft, name, number=count))


def remove(game: Game, craft: str) -> Played:
    return play(game, Order("remove", craft))


def park(game: Game, craft: str, parked: bool = True) -> Played:
    return play(game, Order("park" if parked else "unpark", craft))


def rename(game: Game, craft: str, name: str) -> Played:
    return play(game, Order("rename", craft, name))


def _travel(game: Game, back: bool) -> Played:
    with game.stage(writing=True) as stage:
        number, entry = history.travel(stage, back)
        return _played(game, stage, number, entry, _touched(entry))


def undo(game: Game) -> Played:
    return _travel(game, back=True)


def redo(game: Game) -> Played:
    return _travel(game, back=False)


def amend(
    game: Game, number: int, order: Order | None = None, given: Given = NOTHING, words: Sequence[str] = ()
) -> Played:
    """Correct an earlier action: with other rolls, other inputs (`words`), another order, or Order("dropped")."""
    with game.stage(writing=True) as stage:
        order = _with_words(order or Order(**history.logged(stage, number).order), stage, words)
        entry = history.amend(stage, number, order, given)
        return _played(game, stage, stage.save.append(entry), entry, _touched(entry))
