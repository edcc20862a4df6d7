"""Starting an overlay: a chart's rows, commented out, in a craft's file or a variant's."""

import os
import re
import shutil
from collections.abc import Sequence
from contextlib import suppress
from io import StringIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypedDict

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode

from hullcode.campaign.game import CAMPAIGN_FILES, Game
from hullcode.campaign.stage import Stage
from hullcode.errors import NOWHERE, HullcodeError, UsageError
from hullcode.language.nodes import Same, statements
from hullcode.language.parser import parse_effect
from hullcode.rules.charts import Chart, Row
from hullcode.rules.files import Files, is_yaml
from hullcode.rules.model import Rules
from hullcode.rules.reader import Mapping, decode, read_yaml
from hullcode.words import dashed, slug

ADVICE = """\
To change a row, take the # off the start of each of its lines, then edit it.
A row that keeps its # stays as it is. `hullcode check` finds any mistakes."""
ADVICE_ON_EFFECTS = """
`text` is what you read at the table. `do` is what happens: an effect such as
`say "Sparks fly"`, or `same` for the old effect, or `nothing`."""


class Overlay(TypedDict):
    chart: str
    path: str
    text: str  # the whole file, with the overlay in it
    line: int  # where the chart stands in it
    added: bool  # False if the file had this chart already, and so is as it was
    listing: list[str]  # what the campaign's `rules` must say for the overlay to apply; empty if it applies already


class _Home(NamedTuple):
    """The file that an overlay goes in, and the rules that it is laid over."""

    path: str
    text: str
    rules: Rules
    chart: Chart
    listing: list[str] = []


def overlay_text(game: Game, chart: str, craft: str = "", variant: str = "") -> Overlay:
    """What `edit` would write. Nothing is written."""
    if bool(craft) == bool(variant):
        raise UsageError("say whose chart this is: either --craft NAME for one craft, or --variant NAME for them all")
    with game.stage() as stage:
        home = _of_craft(stage, dashed(chart), craft) if craft else _of_variant(stage, dashed(chart), variant)
        keys = _keys(home)
        found = _follow(_content(home.text, home.path), keys)
        added = len(found) < len(keys)
        text = _insert(home, keys, _rows(home.chart, stage.library.files)) if added else home.text
    line = _follow(_content(text, home.path), keys)[1][0].at[1]
    return Overlay(chart=home.chart.id, path=home.path, text=text, line=line, added=added, listing=home.listing)


def edit(game: Game, chart: str, craft: str = "", variant: str = "") -> Overlay:
    """Start an overlay for one craft or in a variant. It changes nothing until the GM edits it."""
    overlay = overlay_text(game, chart, craft, variant)
    if overlay["added"]:
        _save(Path(overlay["path"]), overlay["text"])
    return overlay


def _save(path: Path, text: str) -> None:
    """In one step, so that a full disk cannot leave half of a GM's file."""
    if path.exists() and not os.access(path, os.W_OK):
        raise HullcodeError("this file is read-only", (str(path), 0, 0))
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".", dir=path.parent) as folder:
        new = Path(folder, path.name)
        new.write_text(text, "utf-8", newline="\r\n" if path.exists() and b"\r" in path.read_bytes() else "\n")
        if path.exists():
            shutil.copymode(path, new)
        new.replace(path)


def _of_craft(stage: Stage, chart: str, name: str) -> _Home:
    blueprint = stage.craft(name).blueprint
    found = blueprint.rules.chart(chart, blueprint.type)
    return _Home(*_own_copy(stage, blueprint.at[0], "craft"), blueprint.rules, found)


def _of_variant(stage: Stage, chart: str, name: str) -> _Home:
    library, in_play = stage.library, stage.rules.names
    if is_yaml(name) or slug(name) in library.named("ruleset", "variant"):
        document = library.files.document(library.locate(name, NOWHERE))
        if document.kind != "variant":
            raise HullcodeError(f"{document.name} is a {document.kind}, not a variant; think of a name of your own")
        name, (path, text) = document.name, _own_copy(stage, document.at[0], "variants")
        below = in_play[: in_play.index(name)] if name in in_play else () if document.header.get("extends") else in_play
        rules = library.rules([*below, document.at[0]])
    else:
        if not re.fullmatch(r"\w[\w-]{0,99}", name := dashed(name)):
            raise HullcodeError(f"a new variant's name is up to 100 letters, digits and dashes, unlike {name}")
        rules = stage.rules
        # Building on the variants that already change this chart keeps the new one from clashing with them.
        ruleset, *variants = library.stack(stage.names)
        bases = [ruleset, *(variant for variant in variants if chart in variant.layer.charts)]
        path = _free_path(stage, "variants", name)
        text = _written({"variant": name}) + f"extends: [{', '.join(dashed(base.name) for base in bases)}]\n"
    listing = [] if name in in_play else [*(stage.names or in_play), name]
    return _Home(path, text, rules, rules.chart(chart), listing)


def _own_copy(stage: Stage, source: str, folder: str) -> tuple[str, str]:
    """A file's path and text. A shipped file is never changed, so it gets a place in the campaign."""
    shipped = source.startswith(stage.library.tables + os.sep)
    path = _free_path(stage, folder, Path(source).stem) if shipped else os.path.realpath(source)
    return path, decode(stage.library.files.content(source), source)


