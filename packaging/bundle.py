"""Build the download in dist/, check it, and pack it. Run it through `python3 packaging/run.py bundle`."""

import ast
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import bundle_check

from boardgames_qt.version import VERSION

ROOT = Path(__file__).resolve().parent.parent
WORK, DIST = ROOT / "build", ROOT / "dist"
BUNDLE = DIST / "boardgames"
RESOURCES = BUNDLE / "_internal" / "boardgames_qt" / "_data" / "resources"


def build() -> None:
    spec = ROOT / "packaging" / "boardgames.spec"
    folders = ["--workpath", str(WORK), "--distpath", str(DIST)]
    subprocess.run([sys.executable, "-m", "PyInstaller", "-y", "--log-level", "ERROR", *folders, spec], check=True)
    if sys.platform == "linux":
        shutil.copytree(ROOT / "packaging" / "desktop", BUNDLE / "desktop")
        shutil.copy(RESOURCES / "icon.svg", BUNDLE / "desktop")
        (RESOURCES / "licences" / "system-libraries.txt").write_text(system_licences(), "utf-8")
    shutil.copytree(RESOURCES / "licences", BUNDLE / "licences")


def system_licences() -> str:
    """The notices of the libraries that were copied from this machine, from its Debian packages."""
    (entries,) = ast.literal_eval((WORK / "boardgames" / "COLLECT-00.toc").read_text("utf-8"))
    copied = [
        Path(source).resolve().name
        for name, source, kind in entries
        if kind == "BINARY" and name.startswith("lib") and "/" not in name and not name.startswith("libpython")
    ]
    if not shutil.which("dpkg-query"):
        print(f"Before passing the download on, add the licences of: {' '.join(copied)}", file=sys.stderr)
        return "System libraries\n\n" + "\n".join(copied)
    owners = subprocess.run(["dpkg-query", "-S", *copied], capture_output=True, text=True, check=True).stdout
    by_notice: dict[str, list[str]] = {}
    for package in sorted({line.partition(":")[0] for line in owners.splitlines()}):
        by_notice.setdefault(Path("/usr/share/doc", package, "copyright").read_text("utf-8"), []).append(package)
    notices = [f"{', '.join(packages)}\n\n{notice}" for notice, packages in by_notice.items()]
    # OpenSSL's notice only points at its licence.
    return "\n\n".join(["System libraries", *notices, Path("/usr/share/common-licenses/Apache-2.0").read_text("utf-8")])


def main() -> None:
    print("Building the download.", flush=True)
    build()
    bundle_check.check(BUNDLE, WORK / "check")
    name = f"boardgames-{VERSION}-{platform.system().lower()}-{platform.machine().lower()}"
    archive = Path(
        shutil.make_archive(str(DIST / name), "zip" if sys.platform == "win32" else "gztar", DIST, BUNDLE.name)
    )
    print(f"{archive}: {archive.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
