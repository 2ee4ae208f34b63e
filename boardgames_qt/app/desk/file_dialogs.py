"""Asking which file to open, and where to save. Dialogs start in Documents, and then where the last one ended."""

import os
from pathlib import Path

from platformdirs import user_documents_path
from PySide6.QtWidgets import QFileDialog, QWidget

from boardgames_qt.storage import library
from boardgames_qt.storage.files import portable
from boardgames_qt.storage.record_format import SUFFIX
from boardgames_qt.tabletop.language import tr

_visited: list[Path] = []


def ask_game(parent: QWidget) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, tr("Open a game"), str(library.folder()), tr("Saved games (*.bgq)"))
    return Path(name) if name else None


def ask_imports(parent: QWidget) -> list[Path]:
    kinds = tr("Saved games, BG Stats files and CSV (*.bgq *.json *.bgsplay *.csv)")
    names, _ = QFileDialog.getOpenFileNames(parent, tr("Import games"), str(_start()), kinds)
    return [path for name in names if (path := _chosen(name))]


def ask_file(parent: QWidget, title: str, kinds: str) -> Path | None:
    return _chosen(QFileDialog.getOpenFileName(parent, title, str(_start()), kinds)[0])


def ask_folder(parent: QWidget, title: str) -> Path | None:
    return _chosen(QFileDialog.getExistingDirectory(parent, title, str(_start())))


def ask_copy(parent: QWidget, game: Path) -> Path | None:
    return ask_where(parent, tr("Save a copy"), game.with_suffix(SUFFIX).name, tr("Saved games (*.bgq)"))


def ask_play_file(parent: QWidget) -> Path | None:
    return ask_where(parent, tr("Export for BG Stats"), "plays.bgsplay", tr("BG Stats play files (*.bgsplay)"))


def ask_where(parent: QWidget, title: str, name: str, kinds: str) -> Path | None:
    """A file to save to, which gets the suffix of `name` if it is typed without one."""
    dialog = QFileDialog(parent, title, str(_start() / portable(name)), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    path = _chosen(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path


def _start() -> Path:
    return next(filter(os.path.isdir, [*_visited, user_documents_path()]), Path.home())


def _chosen(name: str) -> Path | None:
    if not name:
        return None
    path = Path(name)
    _visited[:] = [path, path.parent]
    return path
