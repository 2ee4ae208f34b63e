import plistlib
import re
import runpy
import shutil
import subprocess
import sys
import zipfile
from importlib import import_module
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from PySide6.QtGui import QImageReader

from boardgames_qt import cli
from boardgames_qt.app.startup import system

ROOT = Path(__file__).parents[1]


def test_the_wheel_holds_every_resource_and_runs_outside_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path)
    for path in [*(ROOT / "resources").rglob("*.*"), *(ROOT / "translations").glob("*.qm")]:
        assert (tmp_path / "boardgames_qt" / "_data" / path.relative_to(ROOT)).is_file()
    record = ROOT / "tests" / "records" / "pandemic-win.bgq"
    code = "from boardgames_qt import cli, data; print(data.RESOURCES); raise SystemExit(cli.main())"
    command = [sys.executable, "-c", code, "render", record, "-o", "table.png", "--lang", "ja"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert Path(done.stdout.strip()).is_relative_to(tmp_path)
    assert (tmp_path / "table.png").stat().st_size > 100_000


@pytest.mark.skipif(sys.platform != "linux", reason="system libraries are a Linux matter")
@pytest.mark.parametrize("root", [True, False])
def test_a_missing_library_is_installed_or_its_line_is_printed(root, monkeypatch, capsys):
    launcher, commands = runpy.run_path(str(ROOT / "packaging" / "run.py")), []
    monkeypatch.setattr(runpy, "run_path", lambda path: vars(system))
    monkeypatch.setattr(system, "_loads", lambda library: library != "libxcb-cursor.so.0")
    monkeypatch.setattr("shutil.which", lambda name: name == "apt-get")
    monkeypatch.setattr("os.geteuid", lambda: 0 if root else 1000)
    monkeypatch.setattr(
        subprocess, "run", lambda command, **_: commands.append(command) or subprocess.CompletedProcess(command, 0)
    )
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    line = "apt-get install -y libxcb-cursor0"
    if root:
        launcher["ensure_system"]("")
        assert " ".join(commands[-1]).endswith(line)
        assert line in capsys.readouterr().err
    else:
        with pytest.raises(SystemExit, match=f"sudo {line}$"):
            launcher["ensure_system"]("")
        assert commands == []


def test_the_home_screen_loads_no_game_s_rules_and_no_charts():
    code = """
import sys
from boardgames_qt.app.startup.application import start_qt
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.shell.window import MainWindow
app = start_qt()
MainWindow(Preferences()).grab()
print(*sys.modules)
"""
    loaded = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert "boardgames_qt.app.home.screen" in loaded.split()
    assert not re.findall(r"boardgames_qt\.(?:games|views)\.\w+\.\w+|pyqtgraph|numpy", loaded)


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are a Linux matter")
def test_the_desktop_entry_is_installed_for_a_program_in_any_folder_and_removed(home):
    program = home / '遊ぶ "100%" $x' / "boardgames"
    program.parent.mkdir()
    program.touch(0o755)
    script = ROOT / "packaging" / "desktop" / "install.sh"

    def ours():
        return sorted(path.suffix for path in (home / "data").rglob("boardgames-qt.*"))

    subprocess.run(["sh", script, program], check=True, capture_output=True)
    assert ours() == [".desktop", ".svg", ".xml"]
    entry = (home / "data" / "applications" / "boardgames-qt.desktop").read_text("utf-8")
    assert rf'Exec=env "{home}/遊ぶ \\"100%%\\" \\$x/boardgames" %f' in entry.splitlines()
    subprocess.run(["sh", script, "--remove"], check=True, capture_output=True)
    assert ours() == []
    assert subprocess.run(["sh", script], check=False, capture_output=True).returncode == 1


@pytest.fixture
def script(monkeypatch):
    """Imports a module of packaging/."""
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return import_module


@pytest.mark.parametrize(
    ("platform", "kept", "left"),
    [
        ("linux", "libxcb-cursor.so.0 PySide6/Qt/lib/libicuuc.so.73", "libwayland-client.so.0 libstdc++.so.6"),
        ("win32", r"VCRUNTIME140.dll libffi-8.dll PySide6\Qt6Core.dll", "icuuc.dll ucrtbase.dll libssl-3.dll"),
        ("darwin", "libcrypto.3.dylib PySide6/Qt/translations/qtbase_ja.qm", "PySide6/Qt/translations/qtbase_de.qm"),
    ],
)
def test_the_download_carries_no_library_that_would_clash_with_the_system_s(script, platform, kept, left):
    wanted = script("bundle_recipe").wanted
    assert [name for name in f"{kept} {left}".split() if wanted(name, "BINARY", platform)] == kept.split()


def test_every_desktop_is_told_of_saved_games_and_packs(script):
    recipe, suffixes = script("bundle_recipe"), ["bgq", "bgpack"]
    plist = plistlib.loads(plistlib.dumps(recipe.info_plist()))
    declared = {
        kind["UTTypeIdentifier"]: kind["UTTypeTagSpecification"] for kind in plist["UTExportedTypeDeclarations"]
    }
    opened = [declared[name] for kind in plist["CFBundleDocumentTypes"] for name in kind["LSItemContentTypes"]]
    assert [suffix for tags in opened for suffix in tags["public.filename-extension"]] == suffixes
    entry, types, installer = (
        (ROOT / "packaging" / name).read_text("utf-8")
        for name in ("desktop/boardgames-qt.desktop", "desktop/boardgames-qt.xml", "installer.nsi")
    )
    assert re.findall(r'pattern="\*\.(\w+)"', types) == suffixes
    assert re.findall(r'mime-type type="(.+)"', types) == re.findall(r"(application/[\w-]+);", entry)
    for macro in ("Associate", "Dissociate"):
        assert re.findall(rf"!insertmacro {macro} (\w+)", installer) == suffixes


@pytest.mark.parametrize(("kind", "smallest", "largest"), [("ico", 16, 256), ("icns", 32, 1024)])
def test_the_icon_is_drawn_at_each_size_for_windows_and_macos(script, tmp_path, kind, smallest, largest):
    (path := tmp_path / f"icon.{kind}").write_bytes(getattr(script("bundle_icons"), kind)())
    reader = QImageReader(str(path))
    pictures = [reader.read() for number in range(reader.imageCount()) if reader.jumpToImage(number)]
    assert (pictures[0].width(), pictures[-1].width()) == (smallest, largest)
    for picture in pictures:
        assert picture.pixelColor(0, 0).alpha() < 64
        assert picture.pixelColor(picture.rect().center()).alpha() == 255


def test_the_uninstaller_removes_files_by_name_and_then_their_empty_folders(script, tmp_path):
    (tmp_path / "a" / "b").mkdir(parents=True)
    (tmp_path / "a" / "b" / "$1 遊.dll").touch()
    assert script("bundle_installer").removals(tmp_path) == [
        r'Delete "$INSTDIR\a\b\$$1 遊.dll"',
        r'RMDir "$INSTDIR\a\b"',
        r'RMDir "$INSTDIR\a"',
    ]


@pytest.mark.skipif(not shutil.which("makensis"), reason="NSIS is not installed")
def test_the_installer_s_script_compiles_without_a_warning(script, tmp_path, capfd):
    (bundle := tmp_path / "the download").mkdir()
    (bundle / "Board Games.exe").touch()
    script("bundle_installer").make("makensis", bundle, tmp_path / "work", tmp_path / "ours.exe")
    assert (tmp_path / "ours.exe").read_bytes().startswith(b"MZ")
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [(["--version"], 0, ""), (["--nonsense"], 2, "unrecognized"), (["replay", "absent.bgq"], 1, "no such file")],
)
def test_with_no_console_a_failure_is_shown_and_a_success_is_silent(script, monkeypatch, words, status, cause):
    alerts = []
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        assert script("frozen").without_console(lambda: cli.main(words), alerts.append) == status
    assert [cause in alert for alert in alerts] == [True] * bool(cause)
