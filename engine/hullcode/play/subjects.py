"""`while` blocks cut down by what they speak of, so that asking about one roll reads nothing else."""

from hullcode.language import nodes as n
from hullcode.language.nodes import Block

Subject = tuple[type, str]  # Modify and a kind of roll, or Forbid and an ability
_MOST_KEPT = 10_000
_kept: dict[int, tuple[Block, dict[Subject, Block]]] = {}  # the block stays beside its answer, so its id is its own


def by_subject(holds: Block) -> dict[Subject, Block]:
    if len(_kept) > _MOST_KEPT:
        _kept.clear()
    return (_kept.get(id(holds)) or _kept.setdefault(id(holds), (holds, _split(holds))))[1]


def _split(block: Block) -> dict[Subject, Block]:
    cut: dict[Subject, Block] = {}
    for node in block:
        inner = {field: _split(body) for field, body in n.blocks(node).items()}
        kept = {(type(node), node[1]): node} if isinstance(node, n.Modify | n.Forbid) else {}
        for subject in {subject: None for found in inner.values() for subject in found}:
            kept[subject] = node._replace(**{field: found.get(subject, ()) for field, found in inner.items()})
        for subject, statement in kept.items():
            cut[subject] = (*cut.get(subject, ()), statement)
    return cut
