"""`boardgames host FILE`: a saved game served to its people's devices, with no window."""

import signal
from argparse import Namespace
from ipaddress import ip_address

from boardgames_qt.commands.drawing import require_qt
from boardgames_qt.commands.terminal import plain_wording, show
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.messages import msg
from boardgames_qt.storage.parties import Guest, Party, recall_party
from boardgames_qt.storage.records import Record, read

SIGNALS_MS = 200


def run(args: Namespace) -> int:
    record, path = read(args.file), args.file.resolve()
    if not isinstance(record, Record) or record.match.follows_table or not record.match.people:
        raise UserError(msg("Only a game that people play on screen can be hosted."))
    require_qt(window=False)
    from msgspec.structs import replace
    from PySide6.QtCore import QTimer

    from boardgames_qt.app.desk.preferences import Preferences
    from boardgames_qt.app.phones.addresses import addresses, link_to
    from boardgames_qt.app.phones.gathering import Gathering
    from boardgames_qt.app.phones.venues import GameVenue
    from boardgames_qt.app.shell.saving import Saver
    from boardgames_qt.app.startup.application import start_qt
    from boardgames_qt.app.table.session import Session
    from boardgames_qt.storage.lines import MAIN, Lines

    app, lines, match = start_qt(offscreen=True), Lines(record), record.match
    saver = Saver(record, path, app)
    if saver.forked:
        saver.release()
        raise UserError(msg("This game is open in a window or is already being hosted."))
    party = recall_party(path) or Party()
    known = {guest.seat: guest for guest in party.guests}
    guests = tuple(known.get(seat) or Guest(seat) for seat in (*match.people, None))
    party = replace(party, guests=guests, port=party.port if args.port is None else args.port)
    address = args.bind or addresses()[0]
    session = Session(match, Preferences("en"), app)
    gathering = Gathering(GameVenue(session), path, party, app)

    def announce() -> None:
        if gathering.listening:
            gathering.changed.disconnect(announce)
            shown, names = (
                addresses()[0] if ip_address(address).is_unspecified else address,
                plain_wording(match).players,
            )
            for guest in guests:
                who = "Spectator" if guest.seat is None else names[guest.seat]
                show(f"{who}: {link_to(shown, gathering.party.port, guest.token)}")
            print("Every move is saved. Ctrl+C stops.", flush=True)

    session.moved.connect(lambda: lines.keep(MAIN))
    session.moved.connect(saver.save)
    for trouble in (saver.notice, session.thinking.trouble):
        trouble.connect(lambda message: show(str(message)) if message else None)
    gathering.changed.connect(announce)
    gathering.failed.connect(app.quit)
    gathering.listen(address, exactly=args.port is not None)
    session.start()
    for request in (signal.SIGINT, signal.SIGTERM):
        signal.signal(request, lambda *given: app.quit())
    listener = QTimer(app, interval=SIGNALS_MS)
    listener.timeout.connect(lambda: None)  # Python handles a signal only when it next runs
    listener.start()
    app.exec()
    gathering.close()
    session.stop()
    if saver.unsaved:
        saver.save()
    saver.release()
    if gathering.problem:
        raise UserError(gathering.problem)
    return 0
