"""`boardgames pack export` and `boardgames pack check`."""

from argparse import Namespace

from boardgames_qt.core.errors import UserError, printable
from boardgames_qt.core.messages import Wording, msg
from boardgames_qt.core.provenance import Source, tally
from boardgames_qt.games import GAMES
from boardgames_qt.shipped import pack_path
from boardgames_qt.storage.files import in_file
from boardgames_qt.storage.pack_gifts import open_pack_file
from boardgames_qt.storage.packs import export_pack


def run(args: Namespace) -> int:
    if args.action == "export":
        if args.output.exists() and args.output.read_bytes() not in (b"", pack_path(args.game).read_bytes()):
            raise UserError(
                in_file(args.output, msg("It already exists and may hold your corrections. Choose another name."))
            )
        export_pack(GAMES[args.game], args.output)
        print(f"Wrote {args.output}")
        return 0
    file = open_pack_file(args.file)
    if len(faults := list(file.faults())) > 1:
        print("\n".join(printable(str(each)) for each in faults))
        raise UserError(
            in_file(args.file, msg("It has %n problem(s). The first: {fault}", n=len(faults), fault=faults[0]))
        )
    packs = file.packs()
    print(f"{args.file}: a playable pack for {file.game.id}")
    for number, pack in enumerate(packs, 1):
        if len(packs) > 1:
            print(printable(f"Map {number}: {pack.map_name}"))
        for name, table in pack.tables().items():
            own = tally(pack, name)[Source.OWN]
            print(f"  {table.source:10}{printable(table.title)}" + f" ({own} from your box)" * bool(own))
        for warning in pack.warnings():
            print(f"Warning: {printable(Wording(names=pack.names).say(warning))}")
    return 0
