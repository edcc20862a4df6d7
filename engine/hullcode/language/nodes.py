"""What an effect is made of once it is parsed. Every node knows its place in the GM's file."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from hullcode.errors import Place

Node = Any  # one of the classes below; each reader keeps a table from class to handler
Block = tuple[Node, ...]


# Expressions


class Const(NamedTuple):
    at: Place
    value: Any


class Text(NamedTuple):
    at: Place
    pieces: tuple[Node, ...]


class Items(NamedTuple):
    at: Place
    items: tuple[Node, ...]


class Name(NamedTuple):
    """`hull`, `gun.hits`, `max(a, b)` or `arc.cover(ion)`."""

    at: Place
    name: str
    of: Node = None
    args: tuple[Node, ...] | None = None


class Op(NamedTuple):
    at: Place
    op: str
    left: Node
    right: Node


class Not(NamedTuple):
    at: Place
    test: Node


class Conditional(NamedTuple):
    at: Place
    test: Node
    then: Node
    otherwise: Node


class Each(NamedTuple):
    at: Place
    name: str
    among: Node
    where: Node = None
    by: Node = None
    giving: Node = None


class Called(NamedTuple):
    at: Place
    amount: Node
    label: Node


class RollDice(NamedTuple):
    at: Place
    amount: Node
    style: str
    label: Node


class Against(NamedTuple):
    at: Place
    first: Node
    second: Node


class Ask(NamedTuple):
    at: Place
    question: Node


class Look(NamedTuple):
    at: Place
    chart: str
    key: Node
    column: Node


class Keys(NamedTuple):
    at: Place
    chart: str


class Net(NamedTuple):
    at: Place
    roll: str


class Able(NamedTuple):
    at: Place
    ability: str


class Pending(NamedTuple):
    at: Place
    effect: str


# Statements. Let, Choose and Needs hold the rest of their block as `body`.


class Let(NamedTuple):
    at: Place
    name: str
    value: Node
    body: Block = ()


class Choose(NamedTuple):
    at: Place
    name: str
    among: Node
    question: Node
    unattended: Node
    body: Block = ()


class Needs(NamedTuple):
    at: Place
    test: Node
    body: Block = ()


class If(NamedTuple):
    at: Place
    test: Node
    body: Block
    otherwise: Block = ()


class For(NamedTuple):
    at: Place
    name: str
    among: Node
    body: Block


class Repeat(NamedTuple):
    at: Place
    times: Node
    body: Block


class Aboard(NamedTuple):
    at: Place
    craft: Node
    body: Block


class Set(NamedTuple):
    at: Place
    field: Node
    value: Node


class Add(NamedTuple):
    at: Place
    field: Node
    amount: Node
    rounds: Node  # how many more rounds it lasts, if it is temporary


class Damage(NamedTuple):
    at: Place
    part: Node
    amount: Node


class Repair(NamedTuple):
    at: Place
    part: Node


class Clear(NamedTuple):
    at: Place
    part: Node


class RollChart(NamedTuple):
    at: Place
    chart: str
    key: Node


class Run(NamedTuple):
    at: Place
    effect: str
    args: tuple[Node, ...]


class Modify(NamedTuple):
    at: Place
    roll: str
    amount: Node
    rounds: Node


class Forbid(NamedTuple):
    at: Place
    ability: str
    rounds: Node


class Delay(NamedTuple):
    at: Place
    rounds: Node
    at_start: bool
    run: Run


class Cancel(NamedTuple):
    at: Place
    effect: str


class Say(NamedTuple):
    at: Place
    text: Node


class Refuse(NamedTuple):
    at: Place
    text: Node


class Same(NamedTuple):
    """Stands for whatever an overlay replaces, until the two are merged."""

    at: Place


def walk(node: Node) -> Iterator[Node]:
    """Every node in a node or a block, parents first."""
    if hasattr(node, "at"):
        yield node
    if isinstance(node, tuple) and not isinstance(node, Const):
        for child in node[hasattr(node, "at") :]:
            yield from walk(child)


def substitute(formula: Node, name: str, other: Node) -> Node:
    """The formula with another in place of each bare use of a name."""
    if isinstance(formula, Name) and formula[1:] == (name, None, None):
        return other
    if isinstance(formula, Const) or not isinstance(formula, tuple):
        return formula
    kind: Any = type(formula)
    return getattr(kind, "_make", kind)(substitute(child, name, other) for child in formula)


def is_random(node: Node) -> bool:
    return any(isinstance(child, RollDice | Against | Ask) for child in walk(node))


def blocks(statement: Node) -> dict[str, Block]:
    """The blocks that a statement holds, by field name."""
    return {name: getattr(statement, name) for name in ("body", "otherwise") if hasattr(statement, name)}


def statements(block: Block) -> Iterator[Node]:
    for statement in block:
        yield statement
        for inner in blocks(statement).values():
            yield from statements(inner)


def rewrite(block: Block, change: Callable[[Node], Block]) -> Block:
    """Replace each statement, innermost first, by any number of others."""
    rebuilt = (node._replace(**{k: rewrite(inner, change) for k, inner in blocks(node).items()}) for node in block)
    return tuple(new for node in rebuilt for new in change(node))
