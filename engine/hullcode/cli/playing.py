"""Commands that change the campaign."""

from argparse import ArgumentParser, Namespace

from hullcode.api import playing, viewing
from hullcode.api.playing import Played
from hullcode.campaign.orders import Order
from hullcode.cli.asking import dice_options, given_of, with_the_gm
from hullcode.cli.cards import card_lines, headline, trace_lines
from hullcode.cli.command import Output, Run, game_of
from hullcode.cli.terminal import columns, paint
from hullcode.errors import HullcodeError, UsageError, unknown
from hullcode.play.script import rounds_in
from hullcode.words import dashed

CRAFT = "a name or part of one, a sample, or a file's path"
UNSAVED = paint("Nothing was saved: this is not a craft in a campaign. `hullcode init` starts one.", "dim")


def _act(args: Namespace, order: Order) -> Output:
    game = game_of(args)
    hit = playing.as_hit(with_the_gm(lambda given: playing.play(game, order, given, args.words), given_of(args)))
    lines = [headline(hit), *trace_lines(hit["trace"], args.trace), *card_lines(hit)]
    return Output(hit, lines + [UNSAVED] * (not hit["saved"]))


def _report(played: Played, title: str, trace: bool = False, full: bool = False) -> Output:
    lines = [paint(title, "bold")]
    by_craft = played["action"].startswith("next")
    lines += trace_lines(played["trace"], full) if trace and not by_craft else []
    for card in played["crafts"]:
        own = [step for step in played["trace"] if trace and by_craft and step["craft"] == card["craft"]]
        lines += [headline(card), *trace_lines(own, full), *card_lines(card)]
    return Output(played, lines + [UNSAVED] * (not played["saved"]))


def _acting(parser: ArgumentParser) -> None:
    parser.add_argument("craft", help=CRAFT)
    parser.set_defaults(words=[])
    dice_options(parser)


def hit_command(parser: ArgumentParser) -> Run:
    _acting(parser)
    parser.usage = "hullcode hit CRAFT [DAMAGE] [--ion] [--arc ARC] [--scale SCALE] [--from CRAFT] [options]"
    parser.epilog = "The rules declare a hit's inputs; `hullcode do CRAFT hit --inputs` describes them."
    return lambda args: _act(args, Order("do", args.craft, "hit"))


def do_command(parser: ArgumentParser) -> Run:
    _acting(parser)
    parser.add_argument("--inputs", action="store_true", help="describe the action's inputs instead of doing it")
    parser.usage = "hullcode do CRAFT [ACTION [VALUE ...] [--INPUT VALUE ...]] [options]"

    def run(args: Namespace) -> Output:
        name = args.words.pop(0) if args.words else ""
        if name and not args.inputs:
            return _act(args, Order("do", args.craft, name))
        actions = {action["action"]: action for action in viewing.actions(game_of(args), args.craft)}
        if not name:
            rows = [(paint(name, "bold"), action["help"]) for name, action in actions.items()]
            return Output(
                list(actions.values()), [*columns(rows, ""), "Add --inputs after an action to see what it takes."]
            )
        if dashed(name) not in actions:
            raise HullcodeError(unknown("action", name, actions))
        action = actions[dashed(name)]
        return Output(
            action,
            [f"{paint(action['action'], 'bold')}: {action['help']}", *columns(list(map(_input, action["inputs"])))],
        )

    return run


def _input(each: viewing.Input) -> tuple[str, str]:
    choices = ", ".join(each["choices"][:8]) + ", ..." * (len(each["choices"]) > 8)
    notes = [choices, "needed" * each["needed"], f"default {each['default']}" * (each["default"] not in ("", "no"))]
    said = "; ".join(filter(None, notes))
    return f"--{each['name']}" + f" {each['type'].upper()}" * (each["type"] != "yes/no"), each[
        "help"
    ] + f" ({said})" * bool(said)


