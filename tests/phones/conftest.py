import pytest

from boardgames_qt.app.shell import open_game
from boardgames_qt.storage.parties import Party
from tests.support.phones import CHROMIUM, Phone, chromium
from tests.support.wire import Wire


@pytest.fixture(autouse=True)
def any_free_port(monkeypatch):
    """Tests that run side by side must not meet at the usual one."""
    monkeypatch.setattr(open_game, "Party", lambda: Party(port=0))


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("needs Chromium")
    with chromium() as launched:
        yield launched


@pytest.fixture
def pick_up(browser):
    """Opens a link on a new phone, which must end the test with no error and having loaded nothing from elsewhere."""
    phones = []

    def open_link(link, *args, **device):
        phones.append(Phone(browser, link, *args, **device))
        return phones[-1]

    yield open_link
    for phone in phones:
        phone.context.close()
        assert phone.errors == []
        assert all(url.removeprefix("blob:").startswith("http://127.0.0.1:") for url in phone.requests)


@pytest.fixture
def tap_wire():
    wires = []

    def open_wire(port):
        wires.append(Wire(port))
        return wires[-1]

    yield open_wire
    for wire in wires:
        wire.close()
