"""Where files lie: ours inside an installed package or beside a checkout's, and the user's."""

from pathlib import Path

from platformdirs import PlatformDirs

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

RESOURCES = _ROOT / "resources"
TRANSLATIONS = _ROOT / "translations"
FOLDERS = PlatformDirs("boardgames_qt", appauthor=False)


def picture_path(name: str) -> Path:
    """Of a pack's picture, which is named by its contents."""
    return FOLDERS.user_data_path / "pictures" / name