def rule_command(parser: ArgumentParser) -> Run:
    _acting(parser)
    parser.usage = "hullcode rule CRAFT EFFECT [options]"
    parser.epilog = 'For example: "suffer heavy", "damage drive", "repair drive", or "clear" for all damage.'

    def run(args: Namespace) -> Output:
        effect, args.words = " ".join(args.words), []
        if not effect.strip():
            raise UsageError(f"rule needs an effect. {parser.epilog}")
        return _act(args, Order("rule", args.craft, effect))

    return run


def next_command(parser: ArgumentParser) -> Run:
    parser.add_argument("count", nargs="?", type=int, default=1, metavar="N", help="how many rounds or ticks")
    dice_options(parser)

    def run(args: Namespace) -> Output:
        game = game_of(args)
        played = with_the_gm(lambda given: playing.next_round(game, args.count, given), given_of(args))
        return _report(played, f"{played['clock'].title()} {played['now']}", True, args.trace)

    return run


def undo_command(_: ArgumentParser) -> Run:
    return lambda args: _report(played := playing.undo(game_of(args)), f"Undid {played['number']}. {played['action']}")


def redo_command(_: ArgumentParser) -> Run:
    return lambda args: _report(played := playing.redo(game_of(args)), f"Redid {played['number']}. {played['action']}")


def amend_command(parser: ArgumentParser) -> Run:
    parser.add_argument("number", type=int, metavar="N", help="the action's number in `hullcode log`")
    parser.add_argument("--drop", action="store_true", help="as if it had never happened")
    parser.set_defaults(words=[])
    dice_options(parser)
    parser.usage = "hullcode amend N [INPUTS | hit ... | do ... | rule ... | next ...] [options]"
    parser.epilog = (
        "Give other --rolls, other inputs (`amend 3 --arc back`), or a whole command (`amend 3 hit gnat 4D`)."
    )

    def run(args: Namespace) -> Output:
        game, given = game_of(args), given_of(args)
        order, words = _replacement(args.words)
        if not (args.drop or args.words or given.rolls or given.answers or given.margin is not None):
            if not given.ask_choices:
                raise UsageError(f"say what to change. {parser.epilog}")
            given = given._replace(ask_rolls=True)
        order = Order("dropped") if args.drop else order
        played = with_the_gm(lambda given: playing.amend(game, args.number, order, given, words), given)
        return _report(played, f"Amended action {args.number}", True, args.trace)

    return run


def _replacement(words: list[str]) -> tuple[Order | None, list[str]]:
    match words:
        case ["hit", craft, *rest]:
            return Order("do", craft, "hit"), rest
        case ["do", craft, action, *rest]:
            return Order("do", craft, action), rest
        case ["rule", craft, *effect]:
            return Order("rule", craft, " ".join(effect)), []
        case ["next", *count]:
            return Order("next", number=rounds_in("".join(count))), []
    return None, words


def add_command(parser: ArgumentParser) -> Run:
    parser.add_argument("craft", help="a sample, or a craft file of the campaign")
    parser.add_argument("--count", type=int, default=1, metavar="N", help="how many numbered copies")
    parser.add_argument("--name", default="", help="call them this instead")

    def run(args: Namespace) -> Output:
        played = playing.add(game_of(args), args.craft, args.count, args.name)
        return Output(
            played,
            [f"Added {', '.join(card['craft'] for card in played['crafts'])}"] + [UNSAVED] * (not played["saved"]),
        )

    return run


def remove_command(parser: ArgumentParser) -> Run:
    parser.add_argument("craft", help=CRAFT)
    return lambda args: _report(played := playing.remove(game_of(args), args.craft), f"Done: {played['action']}")


def park_command(parser: ArgumentParser) -> Run:
    parser.add_argument("craft", help=CRAFT)
    parser.add_argument("--back", action="store_true", help="bring it back on stage")
    return lambda args: _report(
        played := playing.park(game_of(args), args.craft, not args.back), f"Done: {played['action']}"
    )


def rename_command(parser: ArgumentParser) -> Run:
    parser.add_argument("craft", help=CRAFT)
    parser.add_argument("name", help="its new name")
    return lambda args: _report(
        played := playing.rename(game_of(args), args.craft, args.name), f"Done: {played['action']}"
    )
