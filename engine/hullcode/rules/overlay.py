"""Laying one piece of rules over another. Nothing is changed in place, so the rule set beneath stays whole."""

from typing import Any

from hullcode.errors import HullcodeError, Problem, noting, unknown
from hullcode.language.nodes import Block, Same, rewrite
from hullcode.rules.charts import Cell, Chart, Row
from hullcode.rules.keys import Key, settle
from hullcode.rules.model import CraftType, Routine, System, Traits
from hullcode.rules.settings import Setting


def splice(new: Block | None, old: Block | None) -> Block | None:
    """The new effect, with the old one wherever it says `same`."""
    return old if new is None else rewrite(new, lambda node: (old or ()) if isinstance(node, Same) else (node,))


def overlaps(rows: tuple[Row, ...]) -> list[Problem]:
    problems, earlier = [], dict[str, Row]()
    spans = sorted((span, n) for n, row in enumerate(rows) for span in row.key.spans)
    pairs = [
        (rows[n], rows[m])
        for i, ((_, high), n) in enumerate(spans)
        for (low, _), m in spans[i + 1 : i + 3]
        if low <= high
    ]
    pairs += [(earlier.setdefault(word, row), row) for row in rows for word in row.key.words]
    for one, other in (sorted(pair, key=lambda row: row.at) for pair in pairs if pair[0] is not pair[1]):
        both = f"{one.key.label} (line {one.at[1]}) and {other.key.label} (line {other.at[1]})"
        problems.append(Problem(f"rows {both} both cover {one.key.within(other.key).label}; change one", other.at))
    return problems


def merge_rows(old: tuple[Row, ...], new: tuple[Row, ...], effect: str, problems: list[Problem]) -> tuple[Row, ...]:
    """A new row replaces exactly the values that it covers, and only the columns that it names."""
    rows = list(old)
    for row in new:
        pieces: list[Row] = []
        kept, fresh = [], row.key
        for was in rows:
            if was.at == row.at or not (shared := _shared(was.key, row.key)):
                kept.append(was)
                continue
            if was.do and row.do is None and row.text is not None:
                choice = f"give `{effect}` a new effect, or `same`, or `nothing`"
                problems.append(Problem(f"row {row.key.label} replaces one that had an effect; {choice}", row.at))
            if rest := was.key.without(shared):
                kept.append(was._replace(key=rest))
            text = was.text if row.text is None else row.text
            pieces.append(Row(shared, row.at, text, splice(row.do, was.do), was.cells | row.cells, True))
            fresh = fresh.without(shared)
        if fresh:
            pieces.append(row._replace(key=fresh, do=splice(row.do, ()), overlaid=True))
        rows = kept + _joined(pieces, row.key)
    return _in_order(rows, old)


def _shared(one: Key, other: Key) -> Key | None:
    touch = one.words or any(a <= d and c <= b for a, b in one.spans for c, d in other.spans)
    return one.within(other) if touch else None


def _joined(pieces: list[Row], whole: Key) -> list[Row]:
    rows: list[Row] = []
    for piece in pieces:
        twin = next((n for n, row in enumerate(rows) if row[1:] == piece[1:]), None)
        if twin is None:
            rows.append(piece)
        else:
            rows[twin] = piece._replace(key=rows[twin].key.also(piece.key))
    return [rows[0]._replace(key=whole)] if len(rows) == 1 else rows


def _in_order(rows: list[Row], old: tuple[Row, ...]) -> tuple[Row, ...]:
    """Keep the chart's own order, rising or falling, with new words last."""
    lows = [min(row.key.spans)[0] for row in old if row.key.spans]
    sign = -1 if lows and lows[0] > lows[-1] else 1
    words = list(dict.fromkeys(word for row in (*old, *rows) for word in row.key.words))
    return tuple(
        sorted(rows, key=lambda r: (1, words.index(r.key.words[0])) if r.key.words else (0, sign * min(r.key.spans)[0]))
    )


