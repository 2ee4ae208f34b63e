"""The deal that Learn to play uses."""

import pytest

from boardgames_qt.games.aftershock.news import News, news_of
from boardgames_qt.host.first_game import first_game
from boardgames_qt.host.host import Host
from tests.support.aftershock import GAME, run
from tests.support.hosting import make


@pytest.mark.parametrize(
    "kept",
    [
        ("san_francisco_3", "oakland_3"),
        ("san_francisco_3", "aftershock_1"),
        ("oakland_3", "bridge"),
        ("fremont_2", "hayward_2", "influence"),
    ],
)
def test_the_first_round_has_a_bridge_an_aftershock_an_offer_and_points_for_the_learner(kept):
    host = Host(first_game(GAME))
    make(host, 0, *(f"keep {card}" for card in kept), "done")
    run(host, "normal", lambda: host.match.state.round == 2)
    assert {News.BRIDGE_BUILT, News.QUAKE, News.WORD_KEPT} <= set(map(news_of, host.match.log(0)))
    assert any(wish.verb == "asked" for wish in host.conversation.talk.wishes)
    assert host.match.state.scores[0] > 0
