"""Bargaining with people over markers. A deal is a pledge from each side, so the rules and the record know no more."""

from collections.abc import Iterator, Sequence

from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.talk import Counsel, Mood, Opening, Reply, Talk, Talker, Wish, remark
from boardgames_qt.games.aftershock.advice import bargains, deals, reactions
from boardgames_qt.games.aftershock.advice.bargains import Terms
from boardgames_qt.games.aftershock.advice.deals import ACCEPT, ASKED, DEAL, DECLINE, GRUDGE, OFFER, PROPOSE
from boardgames_qt.games.aftershock.advice.diplomacy import BELIEVED, trust
from boardgames_qt.games.aftershock.notation import MARK, PLEDGE
from boardgames_qt.games.aftershock.pack import space_name
from boardgames_qt.games.aftershock.pledges import OpenFloor, Speak
from boardgames_qt.games.aftershock.scoring import Mark, would_pay
from boardgames_qt.games.aftershock.state import AfterShock


class Bargainer(Talker[AfterShock]):
    def openings(self, view: AfterShock, seat: int, talk: Talk) -> list[Opening]:
        """Only one person is asked on the open floor, so that one may speak for the others."""
        if not isinstance(view.step, OpenFloor):
            return []
        people = _people(view, talk)
        pairs = ((person, bot) for person in people for bot in sorted(talk.bots))
        found = [_proposing(view, terms) for pair in pairs for terms in bargains.possible(view, *pair)]
        if len(people) > 1:
            found = [each._replace(path=(msg("For {seat}", seat=each.wish.seat), *each.path)) for each in found]
        if offer := deals.offer_in(view, talk):
            found += _answers(view, offer)
        return [
            each
            if each.wish.seat == seat
            else each._replace(says=msg("For {seat}: {words}", seat=each.wish.seat, words=each.says))
            for each in found
        ]

    def hear(self, view: AfterShock, seat: int, wish: Wish, talk: Talk) -> Reply:
        terms, rest = deals.terms_of(wish), _without_offer(talk)
        if wish.verb == DECLINE:
            return Reply((remark(seat, msg("Another time, then."), Mood.SORRY),), rest)
        if wish.verb == PROPOSE and (refusal := _refusal(view, terms, talk)):
            return refusal
        words = msg("Good. I am counting on you.") if wish.verb == ACCEPT else msg("It is a deal.")
        others = rest if wish.verb == ACCEPT else talk.wishes
        return Reply(
            (remark(seat, words, Mood.GLAD, _places(terms)),),
            (*others, deals.wish_for(DEAL, terms, view.round)),
            (PLEDGE[terms.person, terms.person_marks], PLEDGE[seat, terms.bot_marks]),
        )

    def follow(self, view: AfterShock, seat: int, events: Sequence[Event], talk: Talk) -> Reply:
        offer = deals.offer_in(view, talk)
        wishes = talk.wishes if offer and bargains.is_open(view, offer) else _without_offer(talk)
        reaction = reactions.react(view, seat, events, talk._replace(wishes=wishes))
        return reaction or Reply(wishes=None if wishes == talk.wishes else wishes)

    def steer(self, view: AfterShock, seat: int, talk: Talk, counsel: Counsel) -> Reply:
        if isinstance(view.step, Mark):
            return Reply(moves=_promised(view, seat, talk, counsel.moves) or counsel.usual())
        move, *then = counsel.usual()
        if not isinstance(view.step, Speak):
            return Reply(moves=(move, *then))
        if move != PASS and _will_pledge(view, seat, move.place, talk):
            return Reply(moves=(move,))
        return _offering(view, seat, talk)._replace(moves=(PASS,))


def _people(s: AfterShock, talk: Talk) -> list[int]:
    return [seat for seat in range(s.players) if seat not in talk.bots]


def _places(terms: Terms) -> tuple[str, ...]:
    return tuple(dict.fromkeys((terms.person_marks, terms.bot_marks)))


def _without_offer(talk: Talk) -> tuple[Wish, ...]:
    return tuple(wish for wish in talk.wishes if wish.verb != OFFER)


