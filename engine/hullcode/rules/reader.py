"""YAML to mappings, lists and texts that remember where they stand. Every scalar stays text."""

import re
from typing import Any

from charset_normalizer import from_bytes
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode

from hullcode import limits
from hullcode.errors import HullcodeError, Place, Problem
from hullcode.rules.slips import explain_slip

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_QUOTED = re.compile(r"(?m)(^ *|[:-] +)(?:“([^“”\"\n]*)”|‘([^‘’'\n]*)’)(?=:| *$)")


class Scalar(str):
    at: Place
    typed: str  # a key as it was typed, before its case was folded
    block = False

    def locate(self, line: int, column: int) -> Place:
        """The place in the file of a line and column of this text."""
        file, first, left = self.at
        return (file, first + line - 1, left + column - 1) if self.block or line == 1 else self.at


class Mapping(dict[Any, Any]):
    """Its keys are Scalars."""

    at: Place


class Sequence(list[Any]):
    at: Place


def decode(data: bytes, file: str) -> str:
    if len(data) > limits.FILE_BYTES:
        raise HullcodeError(f"this file is larger than the limit of {limits.FILE_BYTES:,} bytes", (file, 0, 0))
    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1, preemptive_behaviour=False).best()
    if text is None:
        raise HullcodeError("this is not a text file; save it as UTF-8", (file, 0, 0))
    return re.sub(r"\r\n?", "\n", str(text).removeprefix("\ufeff"))


def _as_meant(text: str) -> str:
    """Undo what word processors do to YAML's own punctuation, one character for one."""
    text = re.sub("[\xa0\u2009\u202f]", " ", text)
    text = re.sub(r"(?m)^([ \t]*)(.*)$", lambda m: (m[1] if m[2] else "") + m[2].replace("\t", " "), text)
    text = re.sub(r"(?m)^( *)[–—•](?= )", r"\1-", text)
    return _QUOTED.sub(lambda m: f'{m[1]}"{m[2]}"' if m[3] is None else f"{m[1]}'{m[3]}'", text)


def read_yaml(data: bytes, file: str, problems: list[Problem]) -> Any:
    """The file's content. Mistakes that leave the rest readable are added to `problems`."""
    text = _as_meant(decode(data, file))
    lines = text.split("\n")
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise HullcodeError("this line holds an invisible control character; retype it", (file, line, 1))
    yaml = YAML(typ="base", pure=True)
    yaml.max_depth = limits.NESTING
    try:
        root = yaml.compose(text)
    except MarkedYAMLError as error:
        raise explain_slip(error, lines, file) from None
    except (YAMLError, AssertionError, OverflowError, ValueError):
        raise HullcodeError("this is not YAML that can be read", (file, 1, 1)) from None
    if root is None:
        raise HullcodeError("this file is empty; start it with a line such as `chart: NAME`", (file, 1, 1))
    return _Walk(file, lines, problems).value(root, 0)


class _Walk:
    def __init__(self, file: str, lines: list[str], problems: list[Problem]) -> None:
        self.file, self.lines, self.problems = file, lines, problems
        self.values = self.characters = 0

    def place(self, node: Node) -> Place:
        return self.file, node.start_mark.line + 1, node.start_mark.column + 1

    def value(self, node: Node, depth: int) -> Any:
        self.values += 1
        self.characters += len(node.value)
        if depth > limits.NESTING or self.values > limits.YAML_VALUES or self.characters > 2 * limits.FILE_BYTES:
            limit = f"{limits.YAML_VALUES:,} values, {limits.NESTING} levels or twice the largest file"
            raise HullcodeError(f"with its aliases written out, this is past the limit of {limit}", self.place(node))
        if isinstance(node, ScalarNode):
            return self.scalar(node)
        if isinstance(node, MappingNode):
            return self.mapping(node, depth)
        items = Sequence(self.value(item, depth + 1) for item in node.value)
        items.at = self.place(node)
        return items

    def scalar(self, node: ScalarNode) -> Scalar:
        text = Scalar(node.value)
        file, line, column = text.at = self.place(node)
        if node.style == "|" and text.strip():
            first = next(i for i, words in enumerate(text.split("\n")) if words.strip())
            text.at, text.block = (
                (file, line + 1, len(self.lines[line + first]) - len(text.split("\n")[first]) + 1),
                True,
            )
        elif node.style in ("'", '"'):
            text.at = (file, line, column + 1)
        elif not node.style and re.match(
            r" +#[0-9]", "".join(self.lines[node.end_mark.line :][:1])[node.end_mark.column :]
        ):
            self.problems.append(Problem("YAML drops everything from # on; put the text in double quotes", text.at))
        if str(node.tag).startswith("!"):
            self.problems.append(Problem("YAML drops a first word that starts with !; use double quotes", text.at))
        if _CONTROL.search(text):
            raise HullcodeError("this text holds a control code; take the backslash out", text.at)
        return text

    def mapping(self, node: MappingNode, depth: int) -> Mapping:
        mapping, merged, seen = Mapping(), Mapping(), dict[str, int]()
        mapping.at = self.place(node)
        for key_node, value_node in node.value:
            typed, value = self.value(key_node, depth + 1), self.value(value_node, depth + 1)
            if not isinstance(typed, Scalar):
                raise HullcodeError("a text that starts with { or [ must be put in double quotes", typed.at)
            key = Scalar(re.sub(r"(?<=[a-z]) (?=[a-z])", "_", typed.lower()))
            key.at, key.typed = typed.at, str(typed)
            if value == "":
                value.at = key.at
            if key == "<<":
                for source in reversed(value) if isinstance(value, Sequence) else [value]:
                    if not isinstance(source, Mapping):
                        raise HullcodeError("`<<` must be followed by the alias of a mapping", key.at)
                    merged.update(source)
            elif key in seen:
                self.problems.append(Problem(f"{typed} is given twice, here and on line {seen[key]}; keep one", key.at))
            else:
                mapping[key], seen[key] = value, key.at[1]
        mapping.update({key: value for key, value in merged.items() if key not in mapping})
        return mapping
