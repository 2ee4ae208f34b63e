"""How a record's seats are shown."""

from collections.abc import Sequence

from boardgames_qt.core.errors import excerpt
from boardgames_qt.core.match import LEVEL_NAMES, MAX_NAME, Match, Seat
from boardgames_qt.core.messages import Wording, isolated
from boardgames_qt.storage.roster import Who
from boardgames_qt.tabletop.language import say, tr, wording
from boardgames_qt.tabletop.theme import BOT_NAMES, SEAT_COLOURS, Player


def players_of(seats: Sequence[Seat]) -> list[Player]:
    """A seat with no colour of ours gets a free one, and a person with no name goes by their colour."""
    free = [colour for colour in SEAT_COLOURS if all(seat.colour != colour for seat in seats)]
    players = []
    for number, seat in enumerate(seats, 1):
        worn = seat.colour if seat.colour in SEAT_COLOURS else free.pop(0) if free else "white"
        colour, name = SEAT_COLOURS[worn]
        players.append(
            Player(_name(seat, number) or say(BOT_NAMES[worn] if seat.bot else name), colour, seat.bot is not None)
        )
    return players


def _name(seat: Seat, number: int) -> str:
    """A series of games between bots names each by its level and seat, in English."""
    if seat.bot and seat.name == f"{seat.bot.title()} {number}":
        return tr("{level} {number}", level=LEVEL_NAMES.get(seat.bot, seat.bot.title()), number=number)
    return isolated(excerpt(seat.name, MAX_NAME))


def wording_of(match: Match) -> Wording:
    return wording(match.game.id, match.pack.names, [player.name for player in players_of(match.seats)])


def bot_name(level: str) -> str:
    return tr("Bot: {level}", level=LEVEL_NAMES.get(level, level))


def player_name(player: Who, spelling: str) -> str:
    """Someone who kept a default name has the one that their games showed."""
    if player.bot:
        return bot_name(player.bot)
    if player.default in SEAT_COLOURS:
        return say(SEAT_COLOURS[player.default][1])
    return tr("Player {number}", number=player.default) if player.default else isolated(spelling)
