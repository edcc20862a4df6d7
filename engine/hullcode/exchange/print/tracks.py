"""A sheet's boxes: one line for each system, or for each kind of mount, with a key to what the boxes mean."""

from collections.abc import Iterator, Mapping

from hullcode.language import nodes as n
from hullcode.language.values import Value, shown
from hullcode.play.card import Card
from hullcode.play.craft import Craft, Part
from hullcode.play.evaluator import Evaluator
from hullcode.present.does.hits import Readings
from hullcode.present.does.ladders import Rung, key, ladder
from hullcode.records import Record
from hullcode.rules.model.keys import key_of
from hullcode.words import spoken, titled

MOST_APART = 6  # like mounts that each get boxes; more are counted instead
TALLY_BOXES = 5

Boxes = list[bool]


class Track(Record):
    title: str
    stats: str
    boxes: list[Boxes]  # for each of its like mounts
    counts: list[int]  # in their place, when there are many: how many have reached each box
    states: list[tuple[str, bool]]  # what else it can be, such as offline
    key: list[tuple[str, str]]
    now: str


class Group(Record):
    heading: str
    key: list[tuple[str, str]]  # that all of its tracks share
    tracks: list[Track]


def stats_of(part: Part) -> dict[str, str]:
    """Those that say something about it."""
    stats = [(stat, part.stats.get(name)) for name, stat in part.traits.stats.items() if name not in ("name", "count")]
    return {
        titled((stat.keys or (stat.name,))[0]): _printed(value, stat.type)
        for stat, value in sorted(stats, key=lambda each: each[0].type != "dice")
        if value not in (None, ()) and (value != stat.default or stat.type in part.craft.type.tracks)
    }


def stats_line(part: Part, known: Mapping[str, str] = {}) -> str:
    stats = {name: text for name, text in stats_of(part).items() if known.get(name) != text}
    return ", ".join(name.lower() + ("" if text == "yes" else f" {text}") for name, text in stats.items())


def _printed(value: Value, type: str) -> str:
    if type == "number":
        return f"{value:,}"
    return f"x{shown(value)}" if type == "multiplier" else shown(value)


def groups(craft: Craft, card: Card) -> list[Group]:
    reader, said = Evaluator(None), {line["title"]: line["text"] for line in card["systems"]}
    alike: dict[object, list[Part]] = {}
    for part in sorted(craft.parts, key=lambda part: part.system.title):
        if not part.system.diagram and (part.title in said or reader.of(part, "fitted")):
            numbered = part.system.listed or part.name.isdigit()
            alike.setdefault((part.owner, repr(part.stats)) if numbered else part, []).append(part)
    readings, found = Readings(Craft(craft.blueprint)), dict[str, list[Track]](Systems=[])
    for parts in alike.values():
        track = _track(parts, ladder(readings, readings.craft.named[parts[0].key]), said, reader)
        if track.key or track.now:
            found.setdefault(titled(parts[0].system.listed) or "Systems", []).append(track)
    return [_with_one_key(heading, tracks) for heading, tracks in found.items() if tracks]


def _with_one_key(heading: str, tracks: list[Track]) -> Group:
    if len(tracks) > 1 and all(track.key == tracks[0].key for track in tracks):
        return Group(heading, tracks[0].key, [track._replace(key=[]) for track in tracks])
    return Group(heading, [], tracks)


def _track(parts: list[Part], rungs: list[Rung], said: dict[str, str], reader: Evaluator) -> Track:
    first, steps = parts[0], [reader.number(part, "step") for part in parts]
    boxes = [[step >= rung.step for rung in rungs] for step in steps]
    reached = [sum(each) for each in boxes]
    many, counts = len(parts) > MOST_APART, [reached.count(number) for number in range(1, len(rungs) + 1)]
    title = f"{first.stats.get('name') or first.system.title} ({len(parts)})" if len(parts) > 1 else first.title
    states = [
        (spoken(word), first.fields[name] == word)
        for name, field in first.traits.fields.items()
        for word in field.one_of
        if word != field.default and len(parts) == 1 and name in first.fields
    ]
    return Track(
        title, stats_line(first), [] if many else boxes, counts if many else [], states, key(rungs), _now(parts, said)
    )


def _now(parts: list[Part], said: dict[str, str]) -> str:
    """Like mounts in the same state are told together, by their numbers."""
    numbers: dict[str, list[int]] = {}
    for number, part in enumerate(parts, 1):
        if part.title in said:
            numbers.setdefault(said[part.title], []).append(number)
    if len(parts) == 1:
        return "".join(numbers)
    return ". ".join(f"No. {key_of((each, each) for each in found).label}: {text}" for text, found in numbers.items())


def tallies(craft: Craft) -> Iterator[tuple[str, Boxes]]:
    """The counts that the rows of its charts ask about."""
    charts = [chart for chart in craft.rules.charts.values() if craft.rules.type_of(chart.id) in ("", craft.type.name)]
    tests = [node.test for chart in charts for row in chart.rows for node in n.walk(row.do) if isinstance(node, n.If)]
    asked = {node.name for test in tests for node in n.walk(test) if isinstance(node, n.Name) and not node.of}
    for name, field in craft.traits.fields.items():
        if name in asked and type(count := craft.fields.get(name)) is int and count <= 4 * TALLY_BOXES:
            yield field.help or titled(name), [box < count for box in range(max(TALLY_BOXES, count + 1))]
