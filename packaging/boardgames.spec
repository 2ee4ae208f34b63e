# PyInstaller's recipe for the download. `python3 packaging/run.py bundle` runs it.
import sys
from pathlib import Path

ROOT = Path(SPECPATH).parent
#: The system libraries that a Linux desktop may lack. Copies of the rest would clash with its drivers and settings.
CARRIED = ("libpython", "libxcb-", "libxkbcommon", "libffi", "libcrypto", "libbz2", "liblzma", "libuuid")

# Much of the package is reached through import_module, which PyInstaller cannot follow.
modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in (ROOT / "boardgames_qt").rglob("*.py")
]
analysis = Analysis(
    [str(ROOT / "packaging" / "frozen.py")],
    pathex=[str(ROOT)],
    hiddenimports=modules,
    datas=[
        (str(ROOT / "resources"), "boardgames_qt/_data/resources"),
        (str(ROOT / "translations" / "*.qm"), "boardgames_qt/_data/translations"),
        (str(ROOT / "translations" / "*_en.ts"), "boardgames_qt/_data/translations"),
    ],
    # What pyqtgraph and numpy would use if it were there. readline is under the GPL.
    excludes=["tkinter", "readline", "pytest", "hypothesis", "mypy", "setuptools", "pygments", "rich", "ssl", "numba"],
)


def wanted(name, source, kind):
    if name.endswith(".qm") and name.startswith("PySide6"):
        return name.endswith("qtbase_ja.qm")
    return not (kind == "BINARY" and name.startswith("lib") and "/" not in name) or name.startswith(CARRIED)


if sys.platform == "linux":
    analysis.binaries = [entry for entry in analysis.binaries if wanted(*entry)]
    analysis.datas = [entry for entry in analysis.datas if wanted(*entry)]
program = EXE(
    PYZ(analysis.pure), analysis.scripts, name="boardgames", exclude_binaries=True, hide_console="hide-early"
)
COLLECT(program, analysis.binaries, analysis.datas, name="boardgames")
