"""How a result stands among a person's earlier ones. Like all statistics, it is computed from the library."""

from collections.abc import Iterable

from boardgames_qt.core.match import Match
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.options import OneOf
from boardgames_qt.storage.index import Listing, digest_of
from boardgames_qt.storage.roster import who_sat


def comparable(match: Match, listings: Iterable[Listing]) -> list[Listing]:
    """The other finished games with as many players and the same options for the table."""
    digest = digest_of(match.seed, [str(entry.move) for entry in match.entries])
    keys = [option.key for option in match.game.options if isinstance(option, OneOf) and option.key != "first"]
    defaults = match.game.parse_options(len(match.seats), {}, match.pack)
    alike = (
        listing
        for listing in listings
        if (listing.game, len(listing.seats)) == (match.game.id, len(match.seats))
        and listing.winners is not None
        and not listing.details.ignored
        and listing.digest != digest
        and all(listing.options.get(key, (str(defaults[key]),)) == (str(match.options[key]),) for key in keys)
    )
    return list({listing.play: listing for listing in alike}.values())


def standing(match: Match, seat: int, others: Iterable[Listing]) -> tuple[Message, bool]:
    """In words, and whether it is a personal best. Against the game itself, the best is the quickest win."""
    result, who = match.state.outcome, who_sat(match.seats)[seat]
    assert result is not None
    earlier = [
        (listing, at)
        for listing in others
        for at, sat in enumerate(who_sat(listing.seats))
        if sat == who and at not in listing.shared
    ]
    if match.game.cooperative or len(match.seats) == 1:
        wins = [listing for listing, at in earlier if at in (listing.winners or ())]
        quickest = min((listing.turns for listing in wins if listing.turns), default=0)
        if not result.winners:
            return msg(
                "So far at this size and difficulty: {wins} won, {losses} lost.",
                wins=len(wins),
                losses=len(earlier) + 1 - len(wins),
            ), False
        if not wins:
            return msg("A first win at this size and difficulty!"), True
        if not quickest or match.state.turns < quickest:
            return msg("Personal best: a win in %n turn(s).", n=match.state.turns), True
        return msg("The best so far is a win in %n turn(s).", n=quickest), False
    scores = (listing.scores[at] for listing, at in earlier if listing.scores)
    best = max((score for score in scores if score is not None), default=None)
    if best is None:
        return msg("A first score to beat at this table size."), False
    if result.scores[seat] > best:
        return msg("Personal best! It was {best}.", best=best), True
    return msg("The best so far is {best}.", best=best), False
