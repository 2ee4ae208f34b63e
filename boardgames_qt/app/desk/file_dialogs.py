"""Asking which file to open, and where to save."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from boardgames_qt.storage import library
from boardgames_qt.storage.files import portable
from boardgames_qt.storage.record_format import SUFFIX
from boardgames_qt.tabletop.language import tr


def ask_game(parent: QWidget) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, tr("Open a game"), str(library.folder()), tr("Saved games (*.bgq)"))
    return Path(name) if name else None


def ask_imports(parent: QWidget) -> list[Path]:
    kinds = tr("Saved games, BG Stats files and CSV (*.bgq *.json *.bgsplay *.csv)")
    names, _ = QFileDialog.getOpenFileNames(parent, tr("Import games"), str(Path.home()), kinds)
    return list(map(Path, names))


def ask_copy(parent: QWidget, game: Path) -> Path | None:
    return ask_where(parent, tr("Save a copy"), game.with_suffix(SUFFIX).name, tr("Saved games (*.bgq)"))


def ask_play_file(parent: QWidget) -> Path | None:
    return ask_where(parent, tr("Export for BG Stats"), "plays.bgsplay", tr("BG Stats play files (*.bgsplay)"))


def ask_where(parent: QWidget, title: str, name: str, kinds: str) -> Path | None:
    """A file to save to, which gets the suffix of `name` if it is typed without one."""
    dialog = QFileDialog(parent, title, str(Path.home() / portable(name)), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path
