"""A craft's file and its damage, packed as one piece of JSON to take to another campaign."""

import hashlib
import json
import re
from typing import Any

from hullcode.errors import HullcodeError
from hullcode.exchange.drafts import as_yaml, one_line
from hullcode.records import Record

MARK = "hullcode_craft"


class PackedCraft(Record):
    name: str
    file: str  # the text of its YAML
    damage: dict[str, Any]
    originals: dict[str, str]  # by name, the files of the campaign that it or one whom it carries is `like`


def _checksum(damage: object) -> str:
    """Damage is the save's own shorthand, which nothing checks, so this shows whether it was changed."""
    return hashlib.sha256(json.dumps(damage, sort_keys=True).encode()).hexdigest()[:16]


def renamed(file: str, name: str, copy_of: str = "") -> str:
    """Also without the editor's line, whose path holds only where the file was."""
    file = re.sub(r"\A# yaml-language-server:.*\n|(?mi:^copy.of *:.*\n)", "", file)
    head = {"craft": name, "copy_of": copy_of} if copy_of else {"craft": name}
    return re.sub(r"(?mi)^craft *:.*\n?", lambda _: as_yaml(head, []), file, count=1)


def pack(packed: PackedCraft) -> str:
    content = {MARK: packed.name, "file": renamed(packed.file, packed.name), "damage": packed.damage}
    if packed.originals:
        content["like"] = {name: renamed(file, name) for name, file in packed.originals.items()}
    return json.dumps(content | {"seal": _checksum(packed.damage)}, indent=2) + "\n"


def unpack(content: dict[str, Any]) -> PackedCraft:
    name, file, damage = (content.get(key) for key in (MARK, "file", "damage"))
    whole = isinstance(name, str) and isinstance(file, str) and isinstance(damage, dict)
    originals = content.get("like", {})
    whole = whole and isinstance(originals, dict) and all(isinstance(each, str) for each in originals.values())
    if not whole or content.get("seal") != _checksum(damage):
        raise HullcodeError("this craft was changed after it was exported; export it again")
    files = {one_line(name): _encodable(file) for name, file in originals.items()}
    return PackedCraft(one_line(content[MARK]), _encodable(content["file"]), content["damage"], files)


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
