"""The other tables that a row's text names, and whether it rolls on them or only mentions them."""

import re

from hullcode.records import Record

_ORDERS = re.compile(
    r" ?/rollon\((?P<file>[^()]+)\)"
    r"|\[\[1?t\[(?P<table>[^\[\]]+)\]\]\]"  # Roll20
    r"|dice: ?\[\[(?P<note>[^\[\]|#^]*)#?\^?(?P<block>[^\[\]|]*)[^\[\]]*\]\]"  # Obsidian's Dice Roller
)
_WIKI = re.compile(r"\[\[([^\[\]|#^]*)#?\^?([^\[\]|]*)[^\[\]]*\]\]")
_HEDGED = re.compile(r"(?i)\b(if|unless|when|may|can|or|not|twice|thrice|times|each)\b")


class Link(Record):
    name: str
    id: str = ""
    certain: bool = True  # that it leads to a table; a wiki link may lead to any note
    rolled: bool = True


def orders_a_roll(beside: str) -> bool:
    """Whether the words beside a link are none, or say plainly to roll."""
    return not re.search(r"[^\W_]", beside) or bool(re.search(r"(?i)\broll\b", beside) and not _HEDGED.search(beside))


def linked(text: str) -> tuple[str, list[Link]]:
    """The text as it is to be shown, and its links."""
    links = [
        Link(found["file"] or found["table"] or found["block"] or found["note"], found["block"] or "")
        for found in _ORDERS.finditer(text)
    ]
    if _ORDERS.fullmatch(text):
        return "", links
    text = _ORDERS.sub(lambda found: found["table"] or found["block"] or found["note"] or "", text)
    rolled = orders_a_roll(_WIKI.sub("", text))
    links += [Link(found[1] or found[2], found[2], False, rolled) for found in _WIKI.finditer(text)]
    return re.sub(r"\bdice: ?(?=[0-9]*d[0-9])", "", text), links
