"""How a record's seats are shown."""

from collections.abc import Sequence

from boardgames_qt.core.errors import excerpt
from boardgames_qt.core.match import MAX_NAME, Match, Seat
from boardgames_qt.core.messages import Wording
from boardgames_qt.tabletop.language import say, wording
from boardgames_qt.tabletop.theme import SEAT_COLOURS, Player


def players_of(seats: Sequence[Seat]) -> list[Player]:
    """A seat with no colour of ours gets a free one, and a seat with no name goes by its colour."""
    free = [colour for colour in SEAT_COLOURS if all(seat.colour != colour for seat in seats)]
    players = []
    for seat in seats:
        colour, name = SEAT_COLOURS[seat.colour if seat.colour in SEAT_COLOURS else free.pop(0) if free else "white"]
        players.append(Player(excerpt(seat.name, MAX_NAME) or say(name), colour, seat.bot is not None))
    return players


def wording_of(match: Match) -> Wording:
    return wording(match.game.id, match.pack.names, [player.name for player in players_of(match.seats)])
