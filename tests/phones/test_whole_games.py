"""Each game played to its end from two phones in two languages, with each kind of action both tapped and dragged."""

from collections import Counter
from random import Random

import pytest

import boardgames_qt as bg
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.host.flow import Await
from tests.support.phones import choose, host, until
from tests.support.playing import EVERY_GAME


@pytest.mark.parametrize("game", EVERY_GAME)
def test_two_phones_play_a_whole_game_and_the_desktop_shows_no_secret(person, pick_up, game):
    window, rng = person.window, Random(2)
    seats = [Seat("", "normal" if game == "space_park" else "random")] * (
        3 if game == "space_park" else max(2, bg.GAMES[game].players[0])
    )
    gathering = host(window, Match(bg.GAMES[game], seats, seed=3))
    phones = [
        pick_up(gathering.link(), locale).join(gathering, name) for locale, name in (("en", "Ann"), ("ja", "花子"))
    ]
    person.press("Start")
    session, viewers, touched = window.session, set(), Counter()
    for phone in phones:
        phone.shut_eyes()
    session.changed.connect(lambda: viewers.add(person.view.table.viewer))
    while until(lambda: isinstance(session.asking, Await) or person.state.outcome) is True:
        phone = phones[rng.choice(session.asking.seats)]
        scene = until(lambda phone=phone: (seen := phone.scene)["asked"] and seen)
        action = choose(scene, rng)
        kind = type(session.match.state.step), action["place"], "targets" in action
        touched[kind] += 1
        if touched[kind] <= 2 or rng.random() < 0.05:
            phone.perform(action, by_drag=touched[kind] == 2)
        else:
            phone.skip_to(action)
    assert viewers == {None}
    assert {entry.actor for entry in session.match.entries if entry.deliberate} >= {0, 1}
    for phone in phones:
        assert until(lambda phone=phone: phone.scene["result"])["reason"] in phone.text("#sheet")
    assert phones[0].scene["title"] == str(bg.GAMES[game].title)
    assert not phones[1].scene["result"]["reason"].isascii()
    assert (session.match.marks(), bg.load(window.saver.path).state()) == ([], person.state)
