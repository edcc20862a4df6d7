"""Commands that look at the campaign."""

from argparse import ArgumentParser, Namespace

from hullcode.api import viewing
from hullcode.cli.cards import card_lines, headline, trace_lines
from hullcode.cli.command import Output, Run, game_of
from hullcode.cli.terminal import columns, paint


def status_command(parser: ArgumentParser) -> Run:
    parser.add_argument("craft", nargs="?", help="one craft in full; with none, every craft in brief")

    def run(args: Namespace) -> Output:
        if args.craft:
            card = viewing.status(game_of(args), args.craft)
            return Output(card, [headline(card), *card_lines(card, full=True)])
        table = viewing.overview(game_of(args))
        if not table["campaign"]:
            return Output(
                table,
                ["There is no campaign here; `hullcode init` starts one.", f"Samples: {', '.join(table['samples'])}"],
            )
        lines = [f"{paint(table['campaign'], 'bold')}, {table['clock']} {table['now']} ({', '.join(table['rules'])})"]
        for craft in table["crafts"]:
            lines += [headline(craft) + " (parked)" * craft["parked"], *card_lines(craft)]
        return Output(
            table, lines + [f"{paint(each['craft'], 'bold')}: out of play. {each['why']}" for each in table["absent"]]
        )

    return run


def repairs_command(parser: ArgumentParser) -> Run:
    parser.add_argument("craft")

    def run(args: Namespace) -> Output:
        bill = viewing.repairs(game_of(args), args.craft)
        if not bill["jobs"]:
            return Output(bill, [f"{paint(bill['craft'], 'bold')}: nothing to repair"])
        rows = [
            (
                f"{job['number']}.",
                job["job"],
                job["time"] or "?",
                job["difficulty"] or "?",
                _credits(job["credits"]),
                job["note"],
            )
            for job in bill["jobs"]
        ]
        total = f"{bill['time']} and {_credits(bill['credits'])}" + ", plus what is marked ? for you to set" * (
            not bill["complete"]
        )
        return Output(bill, [f"{paint(bill['craft'], 'bold')}: {total}", *columns(rows, right=[0, 4])])

    return run


def _credits(amount: float | None) -> str:
    return "?" if amount is None else f"{amount:,.0f} credits"


def log_command(parser: ArgumentParser) -> Run:
    parser.add_argument("craft", nargs="?", default="", help="only what concerned this craft")
    parser.add_argument("--last", type=int, default=20, metavar="N", help="how many actions (default 20)")
    parser.add_argument("--all", action="store_true", help="every action")
    parser.add_argument("--trace", action="store_true", help="with their rolls and rows")

    def run(args: Namespace) -> Output:
        entries, lines = viewing.log(game_of(args), None if args.all else args.last, args.craft), []
        for entry in entries:
            result = f" -> {entry['result']}" * bool(entry["result"])
            lines.append(
                f"{entry['number']:>3}. {entry['action']}{result}  {paint(f'''(round {entry['round']})''', 'dim')}"
            )
            lines += trace_lines(entry["trace"], indent="     ") if args.trace else []
        return Output(entries, lines or ["Nothing has happened yet."])

    return run