def _free_path(stage: Stage, folder: str, stem: str) -> str:
    if not stage.library.folder:
        raise HullcodeError("there is no campaign here to keep the overlay in; `hullcode init` starts one")
    names = (f"{stem}{f'-{number}' * (number > 1)}.yaml" for number in count(1))
    paths = (os.path.join(stage.library.folder, folder, name) for name in names if name not in CAMPAIGN_FILES)
    return next(path for path in paths if not os.path.lexists(path))


def _keys(home: _Home) -> tuple[str, ...]:
    """The keys that lead to the rows. Repair rows that stand in a system are changed through that system."""
    system, _, rest = home.chart.id.partition(".")
    systems = [kind.systems[slug(system)] for kind in home.rules.types.values() if slug(system) in kind.systems]
    inline = rest == "repair" and any(each.repair == home.chart.id for each in systems)
    return ("systems", slug(system), "repair") if inline else ("charts", home.chart.id, "rows")


def _content(text: str, path: str) -> Any:
    return read_yaml(text.encode(), path, [])


def _follow(content: Any, keys: Sequence[str]) -> list[tuple[Any, Any]]:
    """Each key as the file has it, with its value, as far as the file has them."""
    for key, value in content.items() if keys and isinstance(content, Mapping) else ():
        if slug(str(key)) == slug(keys[0]):
            return [(key, value), *_follow(value, keys[1:])]
    return []


def _insert(home: _Home, keys: Sequence[str], rows: str) -> str:
    """The file with new lines in it, and every old line as it was."""
    content, lines = _content(home.text, home.path), home.text.removesuffix("\n").split("\n")
    found = _follow(content, keys)
    parent, inside = found[-1] if found else (None, content)
    after = parent.at[1] if parent else len(lines) - (lines[-1].strip() == "...")
    indent = inside.at[2] - 1 if inside or not parent else parent.at[2] + 1
    new = [" " * (indent + 2 * depth) + f"{key}:" for depth, key in enumerate(keys[len(found) :])]
    advice = ADVICE + ADVICE_ON_EFFECTS * any(row.do for row in home.chart.rows)
    indent += 2 * len(new)
    new[-1:-1] = [" " * (indent - 2) + f"# {line}" for line in advice.splitlines()]
    new += [f"#{' ' * indent}{line}".rstrip() for line in rows.splitlines()]
    text = "\n".join([*lines[:after], *[""] * (not parent), *new, *lines[after:], ""])
    with suppress(HullcodeError):
        if _less(_content(text, home.path), keys) == _less(content, keys):
            return text
    at = parent.at if parent else content.at
    raise HullcodeError("nothing can be added to a part written in { } or as an alias; write it as indented lines", at)


def _less(content: Any, keys: Sequence[str]) -> Any:
    """What a file says apart from the overlay, for making sure that none of it was disturbed."""
    if not isinstance(content, Mapping):
        return content.rstrip() if isinstance(content, str) else [_less(item, ()) for item in content]
    ours = [key for key, _ in _follow(content, keys[:1])]
    rest = {key: _less(value, keys[1:] if key in ours else ()) for key, value in content.items()}
    return {key: value for key, value in rest.items() if value or key not in ours}


def _rows(chart: Chart, files: Files) -> str:
    sources = {file: read_yaml(files.content(file), file, []) for file in {row.at[0] for row in chart.rows if row.do}}

    def entry(row: Row) -> str | dict[str, str]:
        parts = {"text": row.text} if row.text else {}
        parts |= {"do": _effect(sources[row.at[0]], row)} if row.do else {}
        parts |= {name: cell.text for name, cell in row.cells.items()}
        return next(iter(parts.values())) if [*parts] == ([*chart.columns] or ["text"]) and len(parts) == 1 else parts

    return _written({row.key.label: entry(row) or {"do": "nothing"} for row in chart.rows})


def _effect(content: Any, row: Row) -> str:
    """A row's effect as its file has it, or `same` if it is built on another row's."""
    for key, value in content.items() if isinstance(content, Mapping) else ():
        if key.at == row.at and isinstance(value, Mapping) and "do" in value:
            effect = parse_effect(value["do"], value["do"].locate)
            return "same" if any(isinstance(node, Same) for node in statements(effect)) else str(value["do"])
        if (found := _effect(value, row)) != "same":
            return found
    return "same"


def _written(content: dict[str, Any]) -> str:
    """Block-style YAML, with quotes only where a text could not be read without them."""

    def node(value: Any) -> Node:
        if isinstance(value, dict):
            return MappingNode(yaml.resolver.DEFAULT_MAPPING_TAG, [(node(k), node(v)) for k, v in value.items()])
        tag = yaml.resolver.resolve(ScalarNode, value, (True, False))  # or 6 would be quoted, to keep it a text
        return ScalarNode(tag, value, style="|" if "\n" in value else None)

    yaml, stream = YAML(typ="base", pure=True), StringIO()
    yaml.width = 1_000_000
    yaml.serialize(node(content), stream)
    return stream.getvalue()
