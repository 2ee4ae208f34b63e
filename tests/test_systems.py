"""The conventions of Windows, macOS and the kinds of Linux, as far as they can be tried on any of them."""

import io
import os
import runpy
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from PySide6.QtCore import QObject
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from boardgames_qt.app.shell.file_events import FileOpener
from boardgames_qt.app.startup import system
from boardgames_qt.app.startup.input_methods import fcitx_as_ibus
from boardgames_qt.cli import main
from boardgames_qt.storage import files, index
from tests.support.library import indexed, played

LAUNCHER = Path(__file__).parents[1] / "packaging" / "run.py"


@pytest.mark.parametrize(("code", "refusals", "saved"), [(5, 3, True), (32, 7, True), (32, 8, False), (112, 1, False)])
def test_saving_waits_a_moment_for_a_file_that_windows_says_is_held(tmp_path, monkeypatch, code, refusals, saved):
    (path := tmp_path / "game.bgq").write_bytes(b"old")
    replace, pauses, refused = Path.replace, [], OSError(13, "refused")
    refused.winerror = code

    def held(partial, target):
        if len(pauses) < refusals:
            raise refused
        return replace(partial, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(files.time, "sleep", pauses.append)
    with suppress(OSError):
        files.write_atomically(path, b"new")
    assert ("Another program" in str(files.cause_of(refused))) == (code == 32)
    assert (path.read_bytes(), list(tmp_path.iterdir()), sum(pauses) < 2) == (b"new" if saved else b"old", [path], True)


def test_the_index_notices_another_file_of_the_same_time_and_size_without_a_time_of_change(monkeypatch):
    monkeypatch.setattr(index, "sys", type("Windows", (), {"platform": "win32"}))
    path = played("Ann", "Ben", stop=3)
    before, other = path.stat(), path.with_suffix(".sync")
    assert indexed()[0].seats[0].name == "Ann"
    other.write_bytes(path.read_bytes().replace(b"Ann", b"Eve"))
    os.utime(other, ns=(before.st_atime_ns, before.st_mtime_ns))
    other.replace(path)
    assert indexed()[0].seats[0].name == "Eve"


def test_redirected_output_is_utf_8_whatever_the_code_page(monkeypatch):
    monkeypatch.setattr(sys, "stdout", out := io.TextIOWrapper(io.BytesIO(), "cp932"))
    assert main(["replay", str(played("花子", "Zoë 🎲", stop=60))]) == 0
    assert "花子" in (said := out.buffer.getvalue().decode())
    assert "Zoë 🎲" in said


def test_a_file_that_macos_hands_over_is_opened(person):
    application = QObject()
    FileOpener(application, person.window.open_file)
    QApplication.sendEvent(application, QFileOpenEvent(str(path := played("Ann", "Ben", stop=30))))
    assert person.window.saver.path == path


@pytest.mark.parametrize(
    ("environment", "changed"),
    [
        ({"QT_IM_MODULE": "fcitx"}, {"QT_IM_MODULE": "ibus"}),
        ({"QT_IM_MODULES": "wayland;fcitx5", "WAYLAND_DISPLAY": "w"}, {"QT_IM_MODULES": "wayland;ibus"}),
        ({"XMODIFIERS": "@im=fcitx"}, {"QT_IM_MODULE": "ibus"}),
        ({"XMODIFIERS": "@im=fcitx", "WAYLAND_DISPLAY": "w"}, {}),
        ({"QT_IM_MODULE": "ibus", "XMODIFIERS": "@im=fcitx"}, {}),
        ({}, {}),
    ],
)
def test_fcitx_is_reached_through_its_ibus_interface(environment, changed):
    assert fcitx_as_ibus(environment) == (changed and changed | {"IBUS_USE_PORTAL": "1"})


@pytest.mark.parametrize(
    ("present", "family", "line"),
    [
        ({"apt-get", "dnf"}, "debian", "Run: sudo apt-get install -y libwayland-cursor0 xvfb"),
        (
            {"apt-get", "dnf"},
            "rhel fedora",
            "Run: sudo dnf install -y 'libwayland-cursor.so.0()(64bit)' xorg-x11-server-Xvfb",
        ),
        ({"pacman"}, "", "Run: sudo pacman -S --needed --noconfirm wayland xorg-server-xvfb"),
        (set(), "nixos", "Install: libwayland-cursor.so.0 Xvfb"),
    ],
)
def test_advice_on_what_is_missing_fits_the_system(monkeypatch, present, family, line):
    monkeypatch.setattr("shutil.which", present.__contains__)
    monkeypatch.setattr("platform.freedesktop_os_release", lambda: {"ID_LIKE": family})
    assert system.how_to_install(["libwayland-cursor.so.0", "Xvfb"]) == line


def test_wayland_s_libraries_are_checked_only_under_wayland(monkeypatch):
    monkeypatch.setattr(system, "sys", type("Linux", (), {"platform": "linux"}))
    monkeypatch.setattr(system, "_loads", lambda library: "wayland-cursor" not in library)
    monkeypatch.delenv("QT_QPA_PLATFORM")
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setenv("WAYLAND_DISPLAY", "")
    assert system.obstacle(window=True) is None
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    assert "wayland" in system.obstacle(window=True)
    monkeypatch.setattr("platform.libc_ver", lambda: ("glibc", "2.31"))
    assert system.old_glibc() == "Qt needs glibc 2.34 or later, and this system has 2.31."


def test_the_launcher_makes_its_environment_again_once_the_python_under_it_has_changed(tmp_path, monkeypatch):
    launcher, python, made = runpy.run_path(str(LAUNCHER))["ensure_packages"].__globals__, tmp_path / "python.exe", []

    def create():
        made.append(len(made))
        python.write_text("3.11")
        (tmp_path / "pyvenv.cfg").write_text(f"home = {tmp_path}\n", "utf-8")

    launcher |= {"VENV": tmp_path, "PYTHON": python, "create_venv": create}
    assert not launcher["has_pip"]()
    launcher["has_pip"] = lambda: python.exists() and python.read_text().startswith("3.11")
    monkeypatch.setattr("subprocess.run", lambda command, **_: type("Done", (), {"returncode": 0}))
    counts = []
    for change in (int, int, lambda: python.write_text("3.11.9"), lambda: python.write_text("3.14.0 "), python.unlink):
        change()
        launcher["ensure_packages"](())
        counts.append(len(made))
    assert counts == [1, 1, 1, 2, 3]
