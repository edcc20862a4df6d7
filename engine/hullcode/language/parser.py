"""Text to nodes. No Lark tree leaves this module."""

import io
import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

from lark import Lark, Token, Tree
from lark.exceptions import UnexpectedInput
from lark.indenter import DedentError, Indenter

from hullcode import limits
from hullcode.cache import remember
from hullcode.dice.code import read_dice
from hullcode.errors import HullcodeError, Place, pin
from hullcode.language import nodes as n
from hullcode.language.mistakes import explain
from hullcode.language.nodes import Block, Node
from hullcode.language.values import read_number
from hullcode.words import dashed, plain

Locate = Callable[[int, int], Place]  # a line and column of the text, to its place in the file
_CONSTANTS = {"yes": True, "no": False, "none": None}
_SPELLING: dict[str, Callable[[str], str]] = {"NAME": str.lower, "FUNCTION": str.lower, "CHART": dashed}
_ONE_AT_A_TIME = Lock()  # the indenter keeps its state on the shared parser


class _Indents(Indenter):
    NL_type, INDENT_type, DEDENT_type = "_NL", "_INDENT", "_DEDENT"
    OPEN_PAREN_types, CLOSE_PAREN_types = ["LPAR", "LSQB"], ["RPAR", "RSQB"]
    tab_len = 2

    def handle_NL(self, token: Token) -> Iterator[Token]:
        try:
            yield from super().handle_NL(token)
        except DedentError:
            raise DedentError(token.end_line) from None


def build_lark(strict: bool = False) -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    starts = ["effect", "formula"]
    return Lark(grammar, parser="lalr", start=starts, postlex=_Indents(), propagate_positions=True, strict=strict)


@cache
def _lark() -> Lark:
    """Building the parser takes longer than all else after an edit, so its tables are kept."""

    def tables() -> bytes:
        build_lark().save(saved := io.BytesIO())
        return saved.getvalue()

    return Lark.load(io.BytesIO(remember("grammar", b"", tables)))


def parse_effect(text: str, locate: Locate) -> Block:
    block: Block = _parse(text + "\n", "effect", locate)
    return block


def parse_formula(text: str, locate: Locate) -> Node:
    # The brackets let a formula run over several lines.
    return _parse(f"({text}\n)", "formula", lambda line, column: locate(line, max(1, column - (line == 1))))


def typed_at(label: str) -> Locate:
    """Places for text that came from no file."""
    return lambda line, column: (label, line, column)


def _right_of(at: Place) -> Locate:
    return lambda _, column: (at[0], at[1], at[2] + column)


def _parse(text: str, start: str, locate: Locate) -> Node:
    if len(text) > limits.EFFECT:
        raise HullcodeError(f"this is longer than the limit of {limits.EFFECT:,} characters; split it", locate(1, 1))
    text = plain(text)
    try:
        with _ONE_AT_A_TIME:
            tree = _lark().parse(text, start)
    except UnexpectedInput as error:
        message, line, column = explain(error, text, start == "formula")
        raise HullcodeError(message, locate(line, column)) from None
    except DedentError as error:
        raise HullcodeError("this line is not indented like any line above it", locate(error.args[0], 1)) from None
    return _Nodes(locate).build(tree)


def _nest(block: list[Node]) -> Block:
    """Hand the rest of the block to each statement that governs it."""
    rest: Block = ()
    governing = [node for node in block if isinstance(node, n.Let | n.Choose | n.Needs)]
    if len(governing) > limits.NESTING:
        raise HullcodeError(f"more than {limits.NESTING} names in one effect; split it", governing[-1].at)
    for node in reversed(block):
        rest = (node._replace(body=rest),) if isinstance(node, n.Let | n.Choose | n.Needs) else (node, *rest)
    return rest


def _local(name: str) -> str:
    if name in ("it", *_CONSTANTS):
        raise HullcodeError(f"`{name}` already has a meaning; choose another name")
    return str(name)


def _flat(children: tuple[Any, ...]) -> list[Node]:
    return [node for child in children for node in (child if isinstance(child, list) else [child])]


def _given(children: tuple[Any, ...]) -> tuple[Node, ...]:
    return tuple(child for child in children if child is not None)


