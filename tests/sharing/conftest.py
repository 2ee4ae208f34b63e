from hashlib import blake2b
from random import Random

import pytest

from boardgames_qt.app.phones.server.gallery import Picture
from boardgames_qt.app.sharing import commentary
from boardgames_qt.games import GAMES


@pytest.fixture(autouse=True)
def telltale_engine(monkeypatch):
    """It is instant, and its chances give away every detail of the position that it is shown, unless sealed."""

    def chances_of(game, state):
        known = state.seen_by(None) if GAMES[game].sealed else state
        rng = Random(repr([getattr(known, name) for name in known.__struct_fields__ if name != "pack"]))
        return [rng.random() for _ in range(state.players)]

    monkeypatch.setattr(commentary, "chances_of", chances_of)


@pytest.fixture
def unpainted(monkeypatch):
    """In place of a picture, a digest of all that it would be painted from."""
    monkeypatch.setattr(Picture, "packed", lambda picture, sharpness: blake2b(picture.name.encode()).digest())
