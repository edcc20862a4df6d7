"""Damage and repair charts for tabletop games, played from YAML files. docs/api.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hullcode.api.public import *  # noqa: F403
else:

    def __getattr__(name: str) -> Any:
        """Loaded on first use, so that the command line starts with only what it needs."""
        if name in ("api", "data", "errors", "limits", "words") or (name.startswith("__") and name != "__all__"):
            raise AttributeError(name)
        return getattr(import_module("hullcode.api.public"), name)
