"""The Windows installer, which NSIS makes from the download and installer.nsi."""

import os
import shutil
import subprocess
from pathlib import Path

import bundle_icons
from bundle_recipe import ROOT, numbered_version

from boardgames_qt.version import VERSION


def compiler() -> str | None:
    """NSIS's own installer does not put it on the PATH."""
    folders = (Path(os.environ[name], "NSIS") for name in ("PROGRAMFILES(X86)", "PROGRAMFILES") if name in os.environ)
    return shutil.which("makensis") or shutil.which("makensis", path=os.pathsep.join(map(str, folders)))


def removals(bundle: Path) -> list[str]:
    """Every file by its name and every folder if it is then empty, so that what a user has put there stays."""
    lines = []
    for path in sorted(bundle.rglob("*"), reverse=True):
        name = "\\".join(path.relative_to(bundle).parts).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"')
    return lines


def make(makensis: str, bundle: Path, work: Path, installer: Path) -> None:
    work.mkdir(parents=True, exist_ok=True)
    (work / "icon.ico").write_bytes(bundle_icons.ico())
    (work / "panel.bmp").write_bytes(bundle_icons.panel())
    (work / "removals.nsh").write_text("\n".join(removals(bundle)) + "\n", "utf-8")
    shutil.copy(ROOT / "packaging" / "installer.nsi", work)
    facts = {
        "VERSION": VERSION,
        "NUMBERED_VERSION": ".".join(map(str, numbered_version())),
        "BUNDLE": os.path.relpath(bundle, work),
        "INSTALLER": os.path.relpath(installer, work),
    }
    defines = (f"-D{name}={value}" for name, value in facts.items())
    subprocess.run([makensis, "-V2", "-INPUTCHARSET", "UTF8", *defines, "installer.nsi"], cwd=work, check=True)
