"""What a bot says of what everyone has just seen, and the grudges that it takes from it."""

from collections.abc import Sequence

from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import msg
from boardgames_qt.core.talk import Mood, Remark, Reply, Talk, Wish, remark
from boardgames_qt.games.aftershock.advice import deals
from boardgames_qt.games.aftershock.advice.bargains import Terms
from boardgames_qt.games.aftershock.advice.deals import DEAL, GRUDGE, GRUMBLED
from boardgames_qt.games.aftershock.news import News, detail, news_of
from boardgames_qt.games.aftershock.pack import space_name
from boardgames_qt.games.aftershock.state import AfterShock

HURT = 2
"""The fewest shocked meeples that are worth a complaint."""


def react(s: AfterShock, bot: int, events: Sequence[Event], talk: Talk) -> Reply | None:
    for event in events:
        news = news_of(event)
        if news is News.ROUND_SCORED:
            return _settle(s, bot, events, detail(event, "number"), talk)
        if news is News.SHOCKED and event.seat == bot and (complaint := _grumble(s, bot, event, talk)):
            return complaint
    return None


def _grumble(s: AfterShock, bot: int, event: Event, talk: Talk) -> Reply | None:
    """At a person, and only one bot in a round."""
    shaker = detail(event, "seat2")
    if shaker in talk.bots or detail(event, "n") < HURT or deals.of_round(talk, GRUMBLED, s.round):
        return None
    lines = (
        msg("We had only just moved into {area}, {seat}!", area=event.at[0], seat=shaker),
        msg("The whole Bay to shake, {seat}, and you pick {area}?", area=event.at[0], seat=shaker),
    )
    said = remark(bot, lines[(s.round - 1) % len(lines)], Mood.CROSS, event.at)
    return Reply((said,), (*talk.wishes, Wish(bot, shaker, GRUMBLED, (str(s.round),))))


def _settle(s: AfterShock, bot: int, events: Sequence[Event], number: int, talk: Talk) -> Reply:
    """A grudge ends with a round in which its object pledges, and breaks nothing."""
    own = [deals.terms_of(wish) for wish in deals.of_round(talk, DEAL, number) if wish.to == bot]
    true = {seat for event in events if news_of(event) is News.WORD_KEPT for seat in detail(event, "seats")}
    wishes = [wish for wish in talk.wishes if not (wish.verb == GRUDGE and wish.to in true)]
    betrayals = [terms for terms in own if terms.person_marks not in s.marks[terms.person]]
    wishes += [Wish(bot, terms.person, GRUDGE) for terms in betrayals]
    lapses = [terms for terms in own if terms.bot_marks not in s.marks[bot]]
    return Reply(tuple(_verdict(s, terms) for terms in (*betrayals, *lapses, *own)[:1]), tuple(wishes))


def _verdict(s: AfterShock, terms: Terms) -> Remark:
    person, person_marks, bot, bot_marks = terms
    match person_marks in s.marks[person], bot_marks in s.marks[bot]:
        case True, True:
            return remark(bot, msg("A pleasure doing business, {seat}.", seat=person), Mood.GLAD)
        case True, False:
            words = msg(
                "Sorry, {seat}. {space} was too much to ask after all.", seat=person, space=space_name(bot_marks)
            )
            return remark(bot, words, Mood.SORRY)
        case False, True:
            words = msg(
                "You promised me {space}, {seat}. I will remember.", seat=person, space=space_name(person_marks)
            )
            return remark(bot, words, Mood.CROSS)
    return remark(bot, msg("So neither of us meant it, {seat}.", seat=person), Mood.CROSS)
