import pytest

import boardgames_qt as bg
from boardgames_qt.bots import search


@pytest.fixture
def hurried(monkeypatch):
    """`hard` and `expert` with the least search that still runs all of it."""
    monkeypatch.setattr(search, "MOST_WORLDS", search.FEWEST_WORLDS)
    for budgets in (game.engine.budgets for game in bg.GAMES.values() if game.engine.budgets):
        monkeypatch.setitem(budgets, "expert", budgets["expert"]._replace(lines=3, trials=16))
