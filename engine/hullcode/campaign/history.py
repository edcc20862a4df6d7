"""Going back over the log: undo, redo and amend."""

from hullcode.campaign.orders import Order, carry_out
from hullcode.campaign.stage import Stage
from hullcode.campaign.store import Entry
from hullcode.errors import HullcodeError, Problem
from hullcode.play.source import Event
from hullcode.play.table import Given, Table


def travel(stage: Stage, back: bool) -> tuple[int, Entry]:
    """Undo the last action or redo the next, with all that it led to."""
    number = stage.save.head + (not back)
    entry = stage.save.entry(number)
    if entry is None:
        raise HullcodeError(f"there is nothing to {'undo' if back else 'redo'}")
    things = entry.before if back else entry.after
    stage.save.put({**things, "head": number - back})
    stage.things |= things
    return number, entry


def logged(stage: Stage, number: int) -> Entry:
    entry = stage.save.entry(number) if 0 < number <= stage.save.head else None
    if entry is None:
        raise HullcodeError(f"the log has no action {number}; it runs from 1 to {stage.save.head}")
    return entry


def amend(stage: Stage, number: int, order: Order, given: Given) -> Entry:
    """Play `order` in place of an earlier action, then the later ones again with their saved rolls."""
    entries = {n: logged(stage, n) for n in (number, *range(number + 1, stage.save.head + 1))}
    if entries[number].order["verb"] == "amend":
        raise HullcodeError(
            f"action {number} is itself an amendment; amend action {entries[number].order['number']} again"
        )
    entries = {n: entry for n, entry in entries.items() if entry.order["verb"] != "amend"}
    now, table, story = dict(stage.things), Table(given, []), list[Event]()
    for entry in reversed(entries.values()):
        stage.things |= entry.before
    revised = {}
    for n, entry in entries.items():
        saved = None if n == number and given.ask_rolls else tuple((asked, answer) for asked, answer in entry.draws)
        table.begin(given if n == number else Given(), [], saved)
        try:
            new = carry_out(order if n == number else Order(**entry.order), stage, table)[0]
        except HullcodeError as error:
            if n != number:
                advice = f"action {n} ({Order(**entry.order)}) would no longer work; amend or drop that one first"
                error.problems.insert(0, Problem(advice))
            raise
        revised[f"log {n}"] = new._asdict()
        if n == number or new.result != entry.result or new.draws != entry.draws:
            story.append(Event("note", f"{n}. {Order(**new.order)}" + f" - now {new.result}" * bool(new.result)))
            story += table.trace
    changed = [key for key in stage.things if stage.things[key] != now.get(key)]
    before = {key: now.get(key) for key in changed} | {f"log {n}": entry._asdict() for n, entry in entries.items()}
    after = {key: stage.things[key] for key in changed} | revised
    return Entry(
        Order("amend", number=number)._asdict(), stage.round, [], [list(event) for event in story], "", before, after
    )
