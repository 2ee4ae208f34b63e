"""`boardgames`, `boardgames FILE`, `boardgames play GAME` and `boardgames aid GAME`."""

import signal
import sys
from argparse import Namespace

from boardgames_qt.commands.drawing import require_qt


def run(args: Namespace) -> int:
    require_qt(window=True)
    from boardgames_qt.app.desk.preferences import Preferences
    from boardgames_qt.app.shell.window import MainWindow
    from boardgames_qt.app.startup.application import start_qt

    app = start_qt()
    window = MainWindow(Preferences(args.lang))
    sys.excepthook = lambda kind, error, trace: window.report_crash(error)
    try:
        if args.file:
            window.open_file(args.file)
        elif args.game:
            (window.open_aid if args.aid else window.new_game)(args.game)
    except Exception as error:
        window.report_crash(error)
    if sys.platform == "darwin":
        from boardgames_qt.app.shell.file_events import FileOpener

        FileOpener(app, window.open_file)
    window.show()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is already saved
    return app.exec()
