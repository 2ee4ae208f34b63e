import re
import runpy
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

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
