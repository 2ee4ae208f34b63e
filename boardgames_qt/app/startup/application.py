"""Starting Qt."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from boardgames_qt.app.startup.input_methods import fcitx_as_ibus
from boardgames_qt.app.widgets.style import dress
from boardgames_qt.data import RESOURCES

NAME = "Board Games"


def start_qt(*, offscreen: bool = False) -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        app = _create(["boardgames", *(["-platform", "offscreen"] if offscreen else [])])
    app.setApplicationName(NAME)
    app.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
    app.setDesktopFileName("boardgames-qt")
    dress(1)
    return app


def _create(arguments: list[str]) -> QApplication:
    """Qt aborts if it cannot reach a screen. Say why in one line instead."""
    complaints: list[str] = []

    def listen(kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
        complaints.append(" ".join(text.split()))
        if kind == QtMsgType.QtFatalMsg:
            print(f"boardgames: No window can be opened: {complaints[0]}", file=sys.stderr, flush=True)
            os._exit(1)

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforminputcontexts")
    if (instead := fcitx_as_ibus(os.environ)) and not any(plugins.glob("*fcitx*")):
        os.environ.update(instead)
    qInstallMessageHandler(listen)
    try:
        return QApplication(arguments)
    finally:
        qInstallMessageHandler(None)
