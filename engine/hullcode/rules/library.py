"""Rules and craft, ready to play. They are linked only when a file that they are made from has changed."""

from collections.abc import Sequence
from functools import cached_property

from hullcode.cache import digest, remember
from hullcode.errors import Problem, refuse
from hullcode.rules.blueprints import read_blueprint, type_name
from hullcode.rules.elsewhere import Elsewhere
from hullcode.rules.model import BASE, Blueprint, Document, Layer, Linked, Rules
from hullcode.rules.shelf import DEFAULT_RULES as DEFAULT_RULES
from hullcode.rules.shelf import Shelf


class Library(Shelf):
    def __init__(self, folder: str | None = None, extra: Sequence[str] = (), drafts: dict[str, bytes] | None = None):
        super().__init__(folder, extra, drafts)
        self.linked: dict[tuple[str, ...], Linked] = {}

    @cached_property
    def elsewhere(self) -> Elsewhere:
        return Elsewhere(self)

    def charts_elsewhere(self) -> set[str]:
        """The name of every chart that any rule set or variant has."""
        declared = (self.elsewhere.declared(entry.path) for entry in self.playable.values())
        return {name for names in declared for what, _, name in names if what == "chart"}

    def rules(self, names: Sequence[str], craft: Document | None = None) -> Rules:
        """The named rule set and variants, with a craft's own overlay on top. Refused if they have mistakes."""
        linked = self.link(names, craft)
        refuse(linked.problems)
        assert linked.rules
        return linked.rules

    def blueprint(self, craft: Document, names: Sequence[str], options: dict[str, str] | None = None) -> Blueprint:
        type_name(craft)
        return read_blueprint(craft, self.rules(names, craft).choosing(options or {}), self.elsewhere.has)

    def link(self, names: Sequence[str], craft: Document | None = None) -> Linked:
        craft = craft if craft and craft.layer != Layer() else None
        key = (*names, repr(craft.at) if craft else "")
        if key not in self.linked:
            stack = self.stack(names)
            listed = [document.at[0] for document in stack]
            paths = [BASE, *listed, *self.sources(stack[0]), *self.house, *([craft.at[0]] if craft else [])]
            made_from = digest([self.files.digest(paths), repr((len(paths) - len(self.house), key[-1])).encode()])
            name = f"rules {listed} {self.folder if self.house else ''} {key[-1]}"
            self.linked[key] = self._matched(remember(name, made_from, lambda: self._link(stack, craft)))
        return self.linked[key]

    def _link(self, stack: list[Document], craft: Document | None) -> Linked:
        from hullcode.rules.assemble import assemble  # slow to import, and seldom needed

        problems = [problem for document in stack for problem in self.files.parse(document.at[0])[1]]

        def read(paths: list[str]) -> list[Document]:
            parsed = [self.files.parse(path) for path in paths]
            problems.extend(problem for _, found in parsed for problem in found)
            return [document for document, _ in parsed if document]

        members = self.members(stack[0])
        house = sorted(set(self.house) - set(members))
        return assemble(self.files.document(BASE), stack, read(members), read(house), craft, problems)

    def _matched(self, linked: Linked) -> Linked:
        """Rows for another rule set's chart do not stop play under this one."""
        problems, advice = list(linked.problems), list(linked.advice)
        for name, problem in linked.unmatched:
            if linked.rules and name in self.charts_elsewhere():
                idle = f"{linked.rules.names[0]} has no chart named {name}, so these rows change nothing"
                fix = "put them in a variant, or say in a craft's file what it is `made_for`"
                advice.append(Problem(f"{idle}; {fix}", problem.at))
            else:
                problems.append(problem)
        return linked._replace(problems=problems, advice=advice, unmatched=[])
