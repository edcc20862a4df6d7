"""Everything that can be played here: the shipped tables, and a campaign's own files."""

import os
from collections.abc import Sequence
from functools import cached_property

from hullcode import data
from hullcode.errors import NOWHERE, HullcodeError, Place, Problem, unknown
from hullcode.rules.blueprints import keys_of, read_blueprint, type_name
from hullcode.rules.cache import digest, remember
from hullcode.rules.files import Entry, Files, is_yaml, yaml_files
from hullcode.rules.model import BASE, Blueprint, CraftType, Document, Layer, Rules, System
from hullcode.words import dashed, slug

DEFAULT_RULES = "rancor-pit"
EXAMPLES = "examples"  # a shipped rule set's folder of examples, which play never reads
_PIECES = ("chart", "system", "craft_type", "")  # files that apply without being listed; "" is too broken to tell


class Library:
    """A view of the files at one moment. Make a new one to see later edits."""

    def __init__(self, folder: str | None = None, extra: Sequence[str] = (), drafts: dict[str, bytes] | None = None):
        self.folder, self.tables, self.files = folder, data.root("tables"), Files(drafts)
        self.extra = [*map(os.path.realpath, extra), *(drafts or ())]  # files treated as the campaign's own
        self.linked: dict[tuple[str, ...], tuple[Rules, list[Problem]]] = {}

    @cached_property
    def own(self) -> list[Entry]:
        paths = list(yaml_files(self.folder)) if self.folder else []
        for path in filter(os.path.islink, paths):
            if not os.path.realpath(path).startswith(os.path.realpath(self.folder or "") + os.sep):
                raise HullcodeError("this is a link to a file outside the campaign; copy the file in", (path, 0, 0))
        paths = [path for path in dict.fromkeys(paths + self.extra) if not path.startswith(self.tables + os.sep)]
        return self.files.entries(f"{self.folder} {len(self.extra)}", paths) if paths else []

    @cached_property
    def shipped(self) -> list[Entry]:
        paths = [path for name in ("craft", "variants") for path in yaml_files(os.path.join(self.tables, name))]
        sets = [(name, os.path.join(self.tables, name, "ruleset.yaml")) for name in sorted(os.listdir(self.tables))]
        rulesets = [Entry("ruleset", name, path, False) for name, path in sets if os.path.isfile(path)]
        return rulesets + self.files.entries("shipped", paths)

    def named(self, *kinds: str) -> dict[str, Entry]:
        """By slug. The campaign's own files win over shipped ones, and may not share a name among themselves."""
        own: dict[str, Entry] = {}
        for entry in self.own:
            if entry.kind in kinds and (other := own.setdefault(slug(entry.name), entry)) is not entry:
                raise HullcodeError(f"{other.path} is also named {entry.name}; rename one of them", (entry.path, 1, 1))
        return {slug(entry.name): entry for entry in self.shipped if entry.kind in kinds} | own

    def stack(self, names: Sequence[str], at: Place = NOWHERE) -> list[Document]:
        """A rule set and its variants in order, from names or paths. What a variant extends comes before it."""
        stack: list[Document] = []

        def add(name: str, at: Place, inside: tuple[str, ...]) -> None:
            document = self.files.document(self.locate(name, at))
            if document.kind not in ("ruleset", "variant"):
                raise HullcodeError(f"{name} is a {document.kind}, not a rule set or a variant", at)
            if document.at[0] in inside:
                raise HullcodeError(f"{document.name} ends up extending itself", at)
            for text, place in document.header.get("extends", ()):
                add(text, place, (*inside, document.at[0]))
            if document.kind == "ruleset" and stack and stack[0].kind == "ruleset" and stack[0].at != document.at:
                if not inside or dashed(document.name) not in self.fits(inside[-1], stack[0]):
                    raise HullcodeError(f"{stack[0].name} and {document.name} are different rule sets; use one", at)
            elif all(document.at != other.at for other in stack):
                stack.insert(0 if document.kind == "ruleset" else len(stack), document)

        for name in names:
            add(name, at, ())
        if not stack or stack[0].kind != "ruleset":
            add(DEFAULT_RULES, at, ())
        return stack

    def fits(self, variant: str, ruleset: Document) -> list[str]:
        """The rule sets that a variant extends, if the one in play is among them: any one of them will do."""
        extends = [dashed(line.text) for line in self.files.document(variant).header.get("extends", ())]
        return extends if dashed(ruleset.name) in extends else []

    def locate(self, name: str, at: Place) -> str:
        """Only the command line may give a path: a file can name rules, but not point outside its campaign."""
        known = self.named("ruleset", "variant")
        if at == NOWHERE and is_yaml(name):
            return os.path.realpath(name)
        if slug(name) in known:
            return known[slug(name)].path
        if at == NOWHERE and os.path.isfile(inside := os.path.join(name, "ruleset.yaml")):
            return os.path.realpath(inside)
        raise HullcodeError(unknown("rule set or variant", name, (entry.name for entry in known.values())), at)

    def folder_of(self, ruleset: Document) -> list[str]:
        """The files of a rule set: those in its folder, unless that is the campaign's."""
        folder = os.path.dirname(ruleset.at[0])
        return [] if folder == self.folder else list(yaml_files(folder, EXAMPLES))

    def lenders(self, ruleset: Document) -> dict[str, list[str]]:
        names = {line.text.partition("/")[0]: line.at for line in ruleset.header.get("borrows", ())}
        return {name: self.folder_of(self.files.document(self.locate(name, at))) for name, at in names.items()}

    def members(self, ruleset: Document) -> list[str]:
        """A rule set's own files, after those that it borrows from others."""
        paths, lenders = [], self.lenders(ruleset)
        for text, at in ruleset.header.get("borrows", ()):
            lender, _, name = text.partition("/")
            entries = [entry for entry in map(self.files.entry, lenders[lender]) if entry.kind in _PIECES]
            found = [entry.path for entry in entries if slug(entry.name) == slug(name)]
            if not found:
                raise HullcodeError(
                    unknown(f"chart, system or craft type in {lender}", name, (e.name for e in entries)), at
                )
            paths += found
        return paths + [path for path in self.folder_of(ruleset) if self.files.entry(path).kind in _PIECES]

    @cached_property
    def house(self) -> list[str]:
        """The campaign's loose charts, systems and craft types."""
        sets = [os.path.dirname(entry.path) for entry in self.own if entry.kind == "ruleset"]
        apart = tuple(folder + os.sep for folder in sets if folder != self.folder)
        return [entry.path for entry in self.own if entry.kind in _PIECES and not entry.path.startswith(apart)]

    def link(self, names: Sequence[str], craft: Document | None = None) -> tuple[Rules, list[Problem]]:
        """Rules that passed their checks, with the advice that `check` has about them."""
        craft = craft if craft and craft.layer != Layer() else None
        key = (*names, repr(craft.at) if craft else "")
        if key not in self.linked:
            stack = self.stack(names)
            lent = [path for paths in self.lenders(stack[0]).values() for path in paths]
            listed = [document.at[0] for document in stack]
            paths = [BASE, *listed, *self.folder_of(stack[0]), *lent, *self.house, *([craft.at[0]] if craft else [])]
            made_from = digest([self.files.digest(paths), key[-1].encode(errors="replace")])
            name = f"rules {listed} {self.folder if self.house else ''} {key[-1]}"
            self.linked[key] = remember(name, made_from, lambda: self._link(stack, craft))
        return self.linked[key]

    def _link(self, stack: list[Document], craft: Document | None) -> tuple[Rules, list[Problem]]:
        from hullcode.rules.assemble import assemble

        problems: list[Problem] = []

        def read(paths: list[str]) -> list[Document]:
            parsed = [self.files.parse(path) for path in paths]
            problems.extend(problem for _, found in parsed for problem in found)
            return [document for document, _ in parsed if document]

        base, members, house = self.files.document(BASE), read(self.members(stack[0])), read(self.house)
        return assemble(base, stack, members, house, craft, problems, self.charts_elsewhere)

    def rules(self, names: Sequence[str]) -> Rules:
        return self.link(names)[0]

    def blueprint(self, craft: Document, names: Sequence[str], options: dict[str, str] | None = None) -> Blueprint:
        type_name(craft)
        rules = self.link(names, craft)[0].choosing(options or {})
        return read_blueprint(craft, rules, lambda: self.elsewhere[0])

    def charts_elsewhere(self) -> set[str]:
        return self.elsewhere[1]

    @cached_property
    def elsewhere(self) -> tuple[set[str], set[str]]:
        """The stats and the charts that any rule set or variant has."""
        entries = self.named("ruleset", "variant").values()
        folders = [os.path.dirname(entry.path) for entry in entries if entry.kind == "ruleset"]
        paths = [entry.path for entry in entries] + [
            path for folder in folders for path in yaml_files(folder, EXAMPLES)
        ]

        def gather() -> tuple[set[str], set[str]]:
            layers = [
                document.layer for document, _ in map(self.files.parse, paths) if document and document.kind != "craft"
            ]
            systems = [system for layer in layers for system in layer.systems.values()]
            owners: list[System | CraftType] = [
                *systems,
                *(kind for layer in layers for kind in (*layer.craft_types.values(), layer.changes) if kind),
            ]
            stats = {key for owner in owners for key in keys_of(owner.traits.stats)}
            return stats | {system.listed for system in systems}, {name for layer in layers for name in layer.charts}

        return remember(f"elsewhere {self.folder}", self.files.digest(paths), gather)
