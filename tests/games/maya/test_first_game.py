"""The deal that Learn to play uses."""

import pytest

import boardgames_qt as bg
from boardgames_qt.bots.levels import Question, answer
from boardgames_qt.games.maya.deeds import LARGE_PLANTING, Deed, deed_of, details
from boardgames_qt.host.first_game import first_game
from tests.support.maya import GAME


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("noise", range(3))
def test_a_temple_an_expansion_and_a_large_planting_come_within_three_rounds(level, noise):
    match = first_game(GAME)
    assert match.state.actor == 0
    while (s := match.state).turns <= 6:
        if s.actor is bg.CHANCE:
            match.play(match.dealt())
        else:
            bot, luck = "easy" if s.actor else level, 1000 * noise + len(match.entries)
            match.play(answer(Question("maya", bot, s.seen_by(s.actor), s.actor, s.moves(), luck)))
    events = [event for entry in match.entries for event in entry.events]
    assert {Deed.FOUNDED, Deed.EXPANDED} <= set(map(deed_of, events))
    assert max(details(e)["n"] for e in events if deed_of(e) is Deed.HARVESTED and e.seat == 0) >= LARGE_PLANTING
