"""`check`: schema, meaning and examples, with every problem in one report."""

import os
from collections.abc import Sequence
from typing import TypedDict

from hullcode.campaign.game import Game, campaign_file
from hullcode.campaign.stage import Stage
from hullcode.errors import HullcodeError, Place, Problem, noting
from hullcode.play.card import card
from hullcode.play.coverage import unreached
from hullcode.play.craft import Craft
from hullcode.play.examples import play_example
from hullcode.play.script import read_cue
from hullcode.rules.files import yaml_files
from hullcode.rules.library import Library
from hullcode.rules.model import Document, Example, Rules
from hullcode.words import slug

SAMPLE = "Wayward Star"


class Finding(TypedDict):
    message: str
    file: str
    line: int
    column: int


class Report(TypedDict):
    ok: bool
    files: int
    examples: int
    problems: list[Finding]
    unreached: list[Finding]  # only with coverage


def as_findings(problems: Sequence[Problem]) -> list[Finding]:
    ordered = sorted(set(problems), key=lambda problem: (problem.at, problem.message))
    return [Finding(message=message, file=file, line=line, column=column) for message, (file, line, column) in ordered]


def check(
    game: Game, paths: Sequence[str] = (), coverage: bool = False, drafts: dict[str, bytes] | None = None
) -> Report:
    """Check files and folders; with none, the campaign; outside one, the shipped tables.

    `drafts` maps paths to content that stands in for what is on disk.
    """
    roots = [os.path.realpath(path) for path in paths] or [game.folder or Library().tables]
    files = list(dict.fromkeys(f for root in roots for f in (yaml_files(root) if os.path.isdir(root) else [root])))
    files += [path for path in drafts or () if path not in files]
    if not game.folder and campaign_file(roots[0]):
        game = Game(roots[0], game.rules, game.options)
    run = _Check(Library(game.folder, [path for path in files if os.path.isfile(path)], drafts))
    if not files:
        run.problems.append(Problem("there is no YAML file here", (roots[0], 0, 0)))
    documents = [document for path in files if (document := run.read(path))]
    with noting(run.problems), game.stage(library=run.library) as stage:
        for document in documents:
            with noting(run.problems, document.at):
                run.check(document, stage)
    missed = unreached(run.linked.values(), set(files), run.reached) if coverage and not run.problems else []
    problems = as_findings(run.problems)
    return Report(
        ok=not problems and not missed,
        files=len(files),
        examples=run.examples,
        problems=problems,
        unreached=as_findings(missed),
    )


class _Check:
    def __init__(self, library: Library) -> None:
        self.library, self.examples = library, 0
        self.problems: list[Problem] = []
        self.reached: set[Place] = set()
        self.linked: dict[int, Rules] = {}

    def read(self, path: str) -> Document | None:
        with noting(self.problems):
            document, problems = self.library.files.parse(path)
            self.problems += problems
            return document
        return None

    def link(self, names: Sequence[str], craft: Document | None = None) -> None:
        rules, advice = self.library.link(names, craft)
        self.linked[id(rules.charts)] = rules
        self.problems += advice

    def rules_of(self, document: Document, stage: Stage) -> Sequence[str]:
        """The rules that a file belongs to, or would be played under."""
        path = document.at[0]
        if document.kind == "variant":
            listed = slug(document.name) in {slug(each.name) for each in self.library.stack(stage.names)}
            return stage.names if listed else [path] if document.header.get("extends") else [*stage.names[:1], path]
        homes = [e.path for e in (*self.library.shipped, *self.library.own) if e.kind == "ruleset"]
        for home in homes:
            if path == home or (
                path.startswith(os.path.dirname(home) + os.sep) and os.path.dirname(home) != self.library.folder
            ):
                return [home]
        made_for = [line.text for line in document.header.get("made_for", ())]
        return made_for[:1] if made_for and path.startswith(self.library.tables) else stage.names

    def check(self, document: Document, stage: Stage) -> None:
        names = self.rules_of(document, stage)
        with noting(self.problems, document.at):
            self.link(names, document if document.kind == "craft" else None)
        if document.kind == "craft":
            card(Craft(self.library.blueprint(document, names)))
        for text, at in document.header.get("play", ()):
            with noting(self.problems, at):
                read_cue(text)
        for example in document.examples:
            with noting(self.problems, example.at):
                self.play(example, example.rules or names, document, stage)

    def play(self, example: Example, names: Sequence[str], home: Document, stage: Stage) -> None:
        self.examples += 1
        if not any(read_cue(line.text).verb in ("expect", "says", "refused") for line in example.play):
            raise HullcodeError("this example checks nothing; add a line such as `expect status is light`")
        crafts = []
        for craft in example.crafts:
            document = (
                home
                if craft == "" and home.kind == "craft"
                else craft
                if isinstance(craft, Document)
                else stage.document(craft or SAMPLE)
            )
            self.link(names, document)
            crafts.append(Craft(self.library.blueprint(document, names, example.options)))
        self.problems += play_example(example, crafts, self.reached)
