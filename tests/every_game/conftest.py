import pytest

from boardgames_qt.bots import search


@pytest.fixture
def hurried(monkeypatch):
    """`hard` with the least search that still runs all of it."""
    monkeypatch.setattr(search, "MOST_WORLDS", search.FEWEST_WORLDS)
