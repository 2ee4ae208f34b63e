"""Bots try an owner's pack."""

from typing import NamedTuple

from boardgames_qt.bots.arena import play_one
from boardgames_qt.bots.levels import NO_PLAN
from boardgames_qt.bots.workers import why_it_failed
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.packs import Pack
from boardgames_qt.games import GAMES

GAMES_TRIED = 20
MOST_MOVES = 10_000
LEVEL = "normal"


class Tried(NamedTuple):
    seed: int
    wins: tuple[float, ...] = ()
    """In turn order. A shared win is split, and a team's counts for all."""
    failure: Message | None = None


def try_pack(pack: Pack, players: int, seed: int) -> Tried:
    try:
        match, plan = Match(GAMES[pack.game], [Seat("", LEVEL)] * players, pack=pack, seed=seed), NO_PLAN
        while (result := match.state.result()) is None:
            if len(match.entries) >= MOST_MOVES:
                return Tried(seed, failure=msg("It had not ended after {count} moves.", count=MOST_MOVES))
            plan = play_one(match, plan)
    except Exception as error:
        return Tried(seed, failure=why_it_failed(error))
    share = 1 / (1 if match.game.cooperative else len(result.winners) or 1)
    order = ((match.state.first + place) % players for place in range(players))
    return Tried(seed, tuple(share * (seat in result.winners) for seat in order))
