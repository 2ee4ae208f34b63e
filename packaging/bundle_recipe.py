"""What the download is called, carries and opens on each system."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from boardgames_qt.version import VERSION

ROOT = Path(__file__).resolve().parent.parent
WORK, DIST = ROOT / "build", ROOT / "dist"
NAME, COMMAND = "Board Games", "boardgames"
IDENTIFIER = "app.boardgames-qt"


class Kind(NamedTuple):
    """Of file that the application opens."""

    suffix: str
    description: str
    media_type: str
    based_on: str
    """As macOS names it."""


KINDS = (
    Kind("bgq", "Saved board game", "application/x-boardgames-qt", "public.json"),
    Kind("bgpack", "Board game pack", "application/x-boardgames-qt-pack", "public.data"),
)

#: The libraries from outside the wheels that a system may lack. Copies of the rest would clash with its own: on Linux
#: with its drivers and settings, and on Windows, where PyInstaller takes whatever is on the PATH, with its ICU.
CARRIED = {
    "linux": r"lib(python|xcb-|xkbcommon|ffi|crypto|bz2|lzma|uuid|mpdec|zstd)",
    "win32": r"python3|vcruntime|msvcp|(lib)?(ffi|crypto|bz2|lzma|expat|mpdec|zstd)|zlib",
}


def is_system_library(name: str) -> bool:
    """Of a path in the download."""
    return re.fullmatch(r"lib[^/\\]*\.so[.\d]*|[^/\\]*\.(dll|dylib)", name, re.IGNORECASE) is not None


def wanted(name: str, kind: str, system: str) -> bool:
    """Whether to keep a file that PyInstaller has collected."""
    if name.startswith("PySide6"):
        return name.endswith("qtbase_ja.qm") or not name.endswith((".qm", "opengl32sw.dll"))
    if kind == "BINARY" and system in CARRIED and is_system_library(name):
        return re.match(CARRIED[system], name.lower()) is not None
    return True


def modules() -> list[str]:
    """Much of the package is reached through import_module, which PyInstaller cannot follow."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "boardgames_qt").rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)


def numbered_version() -> tuple[int, ...]:
    """The four numbers that Windows wants."""
    return (*map(int, re.findall(r"\d+", VERSION)[:3]), 0, 0, 0)[:4]


def info_plist() -> dict[str, Any]:
    return {
        "CFBundleLocalizations": ["en", "ja"],
        "LSApplicationCategoryType": "public.app-category.board-games",
        "NSLocalNetworkUsageDescription": "Phones on your network join the game through this computer.",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": kind.description,
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [f"{IDENTIFIER}.{kind.suffix}"],
            }
            for kind in KINDS
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": f"{IDENTIFIER}.{kind.suffix}",
                "UTTypeDescription": kind.description,
                "UTTypeConformsTo": [kind.based_on],
                "UTTypeTagSpecification": {
                    "public.filename-extension": [kind.suffix],
                    "public.mime-type": [kind.media_type],
                },
            }
            for kind in KINDS
        ],
    }
