"""What bots say to people."""

import pytest

from boardgames_qt.core.talk import Mood, Talk
from tests.support.outlive import GAME, approach, night, shelter, station, stock

BOTS = Talk(frozenset({1, 2}))


def replies(s, move, talk=BOTS):
    events = s.narrate(s.resolve(move))
    return [GAME.engine.talker.follow(s.seen_by(bot), bot, events, talk) for bot in sorted(talk.bots)]


def moods(answers):
    return [(each.seat, each.mood) for reply in answers for each in reply.remarks]


def lean_on(strength, talk=BOTS, **stores):
    s = approach(station(stock(shelter(players=3), 1, **stores), 1, 3, "dam"), "dam", strength)
    return replies(s, "move forest dam", talk)


@pytest.mark.parametrize(("strength", "wood", "mood"), [(5, 3, Mood.CROSS), (4, 3, Mood.SORRY), (5, 0, Mood.GLAD)])
def test_only_the_victim_answers_pressure(strength, wood, mood):
    assert moods(lean_on(strength, wood=wood)) == [(1, mood)]


def test_a_bot_speaks_once_a_round_and_never_to_a_bot():
    spoken = BOTS._replace(wishes=lean_on(5, wood=3)[0].wishes)
    assert moods(lean_on(5, spoken, wood=3)) == []
    assert moods(lean_on(5, Talk(frozenset({0, 1})), wood=3)) == []


@pytest.mark.parametrize(("ammo", "said"), [(0, (2, Mood.GLAD)), (3, (1, Mood.SORRY))])
def test_one_bot_answers_a_solved_event(ammo, said):
    s = night(stock(shelter(players=3, events=["rats"], ammo=3), 1, ammo=ammo))
    assert moods(replies(s, "solve rats")) == [said]
