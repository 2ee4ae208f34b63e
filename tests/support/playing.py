"""Random play, and the tables that a board would be given."""

from random import Random

import boardgames_qt as bg
from boardgames_qt.app.desk.players import players_of, wording_of
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.tabletop.board import Table
from boardgames_qt.views import board_for

EVERY_GAME = list(bg.GAMES)
EVERY_COUNT = [(game.id, players) for game in bg.GAMES.values() for players in game.players]
LONGEST_GAME = 20_000


def random_move(state, rng):
    moves = state.moves()
    return rng.choices(moves, state.weights())[0] if state.actor is bg.CHANCE else rng.choice(moves)


def random_match(game, players, seed, stop=LONGEST_GAME):
    """A match played by the dealer and by coin tosses, to its end or for `stop` moves."""
    match, rng = Match(bg.GAMES[game], [Seat("")] * players, seed=seed), Random(seed)
    while match.state.actor is not None and len(match.entries) < stop:
        match.play(match.dealt() if match.state.actor is bg.CHANCE else rng.choice(match.state.moves()))
    return match


def positions(match):
    return [match.state_at(index) for index in range(len(match.entries) + 1)]


def a_few_of_each_step(match, each=2):
    """The indexes of some positions, spread through the game, for every kind of step in it."""
    by_kind = {}
    for index, state in enumerate(positions(match)):
        by_kind.setdefault(type(state.step), []).append(index)
    return sorted({found[(len(found) - 1) * n // max(1, each - 1)] for found in by_kind.values() for n in range(each)})


def table_for(match, state, viewer, **details):
    board = board_for(match.game.id)
    room = board.size[0], board.size[1] + board.tray
    return Table(
        state.seen_by(viewer), viewer, viewer or 0, players_of(match.seats), wording_of(match), *room, **details
    )


def kinds_of_step(game, base):
    """The game's classes of step that come from `base`, without those that are only there to be built on."""
    bg.GAMES[game].start(bg.GAMES[game].players[0])
    family = [base]
    for kind in family:
        family += kind.__subclasses__()
    return {k for k in family if k.__module__.startswith(f"boardgames_qt.games.{game}.") and not k.__subclasses__()}
