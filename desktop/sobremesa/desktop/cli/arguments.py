"""What may be typed after `sobremesa`."""

import argparse
import re
import sys
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Final, NoReturn

from sobremesa.core.registry import GAME_IDS
from sobremesa.desktop.cli.terminal import harmless

OPEN: Final = "open"
LANGUAGES: Final = ("en", "es")
SMALLEST_SIDE: Final = 200
LARGEST_SIDE: Final = 8192
MOST_GAMES: Final = 10_000_000

_LINK: Final = re.compile("(sobremesa|https)://", re.IGNORECASE)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(harmless(message))


class _ShowVersion(argparse.Action):
    """Unlike argparse's own, it costs nothing at start-up unless it is asked for."""

    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(f"sobremesa {version('sobremesa')}")
        parser.exit()


def parse(argv: list[str] | None) -> argparse.Namespace:
    """`command` is the command's name, or `OPEN` if there is none. Bad usage exits with 2."""
    words = sys.argv[1:] if argv is None else argv
    parser, commands = _command_parser()
    first = next((word for word in words if word != "--debug"), "")
    if first in (*commands, "-h", "--help", "--version"):
        return parser.parse_args(words, argparse.Namespace(debug=False))
    if _LINK.match(first):  # how the system opens one
        return parser.parse_args(["join", *words], argparse.Namespace(debug=False))
    if first.isalpha() and not Path(first).exists():
        close = get_close_matches(first, commands, 1)
        hint = f"did you mean {close[0]}?" if close else f"the commands are {', '.join(commands)}"
        parser.error(f"{first!r} is neither a command nor a file: {hint}")
    opener = _Parser(prog="sobremesa", parents=[_shared_options()])
    opener.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a saved game to open")
    _add_bot_option(opener)
    return opener.parse_args(words, argparse.Namespace(debug=False, command=OPEN))


def _shared_options() -> _Parser:
    shared = _Parser(add_help=False)
    shared.add_argument(
        "--debug", action="store_true", default=argparse.SUPPRESS, help="show a traceback with an error"
    )
    return shared


def _add_bot_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--bot",
        action="append",
        default=[],
        type=_outside_bot,
        metavar="module:Class",
        help="offer your own bot among the app's opponents",
    )


