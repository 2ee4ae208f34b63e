"""When a bot speaks of a city that it has lost."""

import pytest

from boardgames_qt.core.talk import Mood, Talk, Wish
from tests.support.maya import GAME, position
from tests.support.positions import play

BOT = frozenset({1})


def reply(tile="corn2", city="h9 h10", rival="pepper1 g8 g9", talk=Talk(BOT), own="corn1 h7"):  # noqa: B008
    s = play(position(tile, [own, rival], {"tikal": city}), f"plant g7, sow {tile}")
    events = s.narrate(s.resolve("done"))
    return GAME.engine.talker.follow(s.seen_by(1), 1, events, talk)


def test_a_bot_speaks_once_when_a_person_overtakes_it():
    said = reply()
    assert [(each.seat, each.mood, "h8" in each.at) for each in said.remarks] == [(1, Mood.CROSS, True)]
    assert reply(talk=Talk(BOT, said.wishes)).remarks == ()


def test_it_concedes_a_city_that_is_enclosed_as_it_is_taken():
    said = reply(own="corn1 h7 i7 i8 i9", rival="pepper1 g8 g9 g10 h11 i10")
    assert [each.mood for each in said.remarks] == [Mood.SORRY]


@pytest.mark.parametrize(
    "case",
    [
        {"tile": "corn1"},
        {"city": "h9"},
        {"rival": "pepper1 g8"},
        {"talk": Talk(frozenset({0, 1}))},
        {"talk": Talk(BOT, tuple(Wish(1, 0, "lost", (site,)) for site in ("coba", "tulum")))},
    ],
    ids=["only level", "a small city", "it did not lead", "taken by a bot", "it has said enough"],
)
def test_otherwise_it_keeps_quiet(case):
    assert reply(**case).remarks == ()
