"""A roll table from any format, made into a chart that passes `check`."""

import re
from collections.abc import Callable
from math import inf
from typing import Any

from hullcode import limits
from hullcode.dice.code import DIGIT_DICE, Dice, read_handful
from hullcode.dice.pool import Pool
from hullcode.errors import HullcodeError
from hullcode.exchange.rolltables.grids import all_dice, dice_in
from hullcode.exchange.rolltables.links import Link
from hullcode.language.nodes import RollChart
from hullcode.records import Record
from hullcode.rules.link.rows import overlaps
from hullcode.rules.model.charts import Chart, Row
from hullcode.rules.model.definitions import Rules
from hullcode.rules.model.keys import Key, key_of, settle
from hullcode.rules.model.spans import possible

NO_ROW = "No result"
ITSELF = Link("", "itself")
USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
_ORDER = re.compile(r"(?i)\broll(?:s|ing)?:? (?:an? )?(\S+)")


class Entry(Record):
    key: Key
    line: int
    text: str
    cells: dict[str, str] = {}
    links: tuple[Link, ...] = ()


class Table(Record):
    title: str
    roll: str | None  # None when the source does not say; empty when it is only looked up
    entries: list[Entry]
    doubts: list[str]
    ways: dict[str, str] = {}  # clamp, round, overlap
    about: str = ""
    heading: str = ""  # of its results, which names it when nothing else does
    id: str = ""  # what other tables of its source call it
    lead: str = ""  # the text before it, which may name its dice
    rerolls: bool = False  # a roll that no row covers is made again


def nested(row: Row, rules: Rules) -> list[Chart]:
    """The charts that a row always goes on to roll."""
    rolls = [node.chart for node in row.do or () if isinstance(node, RollChart) and node.key is None]
    return [rules.charts[name] for name in rolls if name in rules.charts]


def _covered(entries: list[Entry]) -> Key:
    return key_of(span for entry in entries for span in entry.key.spans)


def completed(table: Table) -> Table:
    """With dice that fit its rows, and a row for every roll."""
    doubts, ways, roll = list(table.doubts), dict(table.ways), table.roll
    if roll is None and not (roll := _named_roll(table)):
        roll = _likely_roll(table.entries)
        doubts.append(
            f"it names no dice, so {roll} was taken from its rows"
            if roll
            else "it names no dice, and none fit its rows, so it can only be looked up"
        )
    dice = read_handful(roll) if roll not in ("", "margin") else ()
    entries = [entry._replace(key=settle(entry.key, dice)) for entry in table.entries]
    if (
        len(dice) == 1
        and dice[0].sides in DIGIT_DICE
        and dice[0] == Dice(1, 0, dice[0].sides)
        and _is_flat(entries, dice)
    ):
        # Here a d66 is two dice read as digits, so one die of that many sides takes three faces for each of its own.
        doubts.append(f"a single die of {dice[0].sides} sides became a d{3 * dice[0].sides}, with the same odds")
        dice = (Dice(1, 0, 3 * dice[0].sides),)
        entries = [e._replace(key=key_of((3 * a - 2, 3 * b) for a, b in e.key.spans)) for e in entries]
    if "overlap" not in ways:
        rows = tuple(Row(entry.key, ("", entry.line, 1), "", None, {}) for entry in entries)
        if problems := overlaps(rows):
            raise HullcodeError(problems[0].message.replace(" (line 0)", ""), problems[0].at)
    covered = _covered(entries)
    if len(covered.spans) > limits.GAPS:
        raise HullcodeError(f"its rows leave more than the limit of {limits.GAPS} gaps")
    if covered.spans and not entries[0].key.dice and not ways.keys() & {"round"}:
        span = key_of([(covered.spans[0][0], inf if roll == "margin" else covered.spans[-1][1])])
        wanted = key_of(possible(dice)) if dice else span
        if gap := (wanted.within(span) if "clamp" in ways else wanted).without(covered):
            again = table.rerolls and wanted.within(covered)
            entries.append(Entry(gap, 0, "Roll again", links=(ITSELF,)) if again else Entry(gap, 0, NO_ROW))
            doubts.append(f'no row covers {gap.label[:80]}, so "{entries[-1].text}" was put there')
        if dice and "clamp" not in ways and (beyond := [e.key.label for e in entries if not e.key.within(wanted)]):
            doubts.append(
                f"{Pool(dice)} alone cannot roll {', '.join(beyond)[:80]}; `clamp` keeps such rows for look-ups"
            )
            ways["clamp"] = "yes"
    return table._replace(roll=str(Pool(dice)).lstrip("+") if dice else roll, entries=entries, doubts=doubts, ways=ways)


