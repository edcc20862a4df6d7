"""Commands for charts and dice on their own."""

from argparse import ArgumentParser, Namespace

from hullcode.api import charts
from hullcode.cli.asking import dice_options, given_of, with_the_gm
from hullcode.cli.cards import trace_lines
from hullcode.cli.command import Output, Run, game_of
from hullcode.cli.terminal import columns, paint, short
from hullcode.words import spoken


def _craft_option(parser: ArgumentParser) -> None:
    parser.add_argument("--craft", default="", help="as this craft has it, with its own rows")


def _place(row: charts.RowView) -> str:
    return paint(f"({short(row['file'])}:{row['line']})", "dim")


def show_command(parser: ArgumentParser) -> Run:
    parser.add_argument("chart", nargs="?", help="a chart's name or file; with none, list them")
    _craft_option(parser)

    def run(args: Namespace) -> Output:
        if not args.chart:
            found = charts.charts(game_of(args), args.craft)
            return Output(found, columns([(chart["chart"], chart["roll"], chart["title"]) for chart in found], ""))
        chart = charts.show(game_of(args), args.chart, args.craft)
        rows = [
            (
                row["key"],
                "" if row["chance"] is None else f"{row['chance']:.1%}",
                row["text"],
                *(row["cells"].get(name, "") for name in chart["columns"]),
                _place(row) if row["overlaid"] else "",
            )
            for row in chart["rows"]
        ]
        heads = [("", "", "", *(paint(spoken(name), "dim") for name in chart["columns"]), "")] * bool(chart["columns"])
        title = paint(chart["title"] or chart["chart"], "bold") + f", {chart['roll']}" * bool(chart["roll"])
        return Output(
            chart, [f"{title}  {paint('(' + short(chart['file']) + ')', 'dim')}", *columns(heads + rows, right=[1])]
        )

    return run


def look_command(parser: ArgumentParser) -> Run:
    parser.add_argument("chart", help="a chart's name or file")
    parser.add_argument("value", nargs="+", help="a number, a die code or a word")
    _craft_option(parser)

    def run(args: Namespace) -> Output:
        row = charts.look(game_of(args), args.chart, " ".join(args.value), args.craft)
        said = "; ".join(
            filter(None, [row["text"], ", ".join(f"{spoken(k)} {text}" for k, text in row["cells"].items())])
        )
        return Output(row, [f"{row['key']}: {paint(said, 'bold')}  {_place(row)}"])

    return run


def roll_command(parser: ArgumentParser) -> Run:
    parser.add_argument(
        "what", nargs="+", metavar="CHART|FILE|DICE", help="5D+2 has a wild die; 2d6 and d100 are plain"
    )
    parser.add_argument(
        "--as", dest="style", metavar="WAY", help="roll dice in one of the rule set's ways, such as damage"
    )
    parser.add_argument("--plain", dest="style", action="store_const", const="", help="no wild die")
    _craft_option(parser)
    dice_options(parser)

    def run(args: Namespace) -> Output:
        game, what = game_of(args), " ".join(args.what)
        rolled = with_the_gm(lambda given: charts.roll(game, what, given, args.craft, args.style), given_of(args))
        return Output(
            rolled, [paint(rolled["text"] or str(rolled["total"]), "bold"), *trace_lines(rolled["trace"], args.trace)]
        )

    return run
