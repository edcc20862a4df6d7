"""Looking at the campaign without changing it."""

from collections.abc import Sequence
from typing import Any, TypedDict

from hullcode.campaign import history
from hullcode.campaign.game import Game
from hullcode.campaign.orders import Order
from hullcode.campaign.store import Entry
from hullcode.errors import HullcodeError
from hullcode.language.values import shown
from hullcode.play.actions import choices, flag
from hullcode.play.card import Bill, Card, bill, card
from hullcode.play.craft import Craft
from hullcode.words import dashed, slug


class Step(TypedDict):
    kind: str  # roll, row, choice, note, or detail
    text: str
    craft: str
    file: str
    line: int


class Logged(TypedDict):
    number: int
    round: int
    action: str
    result: str
    trace: list[Step]


class Berthed(Card):
    parked: bool
    bill: Bill


class Absent(TypedDict):
    craft: str
    why: str


class Overview(TypedDict):
    campaign: str
    rules: list[str]
    clock: str
    now: int
    crafts: list[Berthed]
    absent: list[Absent]  # in the campaign, but not playable as the files stand
    samples: list[str]  # what `add` can bring in


class Input(TypedDict):
    name: str
    type: str
    help: str
    default: str
    needed: bool
    choices: list[str]


class Action(TypedDict):
    action: str
    help: str
    inputs: list[Input]


def as_steps(trace: Sequence[Sequence[Any]]) -> list[Step]:
    return [Step(kind=k, text=text, craft=craft, file=at[0], line=at[1]) for k, text, at, craft in trace]


def as_logged(number: int, entry: Entry) -> Logged:
    action = str(Order(**entry.order))
    return Logged(number=number, round=entry.round, action=action, result=entry.result, trace=as_steps(entry.trace))


def status(game: Game, craft: str) -> Card:
    with game.stage() as stage:
        return card(stage.craft(craft))


def repairs(game: Game, craft: str) -> Bill:
    with game.stage() as stage:
        return bill(stage.craft(craft))


def overview(game: Game) -> Overview:
    """Every craft in the campaign."""
    with game.stage() as stage:
        rules, crafts, absent = stage.rules, [], []
        for berth in stage.berths().values():
            try:
                craft = stage.load(berth)
                crafts.append(Berthed(**card(craft), parked=berth.parked, bill=bill(craft)))
            except HullcodeError as error:
                absent.append(Absent(craft=berth.name, why=str(error)))
        samples = [entry.name for entry in stage.files.values()]
        return Overview(
            campaign=stage.name,
            rules=list(rules.names),
            clock=rules.clock,
            now=stage.round,
            crafts=crafts,
            absent=absent,
            samples=samples,
        )


def log(game: Game, last: int | None = 20, craft: str = "") -> list[Logged]:
    """The last actions that stand, oldest first; all of them with `last=None`."""
    with game.stage() as stage:
        key, found = craft and slug(stage.berth(craft).name), list[Logged]()
        for number in range(stage.save.head, 0, -1):
            if len(found) == last:
                break
            entry = history.logged(stage, number)
            if not key or f"craft {key}" in entry.after or slug(entry.order["craft"]) == key:
                found.append(as_logged(number, entry))
        return found[::-1]


def actions_of(craft: Craft) -> list[Action]:
    return [
        Action(
            action=dashed(name),
            help=action.help,
            inputs=[
                Input(
                    name=flag(setting),
                    type=setting.type,
                    help=setting.help,
                    default="" if setting.default is None else shown(setting.default),
                    needed=setting.needed,
                    choices=[] if setting.of else list(choices(setting, craft)),
                )
                for setting in action.takes.values()
            ],
        )
        for name, action in craft.type.actions.items()
    ]


def actions(game: Game, craft: str) -> list[Action]:
    """What `do` can do with this craft."""
    with game.stage() as stage:
        return actions_of(stage.craft(craft))