def _believes(s: AfterShock, bot: int, other: int, talk: Talk) -> bool:
    return trust(s, other) >= BELIEVED and Wish(bot, other, GRUDGE) not in talk.wishes


def _proposing(s: AfterShock, terms: Terms) -> Opening:
    def pays(space: str) -> Message:
        points = would_pay(s, space)
        return msg(
            "{space} (me +{own}, you +{points})",
            space=space_name(space),
            own=points[terms.person],
            points=points[terms.bot],
        )

    path = (
        msg("A deal with {seat}", seat=terms.bot),
        msg("You mark {space}", space=pays(terms.bot_marks)),
        msg("I mark {space}", space=pays(terms.person_marks)),
    )
    says = msg("{seat}, {words}", seat=terms.bot, words=deals.proposal(terms.person_marks, terms.bot_marks))
    return Opening(deals.wish_for(PROPOSE, terms, s.round), says, path, _places(terms))


def _answers(s: AfterShock, offer: Terms) -> Iterator[Opening]:
    for verb, says, label in (
        (DECLINE, msg("No, thank you."), msg("Decline")),
        (ACCEPT, msg("It is a deal."), msg("Accept")),
    ):
        yield Opening(deals.wish_for(verb, offer, s.round), says, (label,), _places(offer), answers=True)


def _refusal(s: AfterShock, terms: Terms, talk: Talk) -> Reply | None:
    """With its price for the same marker, if it has one."""
    bot = terms.bot
    if not _believes(s, bot, terms.person, talk):
        return Reply((remark(bot, msg("No. You have broken your word before."), Mood.CROSS),))
    if (why := bargains.objection(s, terms)) is None:
        return None
    alike = [each for each in bargains.possible(s, terms.person, bot) if each.bot_marks == terms.bot_marks]
    if (counter := bargains.best_offer(s, alike, 0)) is None:
        return Reply((remark(bot, msg("No. {why}", why=why), Mood.SORRY, _places(terms)),))
    words = msg("{why} Mark {space} instead, and I agree.", why=why, space=space_name(counter.person_marks))
    wishes = (*_without_offer(talk), deals.wish_for(OFFER, counter, s.round))
    return Reply((remark(bot, words, at=_places(counter)),), wishes)


def _offering(s: AfterShock, bot: int, talk: Talk) -> Reply:
    """Once a round, and only while no other offer waits."""
    if not isinstance(s.step, OpenFloor) or deals.offer_in(s, talk):
        return Reply()
    if any(wish.seat == bot for wish in deals.of_round(talk, ASKED, s.round)):
        return Reply()
    trusted = (person for person in _people(s, talk) if _believes(s, bot, person, talk))
    terms = bargains.best_offer(s, [each for person in trusted for each in bargains.possible(s, person, bot)])
    if terms is None:
        return Reply()
    words = msg("{seat}, {words}", seat=terms.person, words=deals.proposal(terms.bot_marks, terms.person_marks))
    asked = Wish(bot, terms.person, ASKED, (str(s.round),))
    return Reply((remark(bot, words, at=_places(terms)),), (*talk.wishes, asked, deals.wish_for(OFFER, terms, s.round)))


def _will_pledge(s: AfterShock, bot: int, space: str, talk: Talk) -> bool:
    """It backs nobody that it does not believe, and saves its last pledge for a person."""
    backers = [other for other in s.order if space in s.pledges[other]]
    believed = {other for other in backers if _believes(s, bot, other, talk)}
    if len(s.pledges[bot]) == s.bay.score_markers - 1:
        return not believed <= talk.bots
    return bool(believed) or not backers


def _promised(s: AfterShock, bot: int, talk: Talk, moves: Sequence[Move]) -> tuple[Move, ...]:
    """The markers of its deals go first, so that its level chooses the rest around them."""
    spaces = (terms.bot_marks for terms, _ in deals.standing(s, talk) if terms.bot == bot)
    return tuple(MARK[space] for space in spaces if MARK[space] in moves and not bargains.is_tempted(s, bot, space))
