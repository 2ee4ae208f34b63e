"""The expert's own attempt at a deal, to set beside a person's."""

from hashlib import blake2b
from typing import Any

import msgspec

from boardgames_qt.bots.analysis.report import METHOD
from boardgames_qt.bots.arena import play_out
from boardgames_qt.bots.levels import levels
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.packs import Pack
from boardgames_qt.games import GAMES
from boardgames_qt.storage import cache
from boardgames_qt.version import VERSION

SHELF = "expert"


def in_their_place(match: Match) -> Match:
    """The same deal and the same bots, with the expert wherever a person sat."""
    expert = levels(match.game)[-1]
    seats = [
        Seat(seat.name if seat.bot else f"{expert.title()} {at}", seat.bot or expert, seat.colour)
        for at, seat in enumerate(match.seats, 1)
    ]
    return Match(match.game, seats, match.options, match.pack, match.seed, match.rules)


def moves_of(
    game: str, seats: tuple[Seat, ...], options: dict[str, Any], pack: Pack, seed: int, rules: int
) -> list[str]:
    """For a worker. It is played once, and kept."""
    name = blake2b(
        msgspec.json.encode((VERSION, METHOD, seats, options, pack, seed, rules)), digest_size=12
    ).hexdigest()
    if not (kept := cache.recall(SHELF, name, list[str])):
        played = play_out(Match(GAMES[game], seats, options, pack, seed, rules))
        cache.keep(SHELF, name, kept := {"moves": [str(entry.move) for entry in played.entries]})
    return kept["moves"]
