"""`boardgames pack export` and `boardgames pack check`."""

from argparse import Namespace

from boardgames_qt.core.errors import UserError, printable
from boardgames_qt.core.messages import Wording, msg
from boardgames_qt.games import GAMES
from boardgames_qt.shipped import pack_path
from boardgames_qt.storage.files import in_file
from boardgames_qt.storage.packs import export_pack, read_pack


def run(args: Namespace) -> int:
    if args.action == "export":
        if args.output.exists() and args.output.read_bytes() not in (b"", pack_path(args.game).read_bytes()):
            raise UserError(
                in_file(args.output, msg("It already exists and may hold your corrections. Choose another name."))
            )
        export_pack(GAMES[args.game], args.output)
        print(f"Wrote {args.output}")
        return 0
    pack = read_pack(args.file)
    print(f"{args.file}: a playable pack for {pack.game}")
    for table in pack.tables():
        print(f"  {table.source:10}{printable(table.title)}")
    for warning in pack.warnings():
        print(f"Warning: {printable(Wording(names=pack.names).say(warning))}")
    return 0
