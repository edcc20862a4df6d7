"""Starting a campaign."""

import json
import os
from pathlib import Path
from typing import TypedDict

from hullcode import data
from hullcode.campaign.game import CAMPAIGN_FILES
from hullcode.errors import HullcodeError

SCHEMAS = ".hullcode/schemas"
SAMPLE = "wayward-star.yaml"


class Started(TypedDict):
    folder: str
    files: list[str]


def init(folder: str | os.PathLike[str] = ".") -> Started:
    """Make a campaign folder. A file that is already there is left alone."""
    home, starter = Path(folder).resolve(), Path(data.PACKAGE, "campaign", "starter")
    if any((home / name).exists() for name in CAMPAIGN_FILES):
        raise HullcodeError("this is already a campaign", (str(home), 0, 0))
    sources = {path.relative_to(starter).as_posix(): path for path in sorted(starter.rglob("*.yaml"))}
    sources[f"craft/{SAMPLE}"] = Path(data.root("tables"), "craft", SAMPLE)
    # The first line serves every yaml-language-server editor; the settings cover new files in VS Code.
    files = {
        name: f"# yaml-language-server: $schema={'../' * name.count('/') or './'}{SCHEMAS}/hullcode.json\n"
        + path.read_text(encoding="utf-8")
        for name, path in sources.items()
    }
    files[".vscode/settings.json"] = json.dumps(
        {"yaml.schemas": {f"./{SCHEMAS}/hullcode.json": ["*.yaml", "*.yml"]}}, indent=2
    )
    files[".vscode/extensions.json"] = json.dumps({"recommendations": ["redhat.vscode-yaml"]}, indent=2)
    files |= {
        f"{SCHEMAS}/{path.name}": path.read_text(encoding="utf-8") for path in Path(data.root("schemas")).glob("*.json")
    }
    new = [name for name in files if not (home / name).exists()]
    for name in sorted(new, key=lambda name: name in CAMPAIGN_FILES):  # last, so that a failed start can be tried again
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(files[name], encoding="utf-8")
    return Started(folder=str(home), files=new)
