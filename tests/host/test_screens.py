"""People at different screens wait for each other, and ask before using what is another's."""

import boardgames_qt as bg
from boardgames_qt.app.review.study import Study
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.moves import PASS
from boardgames_qt.games.aftershock.pledges import OpenFloor
from boardgames_qt.host.flow import AskConsent, AskPerson, Await
from boardgames_qt.host.host import Host
from boardgames_qt.host.requests import Consent, Draft, Make
from boardgames_qt.storage.lines import Lines
from boardgames_qt.storage.records import Record
from tests.support.pandemic import position
from tests.support.playing import positions, random_match


def apart(game, state):
    match = Match(bg.GAMES[game], [Seat("")] * state.players)
    match._start = state
    host = Host(match)
    for seat in match.people[1:]:
        host.join([seat])
    return host


def send(host, seat, request):
    return host.submit(seat, request, host.version(seat))


def test_the_pledges_wait_for_every_screen_and_a_new_pledge_asks_all_again():
    state = next(each for each in positions(random_match("aftershock", 3, 1)) if isinstance(each.step, OpenFloor))
    state = state.copy()
    state.pledges = [()] * 3
    host = apart("aftershock", state)
    assert host.awaited() == Await((0, 1, 2), ())
    assert (send(host, 0, Make((PASS,))), host.next_at(host.desk)) == ([], Await((1, 2), (0,)))
    send(host, 2, Make((host.offered(2)[0],)))
    assert host.awaited().seats == (0, 1, 2)
    assert [len(send(host, seat, Make((PASS,)))) for seat in (2, 0, 1)] == [0, 0, 1]
    while host.advance():
        pass
    assert host.can_undo(1)
    send(host, 2, Draft("anything"))
    assert not host.can_undo(1)


def test_another_screen_s_card_is_taken_only_with_its_owner_s_yes():
    host = apart("pandemic", position(hands=["", "atlanta"]))
    take = Make((host.match.state.resolve("share 1 0 atlanta"),))
    assert (send(host, 0, take), host.asked(0), type(host.asked(1))) == ([], None, AskConsent)
    assert (send(host, 1, Consent(allowed=False)), type(host.asked(0))) == ([], AskPerson)
    send(host, 0, take)
    send(host, 1, Consent(allowed=True))
    assert (host.match.state.hands[0], host.can_undo(0)) == (("atlanta",), True)


def test_a_review_on_a_shared_screen_opens_as_a_spectator():
    match = random_match("aftershock", 3, 1, stop=30)
    match.seats = (Seat("Ann"), Seat("", "easy"), Seat("", "easy"))
    viewers = [Study(Lines(Record(match)), 0, writable=True, shared=shared).viewer for shared in (False, True)]
    assert viewers == [0, None]
