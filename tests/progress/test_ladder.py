"""The ladder is read from the records, and tells help apart."""

from datetime import date

import pytest

import boardgames_qt as bg
from boardgames_qt.core.match import Seat
from boardgames_qt.progress.deals import Deal
from boardgames_qt.progress.ladder import sitters, standings
from boardgames_qt.storage.roster import Who
from tests.support.library import fields, indexed, logged, played


def finished(*rivals, game="space_park", won=True, score=20, seed=1, options=None, day=1, **more):
    scores = [score, *[10] * len(rivals)]
    result = {"winners": [0 if won else 1], "scores": scores, "options": options or {}}
    seats = [Seat("Ann"), *(Seat("", level) if level else Seat("Ben") for level in rivals)]
    return played(*seats, game=game, seed=seed, stop=3, result=result, created=f"2026-01-{day:02}", **more)


def climbed(game="space_park", player=None):
    return [int(each.reached) for each in standings(bg.GAMES[game], sitters(game, indexed(), player))]


@pytest.mark.parametrize(
    ("rivals", "details", "reached"),
    [
        (["expert"], {"won": False}, [2, 0, 0, 0, 0]),
        (["hard"], {}, [2, 2, 2, 2, 0]),
        (["expert", "easy"], {}, [2, 2, 0, 0, 0]),
        (["random"], {}, [2, 0, 0, 0, 0]),
        ([None], {}, [2, 0, 0, 0, 0]),
        (["normal"], {"hints": [1]}, [2, 1, 1, 0, 0]),
        (["normal"], {"looks": [1]}, [2, 1, 1, 0, 0]),
        (["normal"], {"undos": [{"line": 0, "index": 1}]}, [2, 1, 1, 0, 0]),
        (["expert"], {"handovers": [{"index": 0, "seat": 1, "before": {"name": "", "bot": "easy"}}]}, [2, 0, 0, 0, 0]),
        (["expert"], {"details": {"ignored": True}}, [0, 0, 0, 0, 0]),
    ],
)
def test_how_far_one_game_goes(rivals, details, reached):
    finished(*rivals, **details)
    assert climbed() == reached


def test_a_deal_had_before_is_help_and_a_best_is_of_the_games_that_count():
    finished("hard", won=False, score=25)
    finished("hard", score=30, day=2)
    finished("easy", score=22, seed=2, day=3)
    logged("Ann", "Ben", game="space_park", scores=(99, 1))
    found = standings(bg.GAMES["space_park"], sitters("space_park", indexed(), Who("ann")))
    assert [(int(each.reached), str(each.best)) for each in found[1:4]] == [
        (2, "Best score: 22"),
        *[(1, "Best score: 30")] * 2,
    ]
    assert climbed(player=Who("ben")) == [0] * 5


def test_the_shelf_shows_it_and_each_rung_and_the_daily_deal_start_their_game(person):
    finished("normal", game="pandemic", options={"epidemics": 5}, turns=19)
    assert climbed("pandemic") == [2, 2, 2, 0]
    person.command("home")
    assert person.window.page.shelf.items.item(0).accessibleDescription() == "Won: Standard (5 epidemics)"
    person.press("Getting better")
    person.window.page.ways.played.disconnect()
    person.window.page.ways.played.connect((started := []).append)
    person.press("Take it on")
    person.press("Play today's deal")
    match, daily = started
    assert (match.options["epidemics"], [(seat.name, seat.bot) for seat in match.seats]) == (
        6,
        [("Ann", None), ("", "normal")],
    )
    assert Deal.of(daily) == Deal.daily(match.game, date.today())


def test_a_hint_is_recorded_and_undo_does_not_hide_it(person):
    person.start("space_park", [None], seed=2)
    person.command("hint")
    person.qtbot.waitUntil(lambda: bool(person.session.hint), timeout=60_000)
    person.session.match.undo(1, marked=False)
    person.window.saver.save()
    assert fields(person.window.saver.path)["hints"] == [1]
    assert "Hints were used" in map(str, bg.load(person.window.saver.path).match.marks())
