"""A game's challenges, from a first game to the hardest, and how far a person has come. Only records are read."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from boardgames_qt.core.game import Game
from boardgames_qt.core.match import LEVEL_NAMES
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.options import OneOf
from boardgames_qt.storage.index import Listing
from boardgames_qt.storage.roster import Who, who_sat

LEVELS = list(LEVEL_NAMES)


class Reached(IntEnum):
    NOT_YET = 0
    WITH_HELP = 1
    UNAIDED = 2


class Rung(NamedTuple):
    title: Message
    done: Message
    """The same, as something achieved."""
    level: str = ""
    """Of the rivals to beat."""
    options: Mapping[str, object] = {}
    """For a team, the difficulty to win at. With neither, the rung is to finish any game."""


class Standing(NamedTuple):
    rung: Rung
    reached: Reached
    best: Message | None
    """The best game that reached it in that way."""


class Sitter(NamedTuple):
    """A person in a finished game on the screen."""

    listing: Listing
    seat: int
    helped: bool
    """By hints, a marked undo, a look, teaching notes, or having had the same deal before."""

    @property
    def won(self) -> bool:
        return self.seat in (self.listing.winners or ())


def rungs(game: Game[Any, Any]) -> list[Rung]:
    if game.cooperative:
        option = next(each for each in game.options if isinstance(each, OneOf))
        rest = [
            Rung(
                msg("Win: {difficulty}", difficulty=text),
                msg("Won: {difficulty}", difficulty=text),
                "",
                {option.key: each},
            )
            for each, text in option.values.items()
        ]
    else:
        rest = [
            Rung(msg("Beat {level} bots", level=name), msg("Won against {level}", level=name), level)
            for level, name in list(LEVEL_NAMES.items())[1:]
        ]
    return [Rung(msg("Finish a first game"), msg("First game finished")), *rest]


def sitters(game: str, listings: Iterable[Listing], player: Who | None = None) -> list[Sitter]:
    """The earliest first. With no player, everyone."""
    dealt = sorted((each for each in listings if each.game == game and each.kind in ("human", "bot")), key=_began)
    found, seen = list[Sitter](), set[tuple[int | None, Who]]()
    for listing in {each.play: each for each in dealt}.values():
        for seat, who in enumerate(who_sat(listing.seats)):
            counts = listing.winners is not None and not listing.details.ignored and seat not in listing.shared
            if counts and not who.bot and player in (None, who):
                found.append(Sitter(listing, seat, bool(listing.help) or (listing.seed, who) in seen))
            seen.add((listing.seed, who))
    return found


def standings(game: Game[Any, Any], played: Sequence[Sitter]) -> list[Standing]:
    """A rung counts for those below it."""
    ladder = rungs(game)
    heights = [(_height(ladder, each), each) for each in played]
    found = []
    for place, rung in enumerate(ladder):
        reaching = [each for height, each in heights if height >= place]
        unaided = [each for each in reaching if not (each.helped and place)]
        reached = Reached.UNAIDED if unaided else Reached.WITH_HELP if reaching else Reached.NOT_YET
        found.append(Standing(rung, reached, _best(game, unaided or reaching)))
    return found


def highest(ladder: Sequence[Standing]) -> Standing | None:
    return next((each for each in reversed(ladder) if each.reached), None)


def _began(listing: Listing) -> tuple[float, float]:
    return listing.played, listing.saved


def _height(ladder: Sequence[Rung], sitter: Sitter) -> int:
    """Among bots of several levels, the weakest counts."""
    listing = sitter.listing
    bots = [LEVELS.index(seat.bot) for seat in listing.seats if seat.bot in LEVELS]
    level = LEVELS[min(bots)] if bots and not listing.changed_hands else None
    fitting = (
        place
        for place, rung in enumerate(ladder)
        if rung.level == level or any(listing.options.get(key) == (str(each),) for key, each in rung.options.items())
    )
    return next(fitting, 0) if sitter.won else 0


def _best(game: Game[Any, Any], played: Sequence[Sitter]) -> Message | None:
    if game.cooperative:
        turns = [each.listing.turns for each in played if each.won and each.listing.turns]
        return msg("Quickest win: %n turn(s)", n=min(turns)) if turns else None
    scores = [score for each in played if each.listing.scores and (score := each.listing.scores[each.seat]) is not None]
    return msg("Best score: {score}", score=max(scores)) if scores else None
