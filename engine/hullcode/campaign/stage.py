"""Who is in the fight. Stats come from a craft's file, and damage from the save."""

import os
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from hullcode.campaign import damage
from hullcode.campaign.store import Save
from hullcode.errors import HullcodeError, unknown
from hullcode.play.craft import Craft
from hullcode.rules.files import Entry, is_yaml
from hullcode.rules.library import Library
from hullcode.rules.model import Blueprint, Document, Rules
from hullcode.words import pick, slug


class Berth(NamedTuple):
    """What the save knows of one craft."""

    name: str
    source: str  # the name in the file that it is built from
    state: dict[str, Any] = {}
    parked: bool = False
    removed: bool = False  # a craft with a file of its own, which would otherwise always be there


def key_of(name: str) -> str:
    return f"craft {slug(name)}"


class Stage:
    """The campaign as one action sees it. Changes gather in `things` until they are saved."""

    def __init__(
        self, library: Library, save: Save, name: str, names: Sequence[str], options: dict[str, str], ask: bool
    ):
        self.library, self.save, self.name, self.names, self.options, self.ask = (
            library,
            save,
            name,
            names,
            options,
            ask,
        )
        self.things: dict[str, Any] = {**save.crafts(), "round": save.get("round")}
        self.loaded: dict[str, Craft] = {}
        self.blueprints: dict[str, Blueprint] = {}
        self.visitors: list[Craft] = []  # from files outside the campaign, so never saved

    @cached_property
    def rules(self) -> Rules:
        return self.library.rules(self.names).choosing(self.options)

    @property
    def round(self) -> int:
        return int(self.things.get("round") or 1)

    @cached_property
    def files(self) -> dict[str, Entry]:
        """The campaign's craft files and the shipped samples."""
        return self.library.named("craft")

    def berths(self) -> dict[str, Berth]:
        """Every craft in the campaign, by name."""
        own = {key_of(e.name): Berth(e.name, e.name) for e in self.library.own if e.kind == "craft" and self.files}
        saved = {key: Berth(**kept) for key, kept in self.things.items() if kept and key.startswith("craft ")}
        return {berth.name: berth for berth in (own | saved).values() if not berth.removed}

    def berth(self, typed: str) -> Berth:
        """A craft in the campaign by any unique part of its name or, failing that, a sample."""
        berths = self.berths()
        if is_yaml(typed):
            typed = self.document(typed).name
        everyone = {entry.name: Berth(entry.name, entry.name) for entry in self.files.values()}
        gone = [name for name in everyone if name not in berths and self.things.get(key_of(name))]
        everyone = {name: berth for name, berth in everyone.items() if name not in gone} | berths
        exact = [berth for name, berth in everyone.items() if slug(name) == slug(typed)]
        if exact or any(slug(typed) in slug(name) for name in berths):
            return exact[-1] if exact else berths[pick("craft", typed, berths)]
        if removed := [name for name in gone if slug(typed) in slug(name)]:
            raise HullcodeError(f"{removed[0]} was removed or renamed; `hullcode add` brings in a new one")
        if unread := [entry for entry in self.library.own if not entry.kind]:  # it may be the one that is meant
            self.library.files.document(unread[0].path)
        return everyone[pick("craft", typed, everyone)]

    def document(self, typed: str) -> Document:
        """A craft's file, by path or by the name in it."""
        if is_yaml(typed):
            document = self.library.files.document(os.path.realpath(typed))
            if document.kind != "craft":
                raise HullcodeError(f"this is a {document.kind}, not a craft", document.at)
            return document
        return self.library.files.document(
            self.files[slug(pick("craft", typed, (e.name for e in self.files.values())))].path
        )

    def blueprint(self, document: Document) -> Blueprint:
        if (key := repr(document.at)) not in self.blueprints:
            self.blueprints[key] = self.library.blueprint(document, self.names, self.options)
        return self.blueprints[key]

    def craft(self, typed: str) -> Craft:
        if is_yaml(typed):
            document = self.document(typed)
            if (own := self.files.get(slug(document.name))) is None or own.path != document.at[0]:
                self.visitors.append(Craft(self.blueprint(document)))
                return self.visitors[-1]
        return self.load(self.berth(typed))

    def load(self, berth: Berth) -> Craft:
        if berth.name not in self.loaded:
            if slug(berth.source) not in self.files:
                lost = unknown("craft file", berth.source, (entry.name for entry in self.files.values()))
                raise HullcodeError(f"{berth.name} keeps its damage, but there is {lost}")
            document = self.library.files.document(self.files[slug(berth.source)].path)
            craft = Craft(self.blueprint(document), berth.name)
            damage.restore(craft, berth.state)
            self.loaded[berth.name] = craft
        return self.loaded[berth.name]

    def put(self, berth: Berth) -> None:
        self.things[key_of(berth.name)] = berth._asdict()

    def settle(self) -> None:
        """Take down the state of every craft that was touched. A sample that was touched joins the campaign."""
        for name, craft in self.loaded.items():
            kept = self.things.get(key_of(name))
            self.put((Berth(**kept) if kept else Berth(name, name))._replace(state=damage.written(craft)))
        self.loaded.clear()
