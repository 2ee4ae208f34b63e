"""What the bots say about a sale."""

import pytest

from boardgames_qt.core.talk import Mood, Talk
from boardgames_qt.games.above_and_below.notation import ACCEPT
from tests.support.above_and_below import GAME, play, position


def reply(bot, price, *, talk=None, tracks=((), (), ())):
    """Seat 0 sells a fish to seat 1."""
    s = play(position(3, items="fish"), f"sell fish, pass, bid 0 {price}")
    s.track[:] = tracks
    events = s.narrate(ACCEPT)
    return GAME.engine.talker.follow(s.seen_by(bot), bot, events, talk or Talk(frozenset({bot})))


FISH = (("fish", 1),)


@pytest.mark.parametrize(
    ("bot", "price", "tracks", "moods"),
    [
        (0, 6, ((), (), ()), [Mood.GLAD]),
        (0, 3, ((), FISH, ()), [Mood.SORRY]),
        (0, 3, ((), (), ()), []),
        (1, 6, ((), (), ()), [Mood.CROSS]),
        (1, 3, ((), FISH, ()), [Mood.GLAD]),
        (2, 3, ((), (), FISH), [Mood.CROSS]),
        (2, 3, ((), (), ()), []),
    ],
)
def test_the_mood_follows_the_price_and_who_collects_the_goods(bot, price, tracks, moods):
    assert [each.mood for each in reply(bot, price, tracks=tracks).remarks] == moods


def test_one_remark_is_enough_for_a_round():
    wishes = reply(0, 6).wishes
    assert reply(1, 6, talk=Talk(frozenset({0, 1}), wishes)).remarks == ()
