"""The `boardgames` command. Qt is imported only by the commands that draw."""

import argparse
import io
import os
import re
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from boardgames_qt.core.errors import UserError, printable
from boardgames_qt.core.match import MAX_SEED
from boardgames_qt.core.moves import plain
from boardgames_qt.games import GAMES
from boardgames_qt.version import VERSION

COMMANDS = {
    "play": "open the application at a new game",
    "aid": "open the application at the table aid",
    "host": "serve a saved game to its players' phones, with no window",
    "simulate": "let bots play each other",
    "replay": "check a saved game and print its log",
    "render": "draw a saved game's table to a picture",
    "analyse": "find where a saved game was won or lost",
    "export": "make a saved game into one web page, to share",
    "import": "add plays to the library from BG Stats, a CSV or saved games",
    "pack": "export or check a game's components",
}
MAX_PICTURE = 8192


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    args = _parse(list(sys.argv[1:] if argv is None else argv))
    try:
        status: int = import_module(f"boardgames_qt.commands.{args.module}").run(args)
        sys.stdout.flush()
    except UserError as error:
        return _fail(str(error))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from boardgames_qt.storage.error_log import log_error

        log = log_error(error)
        return _fail(f"Something unexpected went wrong: {error!r}." + (f" The details are in {log}." if log else ""))
    return status


def _fail(cause: str) -> int:
    print(f"boardgames: {printable(cause)}", file=sys.stderr)
    return 1


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        _fail(f"{message} (see --help)")
        sys.exit(2)


def _parse(argv: list[str]) -> argparse.Namespace:
    if argv[:1] == ["--lang"] and argv[2:3] and argv[2] in COMMANDS:
        argv = argv[2:] + argv[:2]
    if argv and argv[0] in COMMANDS:
        does = COMMANDS[argv[0]]
        parser = _Parser(prog=f"boardgames {argv[0]}", description=f"{does[0].upper()}{does[1:]}.")
        parser.set_defaults(module=argv[0])
        _ARGUMENTS[argv[0]](parser)
        return parser.parse_args(argv[1:])
    parser = _Parser(
        prog="boardgames",
        description="Open the application, or a saved game in it.",
        epilog="commands, each with its own --help:\n"
        + "\n".join(f"  {name:10}{does}" for name, does in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a saved game (.bgq)")
    _language(parser)
    parser.add_argument("--version", action="version", version=f"boardgames {VERSION}")
    parser.set_defaults(module="play", game=None)
    return parser.parse_args(argv)


def _play(parser: argparse.ArgumentParser) -> None:
    _game(parser)
    _language(parser)
    parser.set_defaults(file=None, aid=False)


def _aid(parser: argparse.ArgumentParser) -> None:
    _play(parser)
    parser.set_defaults(module="play", aid=True)


def _host(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--bind", type=_address, metavar="ADDRESS", help="default: this computer's on the home network")
    parser.add_argument("--port", type=_whole(0, 65535), metavar="N", help="default: the last one; 0 for any free one")


def _simulate(parser: argparse.ArgumentParser) -> None:
    _game(parser)
    parser.add_argument("--seats", required=True, metavar="LEVEL,LEVEL", help="a bot for each seat: normal,random")
    parser.add_argument("--games", type=_whole(1, 1_000_000), default=10, metavar="N", help="how many (default 10)")
    parser.add_argument("--seed", type=_whole(0, MAX_SEED), default=0, metavar="S", help="default 0")
    parser.add_argument("--option", type=_option, action="append", default=[], metavar="K=V", help="may be repeated")
    parser.add_argument("--jobs", type=_whole(1, 61), default=1, metavar="N", help="processes to use (default 1)")
    parser.add_argument("--save", type=Path, metavar="DIR", help="keep each game's record in this folder")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def _replay(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print a summary as JSON instead")


def _analyse(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print every move's figures as JSON instead")
    parser.add_argument("--deeper", action="store_true", help="look further, which takes several minutes")


def _render(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.png")
    parser.add_argument("--move", type=_whole(0, MAX_SEED), metavar="N", help="after N moves (default: all)")
    parser.add_argument("--seat", type=_whole(0, 99), metavar="K", help="as seat K sees it (default: a spectator)")
    parser.add_argument("--size", type=_size, default=(1600, 900), metavar="WxH", help="default 1600x900")
    _language(parser)


def _export(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.html")
    usual = "everything if the game is over, and otherwise a spectator's view"
    parser.add_argument("--seat", type=_whole(0, 99), metavar="K", help=f"as seat K saw it (default: {usual})")
    _language(parser)


def _import(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help=".json, .bgsplay, .csv or .bgq")
    parser.add_argument("--dates", type=plain, choices=["dmy", "mdy", "ymd"], help="how to read a CSV's 03/05/24")
    parser.add_argument("--undo", action="store_true", help="take the last import back instead")
    parser.add_argument("--json", action="store_true", help="print the counts as JSON")
    parser.set_defaults(module="bring_in")


def _pack(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    export = actions.add_parser("export", help="write a game's components to a file, to edit")
    _game(export)
    export.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    actions.add_parser("check", help="say whether a pack can be played").add_argument("file", type=Path, metavar="FILE")


_ARGUMENTS = {
    "play": _play,
    "aid": _aid,
    "host": _host,
    "simulate": _simulate,
    "replay": _replay,
    "render": _render,
    "analyse": _analyse,
    "export": _export,
    "import": _import,
    "pack": _pack,
}


def _game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=plain, choices=list(GAMES), metavar="GAME", help=", ".join(GAMES))


def _language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", type=plain, choices=["en", "ja"], help="the language, for this run only")


def _whole(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch("[0-9]{1,20}", plain(text)) or not low <= int(plain(text)) <= high:
            raise argparse.ArgumentTypeError(f"expected a whole number from {low} to {high}, not {text!r}")
        return int(plain(text))

    return parse


def _address(text: str) -> str:
    from ipaddress import ip_address

    try:
        return str(ip_address(plain(text).replace("localhost", "127.0.0.1")))
    except ValueError:
        raise argparse.ArgumentTypeError(f"expected an IP address such as 192.168.1.20, not {text!r}") from None


def _option(text: str) -> tuple[str, str]:
    key, equals, value = plain(text).partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"expected KEY=VALUE, not {text!r}")
    return key, value


def _size(text: str) -> tuple[int, int]:
    sides = re.split("[x×]", plain(text))
    if len(sides) != 2:
        raise argparse.ArgumentTypeError(f"expected WIDTHxHEIGHT, not {text!r}")
    side = _whole(100, MAX_PICTURE)
    return side(sides[0]), side(sides[1])
