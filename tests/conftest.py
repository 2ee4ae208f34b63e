"""Every test runs off screen, in English, with folders of its own."""

import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"
pytest.register_assert_rewrite("tests.support")

from hypothesis import settings  # noqa: E402

from boardgames_qt.app.desk.preferences import Preferences  # noqa: E402
from boardgames_qt.app.shell.window import MainWindow  # noqa: E402
from boardgames_qt.app.startup.application import start_qt  # noqa: E402
from boardgames_qt.sound.speaker import Speaker  # noqa: E402
from boardgames_qt.tabletop.language import set_language  # noqa: E402
from tests.support.folders import move_home  # noqa: E402
from tests.support.person import Person  # noqa: E402

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True, scope="session")
def shared_home(tmp_path_factory):
    """For fixtures that outlast a test, and whatever a test leaves running."""
    move_home(tmp_path_factory.mktemp("shared"))


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("ホーム")
    move_home(folder, monkeypatch.setenv)
    return folder


@pytest.fixture(autouse=True)
def heard(monkeypatch):
    """The orders that would have gone to the sound process."""
    orders = []
    monkeypatch.setattr(Speaker, "send", lambda speaker, order: orders.append(order))
    return orders


@pytest.fixture
def qt(qapp):
    start_qt()
    set_language("en")
    return qapp


@pytest.fixture
def sit_down(qt, qtbot):
    """Opens a window with no animation, and returns the person in front of it."""
    windows = []

    def open_window(size=(1366, 768)):
        preferences = Preferences("en")
        preferences.change(speed="instant", phones_address="127.0.0.1")
        window = MainWindow(preferences)
        windows.append(window)
        window.showNormal()
        window.resize(*size)
        qtbot.waitExposed(window)
        window.activateWindow()
        return Person(window, qtbot)

    yield open_window
    for window in windows:
        if window.saver:
            window.saver.unsaved = False
        window.close()
        window.deleteLater()


@pytest.fixture
def person(sit_down):
    return sit_down()
