"""What every registered game owes the review."""

from itertools import islice
from random import Random

import pytest

import boardgames_qt as bg
from boardgames_qt.app.desk.players import wording_of
from boardgames_qt.app.table.frame import TableFrame
from boardgames_qt.app.table.hinting import marks_of
from boardgames_qt.bots.analysis.chances import chances_of, has_rivals
from boardgames_qt.bots.analysis.sentences import headline, in_words, reason, resolved
from boardgames_qt.bots.analysis.turns import Turn, spans, study
from boardgames_qt.bots.arena import play_out
from boardgames_qt.bots.wording import strides
from boardgames_qt.core.log import EVERYTHING
from boardgames_qt.core.match import Match, Seat
from tests.support.playing import EVERY_GAME


@pytest.fixture(params=EVERY_GAME)
def game(request):
    return bg.GAMES[request.param]


def careless(game, players, seed=1):
    return play_out(Match(game, [Seat("", "random")] * players, seed=seed))


def test_every_position_has_chances_that_end_in_the_result(game):
    for players in (game.players[0], game.players[-1]):
        match, review, rivals = careless(game, players), game.engine.review, has_rivals(game.id, players)
        for state in map(match.state_at, range(0, len(match.entries), 1 + len(match.entries) // 12)):
            chances = chances_of(game.id, state)
            assert all(0 < chance < 1 for chance in chances)
            assert sum(chances) == pytest.approx(1) if rivals else len(set(chances)) == 1
            assert review.measures(state) == review.measures(state.seen_by(None))
        result = match.state.result()
        assert [seat for seat, chance in enumerate(chances_of(game.id, match.state)) if chance] == [*result.winners]
        if not game.cooperative:
            assert (
                tuple(map(sum, zip(*(row.values for row in review.score(match.state)), strict=True))) == result.scores
            )


def test_careless_turns_have_better_lines_that_can_be_explained(game, qt, hurried):
    match = careless(game, max(2, game.players[0]))
    words, turns = wording_of(match), spans(match)
    chosen = Random(1).sample(turns[1:], min(6, len(turns) - 1))
    verdicts = (verdict for span in chosen for verdict in study(Turn.of(match, span)).verdicts)
    improved = list(islice((verdict for verdict in verdicts if verdict.better), 2))
    assert improved
    frame = TableFrame(match)
    for verdict in improved:
        lines = [words.say(in_words(match, verdict, line)) for line in (verdict.better, verdict.played)]
        assert verdict.better != verdict.played
        assert all([*lines, *map(words.say, (headline(match, verdict), reason(match, verdict)))])
        position, better = match.state_at(verdict.at), resolved(match, verdict.at, verdict.better)
        frame.look_back(verdict.at, EVERYTHING)
        marks = marks_of(frame, position, better)
        frame.view.trace(marks)
        assert {mark.number for mark in marks} <= set(range(1, len(strides(position, verdict.seat, better)) + 1))


def test_a_line_that_is_drafted_by_clicking_is_drawn_too(qt):
    match = careless(bg.GAMES["aftershock"], 3)
    at = next(at for at, entry in enumerate(match.entries) if entry.move.verb == "keep")
    frame = TableFrame(match)
    frame.look_back(at, EVERYTHING)
    (mark,) = marks_of(frame, match.state_at(at), [match.entries[at].move])
    assert mark.pieces[0] in frame.view.stage.pieces


def test_showing_everything_shows_what_an_onlooker_cannot_see(game, qt):
    match = careless(game, max(2, game.players[0]))
    frame, differs = TableFrame(match), False
    for state in map(match.state_at, range(0, len(match.entries), 5)):
        for focus in (0, 1):
            differs |= frame.board.pieces(frame.table(state, EVERYTHING, focus)) != frame.board.pieces(
                frame.table(state, None, focus)
            )
    assert differs or not game.secrets
