"""Plain advice for the slips that people make in YAML."""

import re

from ruamel.yaml.error import MarkedYAMLError

from hullcode import limits
from hullcode.errors import HullcodeError

NO_SPACE = re.compile(r"^ *(?:- )?[\w+. -]+:(?=\S)(?!//)")
NO_SPACE_ADVICE = "a space is missing after the colon"
_SLIPS = (
    (re.compile(r"^ *(?=\t)"), "this line is indented with a tab; use spaces"),
    (NO_SPACE, NO_SPACE_ADVICE),
    (re.compile(r"^[^:]+: +[^\"'{\[#\s][^#]*?(?=:(?: |$))"), "a colon inside a text; put the text in double quotes"),
    (
        re.compile(r"^[^:]+: +(?=[*@`%,\]}]|[-?](?: |$)|[>|][^-+\s]|\{\w*\}|\[.*\] *\w)"),
        "put this text in double quotes",
    ),
    (re.compile(r"^ *(?=[>|][=0-9])"), "put this key in double quotes, or write it like 16+"),
    (re.compile(r"^[^:]+: +(?=\"[^\"]*$|'[^']*$)"), "this quote is never closed"),
    (re.compile(r"^[^:]+: +(?=\"[^\"]*\" *[^\s#]|'[^']*' *[^\s#'])"), "put the whole text in one pair of quotes"),
)


def explain_slip(error: MarkedYAMLError, lines: list[str], file: str) -> HullcodeError:
    mark = error.problem_mark or error.context_mark
    line = min(mark.line, len(lines) - 1) if mark else 0
    at, said = (file, line + 1, mark.column + 1 if mark else 1), f"{error.context} {error.problem}"
    if "depth" in said:
        return HullcodeError(f"this is nested deeper than the limit of {limits.NESTING} levels", at)
    if "single document" in said:
        return HullcodeError("a file holds one thing; move what follows `---` to a file of its own", at)
    # YAML often notices a slip one line late.
    opened = error.context_mark.line if error.context_mark and "block mapping" not in said else line
    for suspect in (line, min(opened, line), max(0, line - 1)):
        for slip, advice in _SLIPS:
            if found := slip.match(lines[suspect]):
                return HullcodeError(advice, (file, suspect + 1, found.end() + 1))
    if "expected ':'" in said:
        return HullcodeError("expected `name: value` here; is the colon missing?", (file, opened + 1, 1))
    if "flow" in said:
        return HullcodeError(
            "a [ or { is not closed; if it is part of a text, use double quotes", (file, opened + 1, 1)
        )
    if "block" in said or "mapping values" in said or "sequence entries" in said:
        return HullcodeError("bad indentation: line this up with the entries that it belongs with", at)
    return HullcodeError(f"this is not valid YAML: {error.problem}", at)
