"""What a statement might lead to when it needs a slot that is not being followed."""

from hullcode.language import nodes as n
from hullcode.language.nodes import Node
from hullcode.language.values import Value, listed
from hullcode.odds.branching import Brancher
from hullcode.odds.slots import Unknown
from hullcode.play.clock import Clock
from hullcode.play.craft import BAN, COUNTDOWN, MODIFIER, Part
from hullcode.play.formulas import Scope, Task


def without_knowing(brancher: Brancher, node: Node, scope: Scope, unknown: Unknown) -> list[Task] | None:
    """Every task that could follow, or None if the statement itself could change a kept slot."""
    craft = scope["it"].craft

    def known(formula: Node) -> Value:
        try:
            return unknown if n.is_random(formula) else brancher.value(formula, scope)
        except Unknown as other:
            return other

    def changes(key: str, owner: Part = craft) -> list[Task] | None:
        slot = brancher.slots.slot(owner.craft, key)
        if slot in brancher.slots.kept:
            return None
        brancher.slots.loosen(slot)
        return []

    def candidates(each: n.Each) -> tuple[Value, ...]:
        return listed(known(each.among) if each.giving is None else unknown)

    match node:
        case n.Let(value=n.Name(name="first", args=(n.Each() as each,))):
            return [(node.body, {**scope, node.name: item}) for item in (*candidates(each), None)]
        case n.Let():
            return [(node.body, {**scope, node.name: unknown})]
        case n.Run():
            return brancher.step(node._replace(args=tuple(n.Const(node.at, known(arg)) for arg in node.args)), scope)
        case n.If() | n.Needs() | n.Repeat():
            return [(block, scope) for block in n.blocks(node).values()]
        case n.For() | n.Choose():
            return [(node.body, {**scope, node.name: item}) for item in candidates(node.among)]
        case n.RollChart():
            return [(row.do, {"it": craft}) for row in craft.chart(node.chart).rows if row.do]
        case n.Damage() if isinstance(part := known(node.part), Part):
            return brancher.damaging(part, known(node.amount))
        case n.Set() | n.Add() if node.field.of is None or isinstance(known(node.field.of), Part):
            part, field = brancher.target(node.field, scope)
            return changes(part.slot(field), part)
        case n.Modify() | n.Forbid():
            return changes((MODIFIER if isinstance(node, n.Modify) else BAN) + node[1])
        case n.Delay():
            return changes(COUNTDOWN + node.run.effect)
        case Clock():
            effect = craft.type.effect(node.slot[1:]) if node.phase != "pass" else None
            return [(effect.body, dict.fromkeys(effect.takes, unknown) | {"it": craft})] if effect else []
    return None
