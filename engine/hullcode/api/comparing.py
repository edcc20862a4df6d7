"""Rule sets, variants and ships side by side."""

from collections.abc import Sequence
from functools import partial
from typing import NotRequired, TypedDict

from hullcode.api.odds import Asker, Attack, Extras, Odds, inputs_of, odds, without_own_rules
from hullcode.api.scene import DAMAGE, RESISTANCE, margins
from hullcode.campaign.game import Game
from hullcode.dice.code import Dice
from hullcode.errors import HullcodeError
from hullcode.odds.diff import Change, differences
from hullcode.odds.plan import Cast, Progress
from hullcode.odds.questions import Status
from hullcode.play.craft import Craft
from hullcode.words import spoken

HEAT_DAMAGE, HEAT_HULLS = range(3, 10), range(2, 8)  # in dice


class Heat(TypedDict):
    """The chance that one hit leaves a craft at its last level."""

    label: str
    worst: str
    damage: list[str]
    hulls: list[str]
    chances: list[list[float]]  # a row for each hull


class Comparison(TypedDict):
    summary: str
    differences: list[str]
    assumptions: list[str]
    results: list[Odds]
    heat: NotRequired[list[Heat]]


class Diff(TypedDict):
    before: list[str]
    after: list[str]
    margin: str  # the opposed roll behind the chances in charts that are read with a margin
    changes: list[Change]


def percent(chance: float) -> str:
    return "-" if chance == 0 else "<0.1%" if chance < 0.0005 else ">99.9%" if 0.9995 <= chance < 1 else f"{chance:.1%}"


def destroyed(result: Odds) -> list[float]:
    """After each hit, the chance of the last level."""
    return [list(entry["status"].values())[-1] for entry in result["after"]]


def compare(
    game: Game,
    crafts: Sequence[str],
    rules: Sequence[Sequence[str]],
    attack: Attack,
    progress: Progress | None = None,
    heat: bool = False,
    extras: Extras = Extras(),  # noqa: B008
) -> Comparison:
    """Each craft under each list of rules; with no lists, under the game's own."""
    games = [game.under(names) for names in rules] or [game]
    sides = [(craft, each) for craft in crafts for each in games]
    if len(sides) < 2:
        raise HullcodeError("give two or more things to compare: --rules A --rules B, or another ship with --craft")
    results, maps = list[Odds](), list[Heat]()
    for number, (craft, each) in enumerate(sides):
        share = partial(_share, progress, number, len(sides))
        result = odds(each, craft, attack, share, extras=extras)
        under = " + ".join(result["rules"])
        result["label"] = ", ".join([result["craft"]] * (len(crafts) > 1) + [under] * (len(games) > 1))
        results.append(result)
        maps += _heat(each, craft, attack, result["label"], share) if heat else []
    assumptions = list(dict.fromkeys(said for result in results for said in result["assumptions"]))
    comparison = Comparison(
        summary=_summary(results, len(crafts) > 1),
        differences=_largest(results),
        assumptions=assumptions,
        results=results,
    )
    return {**comparison, "heat": maps} if heat else comparison


def _share(progress: Progress | None, side: int, sides: int, done: float) -> None:
    if progress:
        progress((side + done) / sides)


def _hits(count: int) -> str:
    return "one hit" if count == 1 else f"{count} hits"


def _summary(results: list[Odds], ships: bool) -> str:
    safest, *_, worst = sorted(results, key=lambda result: destroyed(result)[-1])
    low, high, hits = destroyed(safest)[-1], destroyed(worst)[-1], _hits(safest["after"][-1]["hits"])
    if high - low < max(0.001, safest["error"] + worst["error"]):
        who = "each" if ships else safest["craft"]
        return f"It makes no real difference to survival: after {hits}, {who} is destroyed {high:.1%} of the time."
    who, it = (
        (f"{safest['label']} is the safer bet", "it") if ships else (f"{safest['label']} is kinder", safest["craft"])
    )
    other = f"for {worst['label']}" if ships else f"under {worst['label']}"
    return f"{who}: after {hits}, {it} is destroyed {low:.1%} of the time, against {high:.1%} {other}."


def _largest(results: list[Odds]) -> list[str]:
    """For each status, where the others stray furthest from the first."""
    first, found = results[0], []
    for other in results[1:]:
        for level in [level for level in first["after"][0]["status"] if level in other["after"][0]["status"]]:
            pairs = [
                (a["hits"], a["status"][level], b["status"][level])
                for a, b in zip(first["after"], other["after"], strict=True)
            ]
            hits, was, now = max(pairs, key=lambda pair: abs(pair[2] - pair[1]))
            if abs(now - was) >= max(0.001, first["error"] + other["error"]):
                change = (
                    f"{now:.1%} for {other['label']}, {was:.1%} for {first['label']} ({100 * (now - was):+.1f} points)"
                )
                found.append((abs(now - was), f"{spoken(level).capitalize()} after {_hits(hits)}: {change}"))
    return [said for _, said in sorted(found, reverse=True)[:5]]


def _heat(game: Game, name: str, attack: Attack, label: str, progress: Progress) -> list[Heat]:
    with game.stage() as stage:
        without_own_rules(stage, name)
        craft = stage.craft(name)
    if not isinstance(craft.stats.get("hull"), Dice):
        return []
    inputs = {key: text for key, text in inputs_of(attack, craft).items() if key not in ("from", "weapon")}
    worst, rows = craft.type.tracks["levels"][-1], []
    for hull in HEAT_HULLS:
        refitted = Craft(craft.blueprint._replace(stats=craft.stats | {"hull": Dice(hull)}))
        cast = Cast({name: refitted}.__getitem__, name, as_is=False)
        # One plan for the whole row, with the craft made new between hits, learns what matters only once.
        plans = [cast.volley(inputs | {"damage": f"{damage}D"}, 1, 1) for damage in HEAT_DAMAGE]
        plan = plans[0]._replace(steps=[plan.steps[0]._replace(afresh=True) for plan in plans])
        answers = Asker(plan, Attack(error=0.001), progress)(Status(cast.target))
        rows.append([chances.get(worst, 0.0) for chances in answers.chances])
    damage, hulls = ([f"{dice}D" for dice in each] for each in (HEAT_DAMAGE, HEAT_HULLS))
    return [Heat(label=label, worst=worst, damage=damage, hulls=hulls, chances=rows)]


def diff(
    game: Game, before: Sequence[str], after: Sequence[str], damage: str = DAMAGE, resistance: str = RESISTANCE
) -> Diff:
    """Where two lists of rules differ. `damage` against `resistance` gives chances to the charts that read a margin."""
    sides = []
    for names in (before, after):
        with game.under(names).stage() as stage:
            sides.append(stage.rules)
    changes = differences(sides[0], sides[1], [margins(rules, damage, resistance) for rules in sides])
    return Diff(
        before=list(sides[0].names),
        after=list(sides[1].names),
        margin=f"{damage} against {resistance}",
        changes=changes,
    )