def merge_chart(old: Chart | None, new: Chart, problems: list[Problem]) -> Chart:
    """A chart that gives its own `roll` replaces the old one's rows too, if the dice differ."""
    chart = old._replace(**{name: getattr(new, name) for name in new.given - {"rows"}}) if old else new
    if old:
        chart = chart._replace(columns=old.columns | new.columns, id=new.id)
    rows = tuple(_in_columns(row._replace(key=settle(row.key, chart.roll)), chart) for row in new.rows)
    problems += [] if chart.overlap else overlaps(rows)
    if old and old.roll == chart.roll:
        return chart._replace(rows=merge_rows(old.rows, rows, "do", problems))
    return chart._replace(rows=tuple(row._replace(do=splice(row.do, ()), overlaid=bool(old)) for row in rows))


def _in_columns(row: Row, chart: Chart) -> Row:
    """In a chart of one column, `fast: 5D` gives that column."""
    if len(chart.columns) == 1 and row.text and row.do is None and not row.cells:
        return row._replace(text=None, cells={name: Cell(row.text, row.at) for name in chart.columns})
    return row


def merge_options(old: dict[str, Setting], new: dict[str, Setting], problems: list[Problem]) -> dict[str, Setting]:
    merged = dict(old)
    for name, option in new.items():
        with noting(problems, option.at):
            if option.typed is not None and name not in old:
                raise HullcodeError(unknown("option", name, old) + " (a new option needs `default` and `help`)")
            merged[name] = (
                option if option.typed is None else old[name]._replace(default=old[name].read(option.typed, {}))
            )
    return merged


def _routines(old: dict[str, Routine], new: dict[str, Routine], effects: bool = True) -> dict[str, Routine]:
    merged = dict(old)
    for name, routine in new.items():
        was = old.get(name, routine._replace(body=() if effects else None))
        body = splice(routine.body, was.body) if effects else routine.body or was.body
        merged[name] = Routine(name, routine.at, body, was.takes | routine.takes, routine.help or was.help)
    return merged


def _traits(old: Traits, new: Traits, adding: bool) -> Traits:
    """With `adding`, triggers and `while` run after the old ones instead of replacing them."""

    def block(was: Block, now: Block) -> Block:
        return was + (splice(now, ()) or ()) if adding else splice(now or None, was) or ()

    return Traits(
        old.stats | new.stats,
        old.fields | new.fields,
        _routines(old.values, new.values, effects=False),
        {event: block(old.when.get(event, ()), new.when.get(event, ())) for event in old.when | new.when},
        block(old.holds, new.holds),
    )


def merge_system(old: System, new: System, problems: list[Problem], adding: bool = False) -> System:
    steps = tuple(step._replace(key=settle(step.key, ())) for step in new.steps)
    problems += overlaps(steps)
    repair = new.repair or old.repair
    if isinstance(new.repair, Chart):
        repair = merge_chart(old.repair if isinstance(old.repair, Chart) else None, new.repair, problems)
    plain: dict[str, Any] = {name: value for name, value in new._asdict().items() if value}
    return old._replace(**plain)._replace(
        traits=_traits(old.traits, new.traits, adding),
        steps=merge_rows(old.steps, steps, "while", problems),
        damage=splice(new.damage, old.damage) if old.damage else new.damage,
        repair=repair,
    )


def merge_type(old: CraftType, new: CraftType, problems: list[Problem]) -> CraftType:
    return old._replace(
        traits=_traits(old.traits, new.traits, adding=True),
        tracks=old.tracks | new.tracks,
        rolls=old.rolls | new.rolls,
        abilities=old.abilities | new.abilities,
        effects=_routines(old.effects, new.effects),
        actions=_routines(old.actions, new.actions),
        outcomes=_routines(old.outcomes, new.outcomes, effects=False),
        every_system=merge_system(old.every_system, new.every_system, problems, adding=True),
    )
