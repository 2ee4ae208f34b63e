"""Two games that differ only in a secret are the same to everyone else."""

import pytest

import boardgames_qt as bg
from boardgames_qt.app.table.frame import TableFrame
from boardgames_qt.bots.levels import question
from boardgames_qt.core.log import Event
from boardgames_qt.core.match import Match
from boardgames_qt.core.messages import msg
from boardgames_qt.core.piles import Pile
from boardgames_qt.core.steps import Choice
from boardgames_qt.host.host import Host
from boardgames_qt.tabletop.layout import lay_out, offers
from tests.support.playing import EVERY_GAME
from tests.support.twins import SECRET_VERBS, twins


def received(match, seat):
    """What the host gives, the scene with each seat's things laid out, and what a person or a bot is asked."""
    state, frame = match.state, TableFrame(match)
    tables = [frame.table(state, seat, focus) for focus in range(state.players)]
    things = [Host(match).sight(seat), *(lay_out(frame.board, table) for table in tables)]
    if isinstance(state.step, Choice) and state.actor == seat:
        asked, table = question(match, seat, state.moves()), frame.table(state, seat, seat, deciding=True)
        things += [asked.view, asked.moves, frame.board.prompt(table), offers(frame.board, table, asked.moves)]
    return things


def leaks(game):
    for what, one, other, knower in twins(game):
        seats = [seat for seat in (None, *range(len(one.seats))) if seat is None or seat != knower]
        if any(received(one, seat) != received(other, seat) for seat in seats):
            yield what


@pytest.mark.parametrize("game", EVERY_GAME)
def test_nobody_else_can_tell_two_games_apart_that_differ_only_in_a_secret(qt, game):
    assert list(leaks(game)) == []
    assert {what for what, *_ in twins(game)} >= set(SECRET_VERBS[game])
    assert bool(SECRET_VERBS[game]) == bg.GAMES[game].secrets
    for _, one, other, knower in twins(game):
        assert knower is None or one.state.seen_by(knower) != other.state.seen_by(knower)


@pytest.mark.parametrize("game", [game.id for game in bg.GAMES.values() if game.secrets or game.sealed])
def test_a_view_that_hides_nothing_is_caught_in_each_of_its_secrets(qt, game, monkeypatch):
    monkeypatch.setattr(type(twins(game)[0][1].state), "hide", lambda state, seat: None)
    assert set(leaks(game)) == (set(SECRET_VERBS[game]) or {"the book"})


def test_a_private_look_that_shows_in_the_pile_is_caught(qt, monkeypatch):
    twins("outlive")
    monkeypatch.setattr(Pile, "seen_by", lambda pile, seat: pile)
    assert set(leaks("outlive")) == {"see"}


@pytest.mark.parametrize("game", ["aftershock", "space_park", "maya"])
def test_a_log_that_tells_everyone_is_caught(qt, game, monkeypatch):
    monkeypatch.setattr(Event, "seen_by", lambda event, seat: Event(event.message))
    assert next(leaks(game))


@pytest.mark.parametrize("game", EVERY_GAME)
def test_a_word_from_the_dealer_is_caught(qt, game, monkeypatch):
    monkeypatch.setattr(Match, "told", lambda match: [(0, Event(msg("{n}", n=match.dealer.number("next card"))))])
    assert next(leaks(game)) == "the order of the cards"
