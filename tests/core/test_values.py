"""Messages, rankings, and the examples in docstrings."""

import doctest
import importlib
import pkgutil

import pytest

import boardgames_qt.core
from boardgames_qt.core.messages import Wording, msg
from boardgames_qt.core.rankings import decide, share_awards
from boardgames_qt.core.results import Row


def test_the_examples_in_docstrings_are_true():
    names = [module.name for module in pkgutil.iter_modules(boardgames_qt.core.__path__, "boardgames_qt.core.")]
    found = (doctest.DocTestFinder().find(importlib.import_module(name)) for name in ("boardgames_qt", *names))
    results = [doctest.DocTestRunner(verbose=False).run(each) for module in found for each in module if each.examples]
    assert sum(result.failed for result in results) == 0 < sum(result.attempted for result in results)


def test_a_player_s_name_is_never_read_as_a_placeholder_or_an_id():
    words = Wording(names={"paris": "Paris"}, players=["{city} %n", "paris"])
    line = msg("{seat} and {seat_b} left {n} cube in {city}", seat=0, seat_b=1, n=1, city="paris")
    assert words.say(line) == "{city} %n and paris left 1 cube in Paris"


@pytest.mark.parametrize(
    ("standings", "up", "awards"),
    [
        ([4, 2, 2], False, [5, 2, 2]),
        ([4, 2, 2], True, [5, 3, 3]),
        ([1, 1, 1], True, [4, 4, 4]),
        ([None, 0], False, [0, 5]),
    ],
)
def test_tied_seats_pool_their_places(standings, up, awards):
    assert share_awards(standings, [5, 3, 2], round_up=up) == awards


@pytest.mark.parametrize(
    ("bonus", "coins", "winners", "reason"),
    [
        ((1, 0, 0), (0, 5, 9), (0,), "highest score"),
        ((0, 0, 0), (0, 5, 9), (1,), "Coins"),
        ((0, 0, 0), (5, 5, 9), (0, 1), "shared"),
    ],
)
def test_the_result_names_what_decided_it(bonus, coins, winners, reason):
    result = decide([Row(msg("Base"), (7, 7, 3)), Row(msg("Bonus"), bonus)], [Row(msg("Coins"), coins)])
    assert (result.winners, result.scores[0]) == (winners, 7 + bonus[0])
    assert reason in str(result.reason)
