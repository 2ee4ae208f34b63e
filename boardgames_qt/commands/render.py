"""`boardgames render`."""

from argparse import Namespace

from boardgames_qt.commands.drawing import require_qt
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.messages import msg
from boardgames_qt.storage.files import write_atomically
from boardgames_qt.storage.records import load


def run(args: Namespace) -> int:
    match = load(args.file).match
    index = len(match.entries) if args.move is None else args.move
    if index > len(match.entries):
        raise UserError(
            msg("--move is {move}, but the game has only {count} moves.", move=index, count=len(match.entries))
        )
    if args.seat is not None and args.seat >= len(match.seats):
        raise UserError(
            msg("--seat is {number}, but the seats run from 0 to {last}.", number=args.seat, last=len(match.seats) - 1)
        )
    if args.output.suffix.lower() != ".png":
        raise UserError(msg("The picture is a PNG, so its name must end in .png."))
    require_qt(window=False)
    from boardgames_qt.app.startup.application import start_qt
    from boardgames_qt.app.table.picture import picture_of
    from boardgames_qt.tabletop.language import set_language

    start_qt(offscreen=True)
    set_language(args.lang or "system")
    write_atomically(args.output, picture_of(match, index, args.seat, args.size))
    return 0
