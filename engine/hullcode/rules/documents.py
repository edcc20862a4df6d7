"""One file's content to a Document: its charts, systems and effects, parsed but not yet tied to any rule set."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from hullcode.dice.code import read_handful
from hullcode.errors import HullcodeError, Problem, noting, refuse, unknown
from hullcode.language.nodes import Block, Const, Node
from hullcode.language.parser import parse_effect, parse_formula
from hullcode.rules.charts import Cell, Chart, Row
from hullcode.rules.keys import read_key
from hullcode.rules.model import FORMAT, CraftType, Document, Example, Layer, Line, Routine, System, Traits
from hullcode.rules.reader import Mapping, Scalar, Sequence, read_yaml
from hullcode.rules.schema import kind_of, validate
from hullcode.rules.settings import READERS, Setting, guess
from hullcode.words import dashed, slug

T = TypeVar("T")
REPAIR_COLUMNS = {"time": "time", "difficulty": "text", "cost": "percent", "note": "text"}
_HEADER = ("type", "made_for", "extends", "borrows", "clock", "main_type", "rules", "ask")
_CHANGES = (
    "stats",
    "fields",
    "values",
    "when",
    "while",
    "tracks",
    "rolls",
    "abilities",
    "effects",
    "actions",
    "outcomes",
)
_LAYER = (*_CHANGES, "every_system", "for", "options", "dice", "charts", "systems", "craft_types")


def read_document(data: bytes, file: str) -> tuple[Document | None, list[Problem]]:
    """As much of the file as could be read, and every mistake in it."""
    problems: list[Problem] = []
    with noting(problems, (file, 1, 1)):
        content = read_yaml(data, file, problems)
        return _Builder(problems).document(content, kind_of(content)), problems
    return None, problems


def many(value: Any) -> list[Any]:
    """`for: spaceship` and `for: [spaceship]` mean the same."""
    return value if isinstance(value, list) else [value] if value else []


def _slugs(value: Any) -> tuple[str, ...]:
    return tuple(slug(word) for item in many(value) for word in str(item).split(","))


def _lines(text: Scalar | None) -> tuple[Line, ...]:
    lines = [Line(line.strip(), text.locate(n, 1)) for n, line in enumerate(text.split("\n"), 1)] if text else []
    return tuple(line for line in lines if line.text and not line.text.startswith("#"))


def _text(content: Any, key: str) -> str:
    return " ".join(content.get(key, "").split())


class _Builder:
    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems

    def each(self, content: Any, build: Callable[[Scalar, Any], T], name: Callable[[str], str] = slug) -> dict[str, T]:
        """Build every entry of a mapping, noting the ones that fail."""
        built: dict[str, T] = {}
        for key, value in (content or {}).items():
            with noting(self.problems, key.at):
                if name(str(key)) in built:
                    raise HullcodeError(f"{key.typed} is given twice; keep one")
                built[name(str(key))] = build(key, value)
        return built

    def read(self, content: Any, key: str, reader: Callable[[str], T], default: T) -> T:
        if key in content:
            with noting(self.problems, content[key].at):
                return reader(str(content[key]))
        return default

    def flag(self, content: Any, key: str) -> bool:
        return bool(self.read(content, key, READERS["yes/no"], False))

    def effect(self, text: Scalar | None) -> Block:
        if text is not None:
            with noting(self.problems):
                if not text.strip():
                    raise HullcodeError("this effect is empty; write `nothing` if that is meant", text.at)
                return parse_effect(text, text.locate)
        return ()

    def formula(self, text: Scalar) -> Node:
        with noting(self.problems):
            return parse_formula(text.rstrip(), text.locate)
        return Const(text.at, None)

    def document(self, content: Mapping, kind: str) -> Document:
        if isinstance(content.get("format"), str) and self.read(content, "format", READERS["whole"], FORMAT) != FORMAT:
            raise HullcodeError(f"this hullcode reads format {FORMAT}; a newer one is needed", content["format"].at)
        self.problems += validate(content, kind)
        if kind not in content:
            refuse(self.problems)
        name, layer, stats = content[kind], Layer(), {}
        if kind == "chart":
            layer = Layer(charts={dashed(str(name)): self.chart(name, content)})
        elif kind == "system":
            layer = Layer(systems={slug(str(name)): self.system(name, content)})
        elif kind == "craft_type":
            layer = Layer(craft_types={slug(str(name)): self.craft_type(name, content)})
        elif kind != "examples":
            layer = self.layer(name, content)
        if kind == "craft":
            ours = ("craft", "format", "about", "examples", *_HEADER[:2], *_LAYER)
            stats = self.stats({key: value for key, value in content.items() if key not in ours})
        header = {key: tuple(Line(str(v), v.at) for v in many(content[key])) for key in _HEADER if key in content}
        header["play"] = _lines(content.get("play"))
        examples = tuple(self.example(example) for example in content.get("examples", ()))
        title = "" if kind == "examples" else " ".join(name.split())
        return Document(kind, title, name.at, layer, _text(content, "about"), header, stats, examples)

    def stats(self, content: dict[Scalar, Any]) -> dict[str, Any]:
        def stat(key: Scalar, value: Any) -> Any:
            if isinstance(value, Sequence) and all(isinstance(item, Mapping) for item in value):
                return key.at, [(item.at, self.stats(item)) for item in value]
            items = [f"{k} {v}" for k, v in value.items()] if isinstance(value, Mapping) else map(str, many(value))
            return key.at, Line(", ".join(items), value.at)

        return self.each(content, stat)

    def example(self, content: Mapping) -> Example:
        crafts = [content.get("craft", ""), *content.get("others", ())]
        return Example(
            _text(content, "name"),
            content.at,
            tuple(self.document(craft, "craft") if isinstance(craft, Mapping) else str(craft) for craft in crafts),
            self.each(content.get("options"), lambda _, value: str(value)),
            _lines(content["play"]),
            tuple(map(str, many(content.get("rules")))),
        )

    def layer(self, name: Scalar, content: Mapping) -> Layer:
        changed = any(key in content for key in (*_CHANGES, "every_system"))
        return Layer(
            self.each(content.get("options"), self.setting),
            self.each(content.get("dice"), lambda _, style: self.each(style, lambda _, text: (str(text), text.at))),
            self.each(content.get("charts"), self.chart, dashed),
            self.each(content.get("systems"), self.system),
            self.each(content.get("craft_types"), self.craft_type),
            self.craft_type(name, content)._replace(name="", title="") if changed else None,
        )

    def chart(self, name: Scalar, content: Any) -> Chart:
        if not re.fullmatch(r"\w[\w.-]*", dashed(name)):
            raise HullcodeError(f"a chart's name has only letters, digits, dots and dashes, unlike {name}", name.at)
        columns = content.get("columns", [])
        margin = slug(content.get("roll", "")) == "margin"
        chart = Chart(
            dashed(str(name)),
            name.at,
            self.rows(content.get("rows"), "do"),
            _text(content, "title"),
            _text(content, "about"),
            () if margin else self.read(content, "roll", read_handful, ()),
            margin,
            self.each(columns, self.type) if isinstance(columns, Mapping) else dict.fromkeys(_slugs(columns), ""),
            self.read(
                content, "round", lambda text: Setting("round", name.at, one_of=("up", "down")).read(text, {}), ""
            ),
            *(self.flag(content, key) for key in ("clamp", "overlap", "quiet")),  # type: ignore[arg-type]
        )
        named = {"by": slug(_text(content, "by")), "grid": slug(_text(content, "grid"))}
        given = {str(key) for key in content if key in Chart._fields} | ({"margin"} if "roll" in content else set())
        return chart._replace(**named, like=dashed(_text(content, "like")), given=frozenset(given))  # type: ignore[arg-type]

    def type(self, _: Scalar, name: Scalar) -> str:
        if name.lower() not in READERS:
            raise HullcodeError(unknown("type", name, READERS), name.at)
        return name.lower()

    def rows(self, content: Any, effect: str) -> tuple[Row, ...]:
        def row(key: Scalar, value: Any) -> Row:
            if isinstance(value, Scalar):
                return Row(read_key(key.typed), key.at, " ".join(value.split()), None, {})
            cells = {name: cell for name, cell in value.items() if name not in ("text", effect)}
            return Row(
                read_key(key.typed),
                key.at,
                _text(value, "text") if "text" in value else None,
                self.effect(value[effect]) if effect in value else None,
                self.each(cells, lambda _, cell: Cell(" ".join(cell.split()), cell.at)),
            )

        return tuple(self.each(content, row, str).values())

    def setting(self, name: Scalar, content: Any) -> Setting:
        if isinstance(content, Scalar):
            return Setting(slug(str(name)), content.at, *guess(str(content)), typed=str(content))
        kind = _text(content, "type").lower() or ("text" if "one_of" in content else "")
        setting = Setting(
            slug(str(name)),
            name.at,
            kind if kind in READERS else slug(kind) or guess(content.get("default", ""))[0],
            None,
            _text(content, "help"),
            _slugs(content.get("keys")),
            tuple(map(str, many(content.get("labels")))),
            _slugs(content.get("one_of")),
            slug(_text(content, "of")),
            self.read(content, "least", READERS["number"], None),
            self.read(content, "most", READERS["number"], None),
            self.flag(content, "needed"),
            self.flag(content, "temporary"),
        )
        blank = {"yes/no": False, "words": ()}.get(setting.type)
        return setting._replace(default=self.read(content, "default", lambda text: setting.read(text, {}), blank))

    def input(self, name: Scalar, content: Any) -> Setting:
        """`level: levels` is short for an input of that type which must be given."""
        if isinstance(content, Scalar):
            return self.setting(name, {"type": content})._replace(needed=True)
        return self.setting(name, content)

    def routine(self, name: Scalar, content: Any, key: str = "do") -> Routine:
        content = {key: content} if isinstance(content, Scalar) else content
        body = (self.effect if key == "do" else self.formula)(content[key]) if key in content else None
        return Routine(
            slug(str(name)), name.at, body, self.each(content.get("takes"), self.input), _text(content, "help")
        )

    def value(self, name: Scalar, content: Any) -> Routine:
        return self.routine(name, content, "is")

    def traits(self, content: Any) -> Traits:
        return Traits(
            self.each(content.get("stats"), self.setting),
            self.each(content.get("fields"), self.setting),
            self.each(content.get("values"), self.value),
            self.each(content.get("when"), lambda _, text: self.effect(text)),
            self.effect(content.get("while")),
        )

    def system(self, name: Scalar, content: Any) -> System:
        repair = content.get("repair", "")
        if isinstance(repair, Mapping):
            repair = Chart(f"{dashed(name)}.repair", repair.at, self.rows(repair, "do"), columns=REPAIR_COLUMNS)
        return System(
            slug(str(name)),
            name.at,
            self.traits(content),
            _text(content, "title"),
            _slugs(content.get("for")),
            _slugs(content.get("members")),
            slug(_text(content, "listed")),
            self.rows(content.get("steps"), "while"),
            self.effect(content["damage"]) if "damage" in content else None,
            repair if isinstance(repair, Chart) else dashed(str(repair)),
            tuple(tuple(map(slug, line.split())) for line in content.get("diagram", "").splitlines()),
        )

    def labels(self, content: Any) -> dict[str, str]:
        if isinstance(content, Mapping):
            return self.each(content, lambda _, label: str(label))
        return {name: name.replace("_", " ") for name in _slugs(content)}

    def craft_type(self, name: Scalar, content: Any) -> CraftType:
        return CraftType(
            slug(str(name)),
            name.at,
            self.traits(content),
            _text(content, "title"),
            self.flag(content, "shared"),
            _slugs(content.get("includes")),
            _slugs(content.get("for")),
            self.each(content.get("tracks"), lambda _, words: _slugs(words)),
            self.labels(content.get("rolls")),
            self.labels(content.get("abilities")),
            self.each(content.get("effects"), self.routine),
            self.each(content.get("actions"), self.routine),
            self.each(content.get("outcomes"), self.value),
            self.system(name, content.get("every_system", {}))._replace(name=""),
        )
