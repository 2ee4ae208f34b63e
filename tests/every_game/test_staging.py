"""What holds for every game's moments, sounds, recap, ending and first game."""

from dataclasses import replace
from itertools import pairwise

import pytest

import boardgames_qt as bg
from boardgames_qt.app.table.beats import beats_since
from boardgames_qt.app.table.frame import TableFrame
from boardgames_qt.core.log import EVERYTHING
from boardgames_qt.host.first_game import first_game
from boardgames_qt.sound.speaker import sound_file
from boardgames_qt.tabletop.endings import Happening
from boardgames_qt.tabletop.layout import lay_out
from boardgames_qt.tabletop.loupe import close_up
from boardgames_qt.views import board_for, parts_of
from tests.support.playing import EVERY_COUNT, EVERY_GAME, random_match, table_for


@pytest.mark.parametrize("game", EVERY_GAME)
def test_every_event_has_a_sound_that_ships_and_every_moment_can_be_played_to_a_spectator(qt, game):
    match, board = random_match(game, bg.GAMES[game].players[-1], 2), board_for(game)
    sounds, moments = {"ambience"}, []
    for beat in beats_since(match, 0, ()):
        for event in filter(None, (each.seen_by(None) for each in beat.events)):
            sounds.add(board.sound(event))
            moments += filter(None, [board.moment(replace(table_for(match, beat.position, None), focus=0), event)])
    assert [
        name for name in sounds | {each.sound for each in moments} if name and not sound_file(game, name).is_file()
    ] == []
    assert len({each.sound for each in moments}) > 1
    for prop in (prop for moment in moments for prop in moment.props):
        assert all(earlier.at <= later.at for earlier, later in pairwise(prop.poses)), prop


@pytest.mark.parametrize(("game", "players"), EVERY_COUNT)
def test_the_ending_explains_every_figure_and_advises_every_seat(qt, game, players):
    match = random_match(game, players, 1)
    story = [Happening(match.state_at(at), entry.events, entry.after) for at, entry in enumerate(match.entries)]
    table = TableFrame(match).table(match.state, EVERYTHING, 0)
    finale, rows = parts_of(game).ending(table, story), match.state.result().rows
    assert [len(reasons) for reasons in finale.reasons] == [len(row.values) for row in rows]
    assert all(
        table.words.say(why) != table.words.say(row.label)
        for row, each in zip(rows, finale.reasons, strict=True)
        for why in each
    )
    assert len(finale.best_moments) == len(list(filter(None, map(table.words.say, finale.advice)))) == players


@pytest.mark.parametrize("game", EVERY_GAME)
def test_the_learner_begins_and_has_cards_to_enlarge_and_text_that_grows(qt, game):
    match, board = first_game(bg.GAMES[game]), board_for(game)
    assert match.state.actor == 0
    table = table_for(match, match.state, 0, deciding=True)
    usual, larger = (
        {each.key: each for each in lay_out(board, replace(table, text_scale=size))[0]} for size in (1, 1.3)
    )
    assert any(close_up(piece, table) for piece in usual.values())
    assert any(larger[piece.key].look != piece.look for piece in board.pieces(table))
