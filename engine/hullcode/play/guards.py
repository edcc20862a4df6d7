"""Whether a row can apply: it can while the craft has something left for it to damage."""

from collections.abc import Iterable

from hullcode.language import nodes as n
from hullcode.language.nodes import Block, Node
from hullcode.play.craft import Part
from hullcode.play.formulas import STEERING, Formulas, Scope


def can_take(formulas: Formulas, part: Part) -> bool:
    return bool(formulas.of(part, "fitted") and formulas.of(part, "can_take"))


def can_apply(formulas: Formulas, block: Block, scope: Scope, inside: tuple[str, ...] = ()) -> bool:
    return _verdict(formulas, block, scope, inside) is not False


def _either(verdicts: Iterable[bool | None]) -> bool | None:
    found = None
    for verdict in verdicts:
        if verdict:
            return True
        found = found if verdict is None else False
    return found


def _verdict(formulas: Formulas, block: Block, scope: Scope, inside: tuple[str, ...]) -> bool | None:
    """None when the block damages nothing, or when that depends on dice. It changes and rolls nothing."""
    # Once a field has changed, later conditions cannot be told in advance, so only plain `damage` still counts.
    changed = next((at for at, node in enumerate(block) if isinstance(node, n.Set | n.Add)), len(block))
    telling = (*block[:changed], *(node for node in block[changed:] if isinstance(node, n.Damage)))
    return _either(_statement(formulas, node, scope, inside) for node in telling)


def _rolls(node: Node) -> bool:
    """Whether the statement itself, leaving out its blocks, needs dice or the GM."""
    return n.is_random(node[1 : len(node) - len(n.blocks(node))])


def _statement(formulas: Formulas, node: Node, scope: Scope, inside: tuple[str, ...]) -> bool | None:
    craft = scope["it"].craft
    formulas.spend()
    if isinstance(node, n.Refuse):  # nothing after it is looked at, and the GM gets to hear why
        return True
    if not isinstance(node, n.Damage | n.Choose | n.RollChart | n.Run) and type(node) not in STEERING:
        return None
    if _rolls(node):
        return None
    match node:
        case n.Damage():
            part = formulas.value(node.part, scope)
            return isinstance(part, Part) and can_take(formulas, part)
        case n.Choose():
            options = formulas.value(node.among, scope)
            return any(can_apply(formulas, node.body, {**scope, node.name: option}, inside) for option in options)
        case n.RollChart():
            chart = craft.chart(node.chart)
            if node.key or f"chart {chart.id}" in inside:
                return None
            return any(
                can_apply(formulas, row.do or (), {"it": craft}, (*inside, f"chart {chart.id}")) for row in chart.rows
            )
        case n.Run():
            effect = craft.type.effect(node.effect)
            if not effect or node.effect in inside:
                return None
            given = formulas.given(effect, tuple(formulas.value(arg, scope) for arg in node.args), craft)
            return _verdict(formulas, effect.body, given, (*inside, node.effect))
    tasks = STEERING[type(node)](formulas, node, scope)
    if isinstance(node, n.Needs):
        return any(can_apply(formulas, *task, inside) for task in tasks)
    return _either(_verdict(formulas, *task, inside) for task in tasks)
