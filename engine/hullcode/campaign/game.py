"""Where play happens: a campaign's folder, or nowhere in particular."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from hullcode.campaign.stage import Stage
from hullcode.campaign.store import Store
from hullcode.errors import HullcodeError, Problem, noting, pin, refuse
from hullcode.rules.library import Library
from hullcode.rules.model import Line
from hullcode.rules.settings import READERS

CAMPAIGN_FILES = ("campaign.yaml", "campaign.yml")


def campaign_file(start: str) -> str | None:
    """In the nearest folder upward that has one."""
    folder = os.path.realpath(start)
    while True:
        for name in CAMPAIGN_FILES:
            if os.path.isfile(path := os.path.join(folder, name)):
                return path
        if folder == (folder := os.path.dirname(folder)):
            return None


class Game:
    """The campaign at or above `folder`. With none, play lasts only as long as this object.

    `rules` replaces the campaign's list of a rule set and variants; `options` changes single options.
    Files are looked at anew on every call, so an edit is never missed.
    """

    def __init__(
        self,
        folder: str | os.PathLike[str] | None = ".",
        rules: Sequence[str] = (),
        options: dict[str, str] | None = None,
    ):
        self.file = None if folder is None else campaign_file(os.fspath(folder))
        self.folder = os.path.dirname(self.file) if self.file else None
        self.rules, self.options = tuple([rules] if isinstance(rules, str) else rules), dict(options or {})
        self.store = Store(self.folder)

    @contextmanager
    def stage(self, writing: bool = False, library: Library | None = None) -> Iterator[Stage]:
        library = library or Library(self.folder)
        name, rules, options, ask = "", self.rules, self.options, False
        if self.file:
            campaign = library.files.document(self.file)
            if campaign.kind != "campaign":
                raise HullcodeError("this file should start with `campaign: NAME`", campaign.at)
            listed = [
                Line(name.strip(), at) for text, at in campaign.header.get("rules", ()) for name in text.split(",")
            ]
            name, rules = campaign.name, rules or self._checked(library, listed)
            for text, at in campaign.header.get("ask", ()):
                try:
                    ask = READERS["yes/no"](text)
                except HullcodeError as error:
                    raise pin(error, at) from None
            if campaign.layer.options and not self.rules:
                problems = list[Problem]()
                chosen = {key: option.typed or "" for key, option in campaign.layer.options.items()}
                for key, text in chosen.items():
                    with noting(problems, campaign.layer.options[key].at):
                        library.rules(rules).choosing({key: text})
                refuse(problems)
                options = chosen | options
        with self.store.open(writing) as save:
            yield Stage(library, save, name, rules, options, ask)

    @staticmethod
    def _checked(library: Library, listed: list[Line]) -> tuple[str, ...]:
        for name, at in listed:
            library.locate(name, at)
        return tuple(name for name, _ in listed)
