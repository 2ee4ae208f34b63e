"""`boardgames export`."""

import sys
from argparse import Namespace

from boardgames_qt.app.sharing.output import obstacle_to
from boardgames_qt.app.sharing.secrecy import usual_viewer, wants_analysis
from boardgames_qt.commands.analyse import analysed
from boardgames_qt.commands.drawing import require_qt
from boardgames_qt.commands.terminal import progress
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.messages import msg
from boardgames_qt.storage.files import cause_of, in_file, write_atomically
from boardgames_qt.storage.records import load


def run(args: Namespace) -> int:
    record = load(args.file)
    match = record.match
    if args.seat is not None and args.seat >= len(match.seats):
        raise UserError(
            msg("--seat is {number}, but the seats run from 0 to {last}.", number=args.seat, last=len(match.seats) - 1)
        )
    if obstacle := obstacle_to(args.output, args.file):
        raise UserError(obstacle)
    require_qt(window=False)
    viewer = usual_viewer(match) if args.seat is None else args.seat
    findings = analysed(match).findings if wants_analysis(match, viewer) else {}
    from boardgames_qt.app.sharing.page import page_of
    from boardgames_qt.app.sharing.story import Story
    from boardgames_qt.app.startup.application import start_qt
    from boardgames_qt.tabletop.language import set_language

    start_qt(offscreen=True)
    set_language(args.lang or "system")
    story = Story(record, viewer, findings)
    for _ in progress(story.tell(), len(match.entries) + 1):
        pass
    try:
        write_atomically(args.output, page_of(story.data()))
    except OSError as error:
        raise UserError(in_file(args.output, cause_of(error))) from None
    if story.left_out:
        print(f"Variations left out: {story.left_out}", file=sys.stderr)
    return 0
