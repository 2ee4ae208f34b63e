"""Talk is kept beside the match, and goes when the moves that it belongs to are taken back."""

from dataclasses import replace

import pytest

import boardgames_qt as bg
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.messages import msg
from boardgames_qt.core.talk import Opening, Reply, Talker, Wish, remark
from boardgames_qt.host.host import Host
from boardgames_qt.host.requests import HandOver, Make, Redo, Refused, Say, Undo
from tests.support.pandemic import position

ASK, DEAL = Wish(0, 1, "ask"), Wish(0, 1, "deal")


class Obliging(Talker):
    def openings(self, view, seat, talk):
        return [Opening(wish, msg("Please"), (msg("Ask"),)) for wish in (ASK, DEAL)]

    def hear(self, view, seat, wish, talk):
        moves = (view.resolve("drive 0 miami"),) if wish == DEAL else ()
        return Reply((remark(seat, msg("Gladly")),), (*talk.wishes, wish), moves)


@pytest.fixture
def host(monkeypatch):
    game = bg.GAMES["pandemic"]
    monkeypatch.setitem(vars(game), "engine", replace(game.engine, talker=Obliging()))
    match = Match(game, [Seat(""), Seat("", "normal")])
    match._start = position()
    return Host(match)


def send(host, request, seat=0):
    return host.submit(seat, request, host.version(seat))


def said(host):
    return [(each.seat, str(each.message)) for _, each in host.conversation.remarks], host.conversation.talk.wishes


def test_a_request_is_answered_and_stands_through_the_undoing_of_a_later_move(host):
    send(host, Say(ASK))
    send(host, Make((host.match.state.resolve("drive 0 miami"),)))
    send(host, Undo())
    assert said(host) == ([(0, "Please"), (1, "Gladly")], (ASK,))


def test_a_deal_is_taken_back_and_made_again_with_its_moves(host):
    assert len(send(host, Say(DEAL))) == 1
    assert said(host)[1] == (DEAL,)
    send(host, Undo())
    assert said(host) == ([], ())
    send(host, Redo())
    assert said(host) == ([(0, "Please"), (1, "Gladly")], (DEAL,))


def test_only_what_is_on_offer_can_be_said_and_a_new_holder_owes_nothing(host):
    with pytest.raises(Refused):
        send(host, Say(Wish(0, 1, "resign")))
    send(host, Say(ASK))
    send(host, HandOver(Seat("Ann")), seat=1)
    assert (said(host)[1], host.openings(0)) == ((), [])
