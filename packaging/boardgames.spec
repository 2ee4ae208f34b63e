# PyInstaller's recipe for the download. `python3 packaging/run.py bundle` runs it.
import sys

sys.path.insert(0, SPECPATH)
import bundle_recipe as recipe
from bundle_recipe import COMMAND, NAME, ROOT, WORK

from boardgames_qt.version import VERSION

analysis = Analysis(
    [str(ROOT / "packaging" / "frozen.py")],
    pathex=[str(ROOT)],
    # miniaudio imports cffi from C.
    hiddenimports=[*recipe.modules(), "_cffi_backend"],
    datas=[
        (str(ROOT / "resources"), "boardgames_qt/_data/resources"),
        (str(ROOT / "translations" / "*.qm"), "boardgames_qt/_data/translations"),
        (str(ROOT / "translations" / "*_en.ts"), "boardgames_qt/_data/translations"),
    ],
    # What our libraries would use if it were there. readline is under the GPL, and phones are served plain HTTP.
    excludes=["tkinter", "readline", "pytest", "hypothesis", "mypy", "setuptools", "pygments", "rich", "ssl", "numba", "PIL"],
)
files = [
    (name, source, kind)
    for name, source, kind in analysis.binaries + analysis.datas
    if recipe.wanted(name, kind, sys.platform)
]
code = PYZ(analysis.pure)


def program(name, **options):
    return EXE(code, analysis.scripts, name=name, exclude_binaries=True, **options)


def windows_program(name, **options):
    """With the name that the firewall and the Task Manager show."""
    from PyInstaller.utils.win32 import versioninfo as info

    facts = {"FileDescription": NAME, "ProductName": NAME, "FileVersion": VERSION, "ProductVersion": VERSION}
    strings = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    version = info.VSVersionInfo(
        info.FixedFileInfo(recipe.numbered_version(), recipe.numbered_version()),
        [info.StringFileInfo([strings]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])],
    )
    return program(name, icon=str(WORK / "icon.ico"), version=version, **options)


if sys.platform == "win32":
    # A Windows program has a console or has none, and so do the processes that it starts from itself.
    programs = windows_program(NAME, console=False), windows_program(COMMAND, hide_console="hide-early")
    COLLECT(*programs, files, name=COMMAND)
elif sys.platform == "darwin":
    BUNDLE(
        COLLECT(program(COMMAND, console=False), files, name=COMMAND),
        name=f"{NAME}.app",
        icon=str(WORK / "icon.icns"),
        bundle_identifier=recipe.IDENTIFIER,
        version=VERSION,
        info_plist=recipe.info_plist(),
    )
else:
    COLLECT(program(COMMAND), files, name=COMMAND)
