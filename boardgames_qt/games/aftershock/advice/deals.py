"""What stands between people and bots, as the table's wishes. Each is dated by its round."""

from typing import NamedTuple

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.talk import Talk, Wish
from boardgames_qt.games.aftershock.advice.bargains import Terms
from boardgames_qt.games.aftershock.pack import space_name
from boardgames_qt.games.aftershock.state import AfterShock

PROPOSE, ACCEPT, DECLINE = "propose", "accept", "decline"
"""What a person says."""
OFFER, DEAL = "offer", "deal"
"""A bot's proposal that awaits an answer, and an agreement."""
ASKED, GRUMBLED, GRUDGE = "asked", "grumbled", "grudge"
"""What a bot remembers: that it has made its offer, that it has complained of an aftershock, and who betrayed it."""


class Standing(NamedTuple):
    terms: Terms
    agreed: bool


def wish_for(verb: str, terms: Terms, number: int) -> Wish:
    """It runs from the person to the bot, whoever thought of it."""
    return Wish(terms.person, terms.bot, verb, (str(number), terms.person_marks, terms.bot_marks))


def terms_of(wish: Wish) -> Terms:
    _, person_marks, bot_marks = wish.words
    return Terms(wish.seat, person_marks, wish.to, bot_marks)


def of_round(talk: Talk, verb: str, number: int) -> list[Wish]:
    return [wish for wish in talk.wishes if wish.verb == verb and wish.words[0] == str(number)]


def offer_in(s: AfterShock, talk: Talk) -> Terms | None:
    return next(map(terms_of, of_round(talk, OFFER, s.round)), None) if s.phase == "talk" else None


def standing(s: AfterShock, talk: Talk) -> list[Standing]:
    """The table can lag behind the talk, so a deal shows only while both its pledges do."""
    deals = (
        Standing(terms, True)
        for terms in map(terms_of, of_round(talk, DEAL, s.round))
        if terms.person_marks in s.pledges[terms.person] and terms.bot_marks in s.pledges[terms.bot]
    )
    return [*deals, *([Standing(offer, False)] if (offer := offer_in(s, talk)) else [])]


def proposal(own: str, theirs: str) -> Message:
    if own == theirs:
        return msg("I will mark {space} if you do too.", space=space_name(own))
    return msg("I will mark {own} if you mark {space}.", own=space_name(own), space=space_name(theirs))
