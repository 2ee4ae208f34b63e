"""What a bargain over markers is worth to a bot, in points of lead over its average rival."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.aftershock.advice.diplomacy import advantage, marker_odds, spread_of
from boardgames_qt.games.aftershock.pack import space_name
from boardgames_qt.games.aftershock.scoring import would_pay
from boardgames_qt.games.aftershock.state import AfterShock

GOODWILL = 0.25
"""What it will give up to oblige someone."""
DEAREST = 3.0
"""The most that a promised marker may cost it, whatever it gets in return."""
TEMPTATION, LAST_TEMPTATION = 4.0, 2.5
"""What breaking a deal must gain. It takes less in the last round, when a good name has no further use."""
WORTH_ASKING = 0.3


class Terms(NamedTuple):
    """The space that each of the two will mark. It may be the same one."""

    person: int
    person_marks: str
    bot: int
    bot_marks: str


def can_pledge(s: AfterShock, seat: int, space: str) -> bool:
    return len(s.pledges[seat]) < s.bay.score_markers and space not in s.pledges[seat]


def is_open(s: AfterShock, terms: Terms) -> bool:
    return can_pledge(s, terms.person, terms.person_marks) and can_pledge(s, terms.bot, terms.bot_marks)


def possible(s: AfterShock, person: int, bot: int) -> Iterator[Terms]:
    """Those in which each marks a space that pays the other, the best paid first."""

    def wanted(by: int, of: int) -> list[str]:
        spaces = (space for space in s.bay.spaces if would_pay(s, space)[by] and can_pledge(s, of, space))
        return sorted(spaces, key=lambda space: -would_pay(s, space)[by])

    offered = wanted(bot, person)
    return (Terms(person, given, bot, asked) for asked in wanted(person, bot) for given in offered)


def outlook(s: AfterShock, seat: int, bound: Collection[str]) -> float:
    """The lead to expect from this round's scoring, with markers on `bound` and the rest where they do most."""
    rivals = [marker_odds(s, other) for other in range(s.players) if other != seat]
    anyway, tips = 0.0, {}
    for space in s.bay.spaces:
        spread, needed = spread_of(odds[space] for odds in rivals), s.pack.threshold[space]
        edge = advantage(s, space, seat)
        anyway += edge * sum(spread[needed:])
        tips[space] = edge * sum(spread[needed - 1 : needed])
    chosen = sorted(tips, key=lambda space: (space not in bound, -tips[space]))[: s.bay.score_markers]
    return anyway + sum(tips[space] for space in chosen)


def price_of_keeping(s: AfterShock, seat: int, space: str) -> float:
    return outlook(s, seat, ()) - outlook(s, seat, (space,))


def is_tempted(s: AfterShock, seat: int, space: str) -> bool:
    return price_of_keeping(s, seat, space) > (TEMPTATION if s.round < s.bay.rounds else LAST_TEMPTATION)


def _agreed(s: AfterShock, terms: Terms) -> AfterShock:
    after = s.copy()
    after.pledges[terms.person] += (terms.person_marks,)
    after.pledges[terms.bot] += (terms.bot_marks,)
    return after


def worth(s: AfterShock, terms: Terms, seat: int) -> float:
    """To either of the two, if it keeps all its pledges."""
    after = _agreed(s, terms)
    return outlook(after, seat, after.pledges[seat]) - outlook(s, seat, s.pledges[seat])


def objection(s: AfterShock, terms: Terms) -> Message | None:
    """Why the bot would refuse."""
    bot, asked, given = terms.bot, terms.bot_marks, terms.person_marks
    too_dear = price_of_keeping(_agreed(s, terms), bot, asked) > DEAREST
    tempting = max(advantage(s, space, bot) for space in (asked, given)) > 0
    if tempting and not too_dear and worth(s, terms, bot) >= -GOODWILL:
        return None
    if not too_dear and sum(given in pledges for pledges in s.pledges) >= s.pack.threshold[given]:
        return msg("{space} has enough pledges without yours.", space=space_name(given))
    for space in (asked, given):
        if advantage(s, space, bot) < 0:
            points = would_pay(s, space)
            rival = max(s.order, key=points.__getitem__)
            return msg(
                "{space} would pay {seat} {points}, and me {own}.",
                space=space_name(space),
                seat=rival,
                points=points[rival],
                own=points[bot],
            )
    return msg("My marker is worth more elsewhere.")


def best_offer(s: AfterShock, choices: Collection[Terms], least: float = WORTH_ASKING) -> Terms | None:
    """Of those that gain the bot at least this and cost the person nothing, the best for the two together."""
    wanted = (terms for terms in choices if advantage(s, terms.person_marks, terms.bot) > 0)
    own = {terms: gain for terms in wanted if (gain := worth(s, terms, terms.bot)) >= least}
    theirs = {terms: gain for terms in own if (gain := worth(s, terms, terms.person)) >= 0}
    ranked = sorted(theirs, key=lambda terms: -own[terms] - theirs[terms])
    return next((terms for terms in ranked if objection(s, terms) is None), None)
