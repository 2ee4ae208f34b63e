"""Build the download in dist/, check it, and pack it. Run it through `python3 packaging/run.py bundle`."""

import ast
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

import bundle_check
import bundle_icons
import bundle_installer
from bundle_recipe import COMMAND, DIST, NAME, ROOT, WORK, is_system_library

from boardgames_qt.version import VERSION

BUNDLE = DIST / (f"{NAME}.app" if sys.platform == "darwin" else COMMAND)
RESOURCES = BUNDLE / "_internal" / "boardgames_qt" / "_data" / "resources"


def build() -> None:
    WORK.mkdir(exist_ok=True)
    (WORK / "icon.ico").write_bytes(bundle_icons.ico())
    (WORK / "icon.icns").write_bytes(bundle_icons.icns())
    spec = ROOT / "packaging" / "boardgames.spec"
    folders = ["--workpath", str(WORK), "--distpath", str(DIST)]
    subprocess.run([sys.executable, "-m", "PyInstaller", "-y", "--log-level", "ERROR", *folders, spec], check=True)
    if sys.platform == "darwin":  # an .app is signed as it is built, and nothing may be added to it
        ask_for_licences()
        return
    if sys.platform == "linux":
        shutil.copytree(ROOT / "packaging" / "desktop", BUNDLE / "desktop")
        shutil.copy(RESOURCES / "icon.svg", BUNDLE / "desktop")
    notices = (windows_licences() if sys.platform == "win32" else debian_licences()) or ask_for_licences()
    (RESOURCES / "licences" / "system-libraries.txt").write_text("\n\n".join(["System libraries", *notices]), "utf-8")
    shutil.copytree(RESOURCES / "licences", BUNDLE / "licences")


def system_libraries() -> list[str]:
    """Those that were copied from this machine, but for Python's own."""
    (entries,) = ast.literal_eval((WORK / COMMAND / "COLLECT-00.toc").read_text("utf-8"))
    return [
        Path(source).resolve().name
        for name, source, kind in entries
        if kind == "BINARY" and is_system_library(name) and not name.startswith(("libpython", "python"))
    ]


def ask_for_licences() -> list[str]:
    libraries = system_libraries()
    print(f"Before passing the download on, add the licences of: {' '.join(libraries)}", file=sys.stderr)
    return libraries


def windows_licences() -> list[str]:
    """The libraries come with Python, whose licence from python.org goes on to give theirs."""
    return [path.read_text("utf-8") for path in Path(sys.base_prefix).glob("LICENSE.txt")]


def debian_licences() -> list[str]:
    if not shutil.which("dpkg-query"):
        return []
    owners = subprocess.run(["dpkg-query", "-S", *system_libraries()], capture_output=True, text=True, check=True)
    by_notice: dict[str, list[str]] = {}
    for package in sorted({line.partition(":")[0] for line in owners.stdout.splitlines()}):
        by_notice.setdefault(Path("/usr/share/doc", package, "copyright").read_text("utf-8"), []).append(package)
    notices = [f"{', '.join(packages)}\n\n{notice}" for notice, packages in by_notice.items()]
    # OpenSSL's notice only points at its licence.
    return [*notices, Path("/usr/share/common-licenses/Apache-2.0").read_text("utf-8")]


def glibc_needed() -> str:
    """The latest version that any of the download's libraries asks for."""
    headers = subprocess.check_output(["objdump", "-p", BUNDLE / COMMAND, *BUNDLE.rglob("*.so*")], text=True)
    return f"2.{max(map(int, re.findall(r' GLIBC_2[.]([0-9]+)', headers)))}"


def pack(name: str) -> Path:
    if sys.platform == "darwin":  # ditto keeps the links that the signature covers
        subprocess.run(["ditto", "-c", "-k", "--keepParent", BUNDLE, DIST / f"{name}.zip"], check=True)
        return DIST / f"{name}.zip"
    return Path(shutil.make_archive(str(DIST / name), "zip" if sys.platform == "win32" else "gztar", DIST, COMMAND))


def announce(file: Path) -> None:
    print(f"{file}: {file.stat().st_size / 1e6:.0f} MB", flush=True)


def main() -> None:
    print("Building the download.", flush=True)
    build()
    bundle_check.check(BUNDLE, WORK / "check")
    system = "macos" if sys.platform == "darwin" else platform.system().lower()
    name = f"{COMMAND}-{VERSION}-{system}-{platform.machine().lower()}"
    announce(pack(name))
    if sys.platform == "linux":
        print(f"It needs glibc {glibc_needed()} or later.")
    elif sys.platform == "win32" and (makensis := bundle_installer.compiler()):
        bundle_installer.make(makensis, BUNDLE, WORK / "installer", DIST / f"{name}-setup.exe")
        announce(DIST / f"{name}-setup.exe")
    elif sys.platform == "win32":
        print("No installer was made, as that needs NSIS. Run: winget install NSIS.NSIS", file=sys.stderr)


if __name__ == "__main__":
    main()