class _Nodes:
    """A method for each rule of the grammar that takes more than the line that it has in _DIRECT."""

    def __init__(self, locate: Locate) -> None:
        self.locate = locate

    def build(self, tree: Tree[Token] | Token | None, depth: int = 0) -> Node:
        if isinstance(tree, Token):
            spelling = _SPELLING.get(tree.type)
            return tree.update(value=spelling(str(tree))) if spelling else tree
        if tree is None:
            return None
        at = self.locate(1, 1) if tree.meta.empty else self.locate(tree.meta.line, tree.meta.column)
        if depth > 3 * limits.NESTING:
            raise HullcodeError("this is nested too deeply; split it into named effects or values", at)
        children = [self.build(child, depth + 1) for child in tree.children]
        try:
            return (_DIRECT.get(tree.data) or getattr(self, tree.data))(at, *children)
        except HullcodeError as error:
            raise pin(error, at) from None

    def _name(self, token: Token, of: Node = None, args: tuple[Node, ...] | None = None) -> Node:
        return n.Name(self.locate(token.line or 1, token.column or 1), str(token), of, args)

    def effect(self, at: Place, block: Block = ()) -> Block:
        return block

    def block(self, at: Place, *children: Any) -> Block:
        return _nest(_flat(children))

    def line(self, at: Place, *children: Any) -> list[Node]:
        return _flat(children)

    def suite(self, at: Place, inner: list[Node] | Block) -> Block:
        return _nest(inner) if isinstance(inner, list) else inner

    def branch(self, at: Place, test: Node, then: list[Node] | Block, otherwise: Node) -> Node:
        otherwise = (otherwise,) if isinstance(otherwise, n.If) else otherwise or ()
        return n.If(at, test, _nest(then) if isinstance(then, list) else then, otherwise)

    def choose(self, at: Place, name: str, among: Node, where: Node, question: Node, unattended: Node) -> Node:
        return n.Choose(at, _local(name), n.Each(at, str(name), among, where), question, unattended)

    def modify(self, at: Place, rolls: str, amount: Node, rounds: Node) -> list[Node]:
        return [n.Modify(at, roll.strip(), amount, rounds) for roll in rolls.lower().split(",")]

    def forbid(self, at: Place, *children: Any) -> list[Node]:
        return [n.Forbid(at, str(ability), children[-1]) for ability in children[:-1]]

    def delay(self, at: Place, rounds: Node, unit: str, at_start: str | None, run: n.Run) -> Node:
        return n.Delay(at, rounds, bool(at_start) or "tick" in unit.lower(), run)

    def lasting(self, at: Place, amount: Node, unit: str) -> Node:
        # N ticks are over after N ticks pass; N rounds come after what is left of this one.
        return n.Op(at, "-", amount, n.Const(at, 1)) if "tick" in unit.lower() else amount

    def name(self, at: Place, token: Token) -> Node:
        return n.Const(at, _CONSTANTS[token]) if token in _CONSTANTS else self._name(token)

    def attribute(self, at: Place, of: Node, token: Token) -> Node:
        return self._name(token, of)

    def call(self, at: Place, token: Token, *args: Node) -> Node:
        return self._name(token, None, _given(args))

    def call_on(self, at: Place, of: Node, token: Token, *args: Node) -> Node:
        return self._name(token, of, _given(args))

    def text(self, at: Place, token: Token) -> Node:
        pieces, column = [], at[2] + 1
        for piece in re.split(r"(\{[^{}]*\})", token[1:-1]):
            if piece.startswith("{") and piece.endswith("}"):
                pieces.append(parse_formula(piece[1:-1], _right_of((at[0], at[1], column))))
            elif piece:
                pieces.append(n.Const(at, piece))
            column += len(piece)
        return n.Text(at, tuple(pieces))


_DIRECT: dict[str, Callable[..., Node]] = {
    "formula": lambda at, inner: inner,
    "for_each": lambda at, each, body: n.For(at, each.name, each, body),
    "repeat": n.Repeat,
    "aboard": n.Aboard,
    "let": lambda at, name, value: n.Let(at, _local(name), value),
    "needs": n.Needs,
    "set": n.Set,
    "add": lambda at, amount, field, rounds: n.Add(at, field, amount, rounds),
    "subtract": lambda at, amount, field, rounds: n.Add(at, field, n.Op(at, "-", n.Const(at, 0), amount), rounds),
    "damage": lambda at, part, amount: n.Damage(at, part, amount or n.Const(at, 1)),
    "repair": n.Repair,
    "clear": n.Clear,
    "roll_chart": lambda at, chart, key: n.RollChart(at, str(chart), key),
    "cancel": lambda at, name: n.Cancel(at, str(name)),
    "say": n.Say,
    "refuse": n.Refuse,
    "same": lambda at, _: n.Same(at),
    "nothing": lambda at: [],
    "run": lambda at, name, *args: n.Run(at, str(name), _given(args)),
    "signed": lambda at, *children: children[-1],
    "until": lambda at, words: n.Const(at, int("next" in words.lower())),
    "number": lambda at, typed: n.Const(at, read_number(str(typed))),
    "dice": lambda at, typed: n.Const(at, read_dice(str(typed))),
    "conditional": n.Conditional,
    "each": lambda at, name, *rest: n.Each(at, _local(name), *rest),
    "op": lambda at, left, op, right: n.Op(at, " ".join(op.lower().split()), left, right),
    "among": lambda at, left, right: n.Op(at, "in", left, right),
    "deny": n.Not,
    "against": n.Against,
    "roll_dice": lambda at, amount, style, label: n.RollDice(at, amount, str(style or ""), label),
    "look": lambda at, chart, *rest: n.Look(at, str(chart), *rest),
    "called": n.Called,
    "negate": lambda at, _, amount: n.Op(at, "-", n.Const(at, 0), amount),
    "keep": lambda at, _, amount: amount,
    "items": lambda at, *items: n.Items(at, _given(items)),
    "net": lambda at, name: n.Net(at, str(name)),
    "keys": lambda at, chart: n.Keys(at, str(chart)),
    "able": lambda at, name: n.Able(at, str(name)),
    "unable": lambda at, name: n.Not(at, n.Able(at, str(name))),
    "pending": lambda at, name: n.Pending(at, str(name)),
    "ask": n.Ask,
}
