"""The search that serves every competitive game, and the mistakes that make a bot easy.

Both stand on the game's `normal` bot. Asking it again without its earlier picks gives a ranked shortlist.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

from boardgames_qt.core.dealer import Dealer
from boardgames_qt.core.engine import Search
from boardgames_qt.core.game import Game
from boardgames_qt.core.moves import DONE, PASS, Move
from boardgames_qt.core.state import State
from boardgames_qt.core.steps import Chance, Choice

FEWEST_WORLDS = 3
MOST_WORLDS = 200
SURELY_WORSE = 1.3
"""In standard errors: how far behind the leader a move must be to be dropped."""
DOUBT = 0.5
"""In standard errors: how far ahead of `normal`'s own pick another move must be to be played instead."""
WIN = 4.0
"""The points that winning is worth beyond the margin."""


def _candidates(game: Game[Any, Any], view: State, moves: Sequence[Move]) -> Sequence[Move]:
    return game.engine.search.candidates(view, moves) if game.engine.search else moves


def favourites(game: Game[Any, Any], view: State, seat: int, moves: Sequence[Move], rng: Random) -> Iterator[Move]:
    left, gist = _candidates(game, view, moves), game.engine.search.gist if game.engine.search else tuple
    while left:
        pick = game.engine.bots["normal"](view, seat, left, rng)
        yield pick
        left = [move for move in left if gist(move) != gist(pick)]


def easy(game: Game[Any, Any], view: State, seat: int, moves: Sequence[Move], rng: Random) -> Move:
    """Now and then it overlooks the best move or two, and makes the next best."""
    moves = _candidates(game, view, moves)
    overlooked = rng.choice((1, 1, 2)) if rng.random() < game.engine.slips else 0
    liked = list(islice(favourites(game, view, seat, moves, rng), overlooked + 1))
    # Doing nothing instead is not a mistake that people make, and with two moves there is no next best, only a worst.
    return next((move for move in liked[: len(moves) - 1][::-1] if move not in (PASS, DONE)), liked[0])


def hard(game: Game[Any, Any], view: State, seat: int, moves: Sequence[Move], rng: Random) -> Move:
    """Race the shortlisted moves through the same imagined worlds, each played on a little by `normal` for everyone."""
    search, step = game.engine.search, view.step
    assert search is not None
    effort = search.effort(step)
    shortlist = list(islice(favourites(game, view, seat, moves, rng), search.width if effort else 1))
    results: dict[Move, list[float]] = {move: [] for move in shortlist}
    racing, usual, work, in_time = shortlist, shortlist[0], 0, search.horizon(view)
    for worlds in range(1, MOST_WORLDS + 1):
        if len(racing) == 1 or (work >= effort and worlds > FEWEST_WORLDS):
            break
        world, luck = view.guess(rng), rng.getrandbits(48)
        for move in dict.fromkeys((usual, *racing)):
            after = world.copy()
            after.apply(move)
            work += play_on(game, after, in_time, luck)
            results[move].append(margin(search, after, seat))
        if worlds >= FEWEST_WORLDS:
            leader = max(racing, key=lambda move: fmean(results[move]))
            doubt = SURELY_WORSE * (1 + FEWEST_WORLDS / worlds)
            racing = [move for move in racing if move == leader or _edge(results[move], results[leader], -doubt) > 0]
    best = max(racing, key=lambda move: _edge(results[move], results[usual], DOUBT))
    return best if _edge(results[best], results[usual], DOUBT) > 0 else usual


def margin(search: Search[Any], state: State, seat: int) -> float:
    """How far the seat can expect to finish ahead of its best rival."""
    values = [search.evaluate(state, other) for other in range(state.players)]
    lead = values.pop(seat) - max(values, default=0)
    return lead + (WIN if seat in state.outcome.winners else -WIN) if state.outcome else lead


def _edge(ours: list[float], theirs: list[float], errors: float) -> float:
    """The mean gain over the same worlds, less so many standard errors."""
    gains = [one - other for one, other in zip(ours, theirs, strict=False)]
    return fmean(gains) - errors * stdev(gains) / sqrt(len(gains)) if len(gains) > 1 else 0


def play_on(game: Game[Any, Any], state: State, in_time: Callable[[State], bool], luck: int, lapses: float = 0) -> int:
    """Play on while there is time, and count the moves. One dealer for a world gives each move the same cards.

    `lapses` is the share of the decisions that `easy` makes in place of `normal`.
    """
    dealer, rng, normal, work = Dealer(luck), Random(luck), game.engine.bots["normal"], 1
    while in_time(state) and (step := state.step) is not None:
        if isinstance(step, Chance):
            state.apply(step.verb[step.deal(state, dealer)])
        else:
            assert isinstance(step, Choice)
            actor, policy = step.actor(state), partial(easy, game) if lapses and rng.random() < lapses else normal
            state.apply(policy(state, actor, step.open_to(state, state.moves(), [actor]), rng))
        work += 1
    return work