def _command_parser() -> tuple[argparse.ArgumentParser, list[str]]:
    parser = _Parser(
        prog="sobremesa",
        usage="%(prog)s [FILE | LINK] [--bot module:Class]\n       %(prog)s COMMAND ...",
        description="Board games against friends or bots. With no command, it opens the app.",
        parents=[_shared_options()],
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    _add_bot_option(parser)
    commands = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND", prog="sobremesa")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, parents=[_shared_options()])

    _add_arena_options(command("arena", "let bots play each other, with the seats rotated"))

    bots = command("bots", "list a game's ladder of opponents, weakest first")
    bots.add_argument("game", metavar="GAME", help=" or ".join(GAME_IDS))
    bots.add_argument("--json", action="store_true", help="print the list as JSON")

    replay = command("replay", "tell a saved game in words, or as JSON")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--json", action="store_true", help="a line a move, with its events and position")

    review = command("review", "judge every seat's decisions and luck in a saved game")
    review.add_argument("file", type=Path, metavar="FILE")
    review.add_argument("--json", action="store_true", help="print the figures as JSON")

    verify = command("verify", "run the rules again over saved games")
    verify.add_argument("files", nargs="+", type=Path, metavar="FILE")

    render = command("render", "draw a saved game's table, with no display needed")
    render.add_argument("file", type=Path, metavar="FILE")
    render.add_argument("-o", "--output", required=True, type=Path, metavar="OUT.png")
    render.add_argument("--move", type=int, metavar="N", help="after N moves (default: where play stopped)")
    render.add_argument("--size", type=_size, default=(1920, 1080), metavar="WxH", help="default: 1920x1080")
    render.add_argument("--lang", choices=LANGUAGES, default=LANGUAGES[0], help="default: %(default)s")

    bench = command("bench", "time the rules engines, on one core")
    bench.add_argument("--seconds", type=_seconds, default=3.0, help="of CPU time for each game (default: 3)")
    bench.add_argument("--json", action="store_true", help="print the figures as JSON")

    _add_serve_options(command("serve", "host tables for players on other machines"))
    _add_table_options(command("table", "make a table on a server, and print its links"))
    join = command("join", "open the app at another machine's table")
    join.add_argument("link", nargs="+", metavar="LINK", help="an invitation, or the host's code")

    command("self-test", "check that this installation can play")
    return parser, list(commands.choices)


def _add_arena_options(arena: argparse.ArgumentParser) -> None:
    arena.add_argument("game", metavar="GAME", help=" or ".join(GAME_IDS))
    arena.add_argument(
        "--players",
        nargs="+",
        required=True,
        metavar="BOT",
        help="an id that `sobremesa bots` lists, such as easy, a baseline or module:Class for each seat",
    )
    arena.add_argument("--games", type=_count, default=100, metavar="N", help="default: %(default)s")
    arena.add_argument("--seed", type=int, default=0, metavar="S", help="default: %(default)s")
    _add_game_option(arena)
    arena.add_argument("--jobs", type=_count, metavar="J", help="processes (default: one for each core)")
    arena.add_argument(
        "--time-limit", type=_seconds, metavar="SECONDS", help="stop if your own bot takes longer over a move"
    )
    arena.add_argument("--save", type=Path, metavar="DIR", help="keep every game in this folder")
    arena.add_argument("--json", action="store_true", help="print the result as JSON")


def _add_serve_options(serve: argparse.ArgumentParser) -> None:
    serve.add_argument("--data", type=Path, required=True, metavar="DIR", help="where all of it is kept")
    serve.add_argument("--bind", default="127.0.0.1", metavar="ADDRESS", help="default: %(default)s")
    serve.add_argument(
        "--port", type=_port, default=7373, help="0 picks one and keeps it (default: %(default)s)"
    )
    serve.add_argument("--behind-proxy", metavar="URL", help="the https address that guests are to use")
    serve.add_argument("--announce", action="store_true", help="let the local network find it, and knock")
    serve.add_argument("--max-tables", type=_count, default=500, metavar="N", help="default: %(default)s")


def _add_table_options(table: argparse.ArgumentParser) -> None:
    table.add_argument("server_link", metavar="SERVER_LINK", help="as `serve` prints it")
    table.add_argument("game", metavar="GAME", help=" or ".join(GAME_IDS))
    table.add_argument("--players", nargs="+", required=True, metavar="SEAT", help="open or bot:LEVEL")
    _add_game_option(table)
    table.add_argument("--clock", type=_seconds, metavar="SECONDS", help="for each decision (default: none)")
    table.add_argument("--undo", choices=("ask", "own", "off"), default="ask", help="default: %(default)s")


def _add_game_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        type=_option,
        metavar="KEY=VALUE",
        help="one of the game's options, or preset=NAME; may be repeated",
    )


def _port(text: str) -> int:
    if not re.fullmatch(r"\d{1,5}", text) or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port, from 0 to 65535")
    return int(text)


def _count(text: str) -> int:
    if not re.fullmatch(r"\d{1,9}", text) or not 1 <= int(text) <= MOST_GAMES:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to {MOST_GAMES}")
    return int(text)


def _seconds(text: str) -> float:
    if not re.fullmatch(r"\d{1,7}(\.\d*)?|\.\d+", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds, such as 0.5 or 10")
    return float(text)


def _option(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not of the form KEY=VALUE")
    return key.strip(), value


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,9})[xX×](\d{1,9})", text)
    if found is None or not all(SMALLEST_SIDE <= int(side) <= LARGEST_SIDE for side in found.groups()):
        sides = f"each from {SMALLEST_SIDE} to {LARGEST_SIDE}"
        raise argparse.ArgumentTypeError(f"{text!r} is not a width and a height, {sides}, such as 1280x720")
    return int(found[1]), int(found[2])


def _outside_bot(text: str) -> str:
    if not re.fullmatch(r"[^:]+:[^:]+", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not of the form module:Class")
    return text
