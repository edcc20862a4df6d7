"""The edit command."""

from argparse import ArgumentParser, Namespace

from hullcode.api.editing import edit
from hullcode.cli.command import Output, Run, game_of
from hullcode.cli.terminal import paint, short


def edit_command(parser: ArgumentParser) -> Run:
    parser.add_argument("chart", help="a chart's name; `hullcode show` lists them")
    parser.add_argument("--craft", default="", metavar="NAME", help="for this craft alone, in its own file")
    parser.add_argument("--variant", default="", metavar="NAME", help="for every craft, in a new or existing variant")
    parser.epilog = "With neither --craft nor --variant, the chart changes for the whole campaign."

    def run(args: Namespace) -> Output:
        overlay = edit(game_of(args), args.chart, args.craft, args.variant)
        place = paint(f"{short(overlay['path'])}, line {overlay['line']}", "bold")
        if overlay["added"]:
            lines = [
                f"The rows of {overlay['chart']} are now in {place}.",
                "Next: take the # off the lines of a row, change it, and run `hullcode check`.",
            ]
        else:
            lines = [f"{overlay['chart']} is already in {place}. Change or add rows there."]
        if overlay["listing"]:
            lines += [f"To play with it, make campaign.yaml say `rules: [{', '.join(overlay['listing'])}]`."]
        return Output(overlay, lines)

    return run
