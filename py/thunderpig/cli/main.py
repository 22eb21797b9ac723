"""The command line: its grammar, and how errors become exit statuses."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path

from thunderpig.analysis.simulation import MOST_STEPS
from thunderpig.bots.perfect import EXPERT
from thunderpig.catalog import GAMES
from thunderpig.cli import analysis
from thunderpig.cli.games import placed
from thunderpig.cli.inputs import answer_each
from thunderpig.cli.node import node_if_any
from thunderpig.core.errors import ThunderpigError
from thunderpig.core.match import Match
from thunderpig.lang.mistakes import Mistake

# Saves belong to an address, so the port must be the same every day.
DEFAULT_PORT = 8616
_INTERRUPTED = 130
_RECORDS = "a match record; .jsonl or - for one on each line"


def main(arguments: Sequence[str] | None = None) -> int:
    _escape_what_cannot_be_shown()
    call = _parser().parse_args(arguments)
    try:
        with node_if_any() if call.engine == "node" else nullcontext():
            status: int = call.run(call)
    except Mistake as mistake:  # met while a text was being played
        print(placed(call.game, mistake), file=sys.stderr)
        return 1
    except ThunderpigError as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again while it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


def _escape_what_cannot_be_shown() -> None:
    """Titles, names and paths may hold any character, and a console or a pipe may not take it."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="thunderpig", description="A classroom studio for games of chance."
    )
    parser.set_defaults(engine="python")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="open the app in a browser")
    serve.add_argument("--port", type=_port, default=DEFAULT_PORT, help="default: %(default)s")
    serve.add_argument("--no-browser", action="store_true", help="only print the address")
    serve.add_argument(
        "--host",
        nargs="?",
        const="0.0.0.0",
        default="127.0.0.1",
        metavar="ADDRESS",
        help="share the app with this room's network, on every address or on this one",
    )
    serve.set_defaults(run=_serve)

    build = commands.add_parser("build", help="write the whole site to a folder")
    build.add_argument("folder", metavar="DIR", type=Path)
    build.add_argument("--zip", action="store_true", help="add a zip of the whole site")
    build.set_defaults(run=_build)

    replay = commands.add_parser("replay", help="print a summary of each match record")
    replay.add_argument("files", metavar="FILE", nargs="+", help=_RECORDS)
    replay.set_defaults(run=lambda call: answer_each(call.files, Match.summary))

    check = commands.add_parser("check", help="print each mistake and warning in a rules text")
    check.add_argument("files", metavar="FILE", nargs="+")
    check.add_argument("--json", action="store_true", help="as one list, with fixes")
    check.set_defaults(run=_check)
    _add_analysis(commands.add_parser)
    return parser


def _add_analysis(add: Callable[..., argparse.ArgumentParser]) -> None:
    engine = argparse.ArgumentParser(add_help=False)
    engine.add_argument(
        "--engine",
        choices=("node", "python"),
        default="node",
        help="for play-outs; default: Node if it is on the PATH, and otherwise Python",
    )
    hint = add(
        "hint", parents=[engine], help="print a bot's choice, and the chooser's chance to win"
    )
    hint.add_argument("files", metavar="FILE", nargs=1, help=_RECORDS)
    hint.add_argument("--bot", metavar="NAME", default=EXPERT, help="default: %(default)s")
    hint.set_defaults(run=analysis.hint_command)

    game = argparse.ArgumentParser(add_help=False, parents=[engine])
    game.add_argument("game", metavar="GAME", help=f"{', '.join(GAMES)} or a .rules file")
    game.add_argument("--players", metavar="N", type=int)
    game.add_argument("--set", metavar="NAME=VALUE", action="append", default=[], help="an option")
    game.add_argument("--json", action="store_true")
    odds = add("odds", parents=[game], help="print how a game comes out under best play")
    odds.set_defaults(run=analysis.odds_command)

    bots = argparse.ArgumentParser(add_help=False)
    bots.add_argument("--games", metavar="N", type=_count, help="how many to play")
    bots.add_argument("--seed", metavar="S", type=int, default=0, help="default: %(default)s")
    bots.add_argument(
        "--bot",
        metavar="NAME",
        action="append",
        default=[],
        help="for every seat, or for each in turn",
    )
    simulate = add("simulate", parents=[game, bots], help="let bots play many games")
    simulate.add_argument(
        "--max-steps",
        metavar="N",
        type=_count,
        default=MOST_STEPS,
        help="in one game; default: %(default)s",
    )
    simulate.set_defaults(run=analysis.simulate_command)
    playtest = add("playtest", parents=[game, bots], help="print the designer's report")
    playtest.set_defaults(run=_playtest)

    tune = add("tune", parents=[engine], help="print small edits that make a game fair")
    tune.add_argument("game", metavar="FILE", help="a .rules file")
    tune.add_argument("--players", metavar="N", type=int)
    tune.add_argument("--seed", metavar="S", type=int, default=0, help="default: %(default)s")
    tune.add_argument("--json", action="store_true", help="as a list, with each whole new text")
    wishes = tune.add_mutually_exclusive_group()
    for wish in ("shorter", "longer"):
        wishes.add_argument(
            f"--{wish}",
            dest="wish",
            action="store_const",
            const=wish,
            help=f"make it {wish} instead",
        )
    tune.set_defaults(run=_tune, wish="fair")


def _check(call: argparse.Namespace) -> int:
    from thunderpig.cli.check import check_command

    return check_command(call)


def _playtest(call: argparse.Namespace) -> int:
    from thunderpig.cli.playtest import playtest_command

    return playtest_command(call)


def _tune(call: argparse.Namespace) -> int:
    from thunderpig.cli.tune import tune_command

    return tune_command(call)


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"this must be a whole number from 1, not {text!r}")
    return int(text)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _serve(call: argparse.Namespace) -> int:
    from thunderpig.site.server import serve

    serve(call.host, call.port, open_browser=not call.no_browser)
    return 0


def _build(call: argparse.Namespace) -> int:
    from thunderpig.site.build import write_site

    write_site(call.folder, with_zip=call.zip)
    print(f"The site is in {call.folder}")
    return 0