def _is_flat(entries: list[Entry], dice: tuple[Dice, ...]) -> bool:
    return _covered(entries).spans == ((1, dice[0].sides),)


def _named_roll(table: Table) -> str:
    """Dice in its title or the text before it that fit its rows; or else its title's, or those that it says to roll."""
    titled = dice_in(table.title)
    named = list(dict.fromkeys(filter(None, [titled, *all_dice(table.lead)])))
    for roll in named:
        dice = read_handful(roll)
        totals, keys = key_of(possible(dice)), [settle(entry.key, dice) for entry in table.entries]
        covered = key_of(span for key in keys for span in key.spans)
        spills = len(named) > 1 and any(high < inf and low > -inf for low, high in covered.without(totals).spans)
        if all(key.within(totals) for key in keys) and not totals.without(covered) and not spills:
            return roll
    ordered = all_dice(" ; ".join(_ORDER.findall(table.lead[-200:])))
    likely = _likely_roll(table.entries)
    usual = likely and read_handful(likely)[0].sides in USUAL_SIDES
    return titled or (ordered[0] if ordered and not usual else "")


def _likely_roll(entries: list[Entry]) -> str:
    ends = [end for entry in entries for span in entry.key.spans for end in span]
    zero_is_top = entries[-1].key.spans[-1][1] == 0 and min(ends) == 0 and len(entries) > 1 and 1 in ends
    finite = [int(end) for end in ends if abs(end) < inf]
    low, high = (1, 10 if max(finite) < 10 else 100) if zero_is_top else (min(finite), max(finite))
    if (low, high) in ((0, 9), (0, 99)) and len(ends) == len(finite):
        return f"d{high + 1}"
    if high in DIGIT_DICE and low == high // int(str(high)[0]):
        return f"d{high}"
    fits = 1 <= low <= 10 and high % low == 0 and 1 < high // low <= 10_000 and min(ends) > -inf
    any_size = low == 1 and max(ends) < inf  # a last row such as 13+ is for a modified roll, and not for a d13
    return str(Dice(low, 0, high // low)) if fits and (any_size or high // low in USUAL_SIDES) else ""


def _called(link: Link, chart: str) -> str:
    return link.name if link.name not in ("", link.id) else chart or link.id


def _link_doubt(row: str, link: Link, chart: str) -> str:
    if chart and not link.rolled:
        return f'row {row} mentions "{_called(link, chart)}", and does not roll on it; `do: roll {chart}` would'
    if link.rolled and link.certain and not chart:
        return f'row {row} rolls on "{link.name or link.id}", which is not here; import them together'
    return ""


def chart_content(table: Table, name: str, find: Callable[[Link], str], doubts: list[str]) -> dict[str, Any]:
    """The keys of its file, after the name. `find` gives the name of the chart that a link leads to."""
    columns = list(dict.fromkeys(name for entry in table.entries for name in entry.cells))
    columns = [name for name in columns if any(entry.cells.get(name) for entry in table.entries)]
    alike: dict[str, list[Entry]] = {}
    for entry in table.entries:  # YAML cannot have a key twice, so rows of one range become one
        label = entry.key.label if entry.key.words or entry.key.dice else key_of(entry.key.spans).label
        alike.setdefault(label, []).append(entry)
    rows: dict[str, Any] = {}
    for label, entries in alike.items():
        found = [(link, name if link is ITSELF else find(link)) for entry in entries for link in entry.links]
        doubts += filter(None, (_link_doubt(label, link, chart) for link, chart in found))
        found = [(link, chart) for link, chart in found if link.rolled]
        text = " / ".join(entry.text for entry in entries if entry.text)
        text = text or ", ".join(f"Roll on {_called(link, chart)}" for link, chart in found)
        if not text and not any(cell for entry in entries for cell in entry.cells.values()):
            doubts.append(f"row {label} has no text")
        row: dict[str, Any] = {"text": text} if text else {}
        for column in columns:
            cell = " / ".join(filter(None, (entry.cells.get(column) for entry in entries)))
            row |= {column: cell} if cell or len(columns) == 1 else {}
        row |= {"do": do} if (do := "\n".join(f"roll {chart}" for _, chart in found if chart)) else {}
        rows[label] = row if row.keys() - {"text"} else row.get("text", "")
    head = {"title": table.title, "about": re.sub(r"^(.{500}).+", r"\1…", table.about), "roll": table.roll}
    return {key: value for key, value in (head | table.ways | {"columns": columns}).items() if value} | {"rows": rows}
