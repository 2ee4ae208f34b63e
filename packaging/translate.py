"""Bring translations/ up to date: `python packaging/translate.py [CATALOGUE ...]`.

A game's catalogue holds the sentences of its rules, its board and its pack; `app` holds all the others. New sentences
appear in the Japanese .ts file as unfinished, for Qt Linguist, and so do those with `%n` in the English one. Run this
again afterwards to compile the Japanese.
"""

import ast
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import PySide6

from boardgames_qt import GAMES

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "boardgames_qt"
MARKERS = {"msg", "tr", "tell"}
CATALOGUES = ["app", *GAMES]


def sentences(catalogue: str) -> list[str]:
    """The first argument of every `msg`, `tr` and `tell`, and the pack's own text."""
    found: set[str] = set()
    for path in PACKAGE.rglob("*.py"):
        parts = path.relative_to(PACKAGE).parts
        if catalogue == (parts[1] if parts[0] in ("games", "views") and len(parts) > 2 else "app"):
            found.update(_marked(path))
    if catalogue != "app":
        found.update(GAMES[catalogue].shipped_pack().texts())
    return sorted(found)


def _marked(path: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if (
            isinstance(node, ast.Call)
            and node.args
            and getattr(node.func, "id", getattr(node.func, "attr", "")) in MARKERS
        ):
            first = node.args[0]
            if isinstance(first, ast.Constant) and isinstance(first.value, str):
                yield first.value
            elif not (isinstance(first, ast.Name) and first.id == "source"):
                raise SystemExit(f"{path}:{node.lineno}: a sentence to translate must be written out in the call")


def qt_tool(name: str, *arguments: str | Path) -> None:
    subprocess.run([Path(PySide6.__file__).parent / name, "-silent", *arguments], check=True)


def update(catalogue: str, folder: Path) -> None:
    """lupdate reads a generated stub, since it cannot see packs and needs each call to spell out its context."""
    with tempfile.TemporaryDirectory() as scratch:
        stub = Path(scratch) / "stub.py"
        calls = (f"translate({catalogue!r}, {text!r}{', None, n' * ('%n' in text)})\n" for text in sentences(catalogue))
        stub.write_text("".join(calls), "utf-8")
        common = [str(stub), "-locations", "none", "-no-obsolete", "-disable-heuristic", "similartext"]
        qt_tool("lupdate", *common, "-ts", folder / f"{catalogue}_ja.ts")
        qt_tool("lupdate", *common, "-pluralonly", "-target-language", "en", "-ts", folder / f"{catalogue}_en.ts")
    qt_tool("lrelease", folder / f"{catalogue}_ja.ts")


if __name__ == "__main__":
    for name in sys.argv[1:] or CATALOGUES:
        update(name, ROOT / "translations")
