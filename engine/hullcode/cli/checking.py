"""The check command."""

import json
import sys
from argparse import ArgumentParser, Namespace

from hullcode.api.checking import Report, check
from hullcode.cli.command import Output, Run, game_of
from hullcode.cli.terminal import paint, problems, write
from hullcode.errors import Problem
from hullcode.rules.files import is_yaml


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _output(report: Report) -> Output:
    found = [
        Problem(f["message"], (f["file"], f["line"], f["column"])) for f in report["problems"] + report["unreached"]
    ]
    checked = f"{_count(report['files'], 'file')} and {_count(report['examples'], 'example')}"
    if report["ok"]:
        return Output(report, [f"{paint('All is well', 'green')} in {checked}."])
    what = _count(len(found), "problem" if report["problems"] else "unreached place")
    return Output(report, [], [*problems(found), f"{paint(what, 'red')} in {checked}."])


def check_command(parser: ArgumentParser) -> Run:
    parser.add_argument("paths", nargs="*", metavar="PATH", help="files or folders; with none, the campaign")
    parser.add_argument("--coverage", action="store_true", help="also list rows and branches that no example reaches")
    parser.add_argument("--watch", action="store_true", help="check again on each save, until Ctrl-C")

    def run(args: Namespace) -> Output:
        game = game_of(args)
        paths = args.paths or ([] if game.folder or not args.watch else ["."])
        output = _output(check(game, paths, args.coverage))
        if args.watch:
            from watchfiles import watch

            saves = watch(
                *paths, *filter(None, [game.folder]), watch_filter=lambda _, path: is_yaml(path), raise_interrupt=False
            )
            while True:
                write([json.dumps(output.data)] if args.json else [*output.lines, *output.complaints, ""], sys.stdout)
                if next(saves, None) is None:
                    return Output(output.data, [])
                output = _output(check(game, paths, args.coverage))
        return output

    return run
