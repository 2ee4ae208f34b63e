"""What a person can ask, and how a bot answers at once."""

from collections.abc import Iterator

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.talk import Mood, Opening, Reply, Talk, Wish, remark
from boardgames_qt.games.pandemic.advice.merits.cures import lacks
from boardgames_qt.games.pandemic.advice.talk.intents import listed
from boardgames_qt.games.pandemic.advice.talk.lines import walks_to
from boardgames_qt.games.pandemic.advice.talk.wishes import (
    COLLECT,
    ERRANDS,
    KEEP,
    MEET,
    ROUNDS,
    TREAT,
    WITHDRAW,
    cubes_in,
    standing,
    subject,
    wish_for,
)
from boardgames_qt.games.pandemic.odds import infection_chances
from boardgames_qt.games.pandemic.outbreaks import FULL
from boardgames_qt.games.pandemic.state import Pandemic

ENTRIES = 5
"""The most under one heading."""
HEADINGS = {KEEP: msg("Keep a card"), MEET: msg("Meet me"), TREAT: msg("Treat a city")}


def openings(s: Pandemic, seat: int, talk: Talk) -> list[Opening]:
    if not s.turns:
        return []
    mine = [wish for wish in standing(s, talk) if wish.seat == seat and wish.verb in ROUNDS]
    asked = {(wish.to, wish.verb, subject(wish)) for wish in mine}
    offers = [each for bot in sorted(talk.bots) for each in _for_one(s, seat, bot, several=len(talk.bots) > 1)]
    offers += _colours(s, seat, talk)
    fresh = [each for each in offers if (each.wish.to, each.wish.verb, subject(each.wish)) not in asked]
    return fresh + list({each.path: each for each in (_withdrawal(s, wish) for wish in mine)}.values())


def hear(s: Pandemic, bot: int, wish: Wish, talk: Talk) -> Reply:
    wishes = standing(s, talk)
    if wish.verb == WITHDRAW:
        gone = Wish(wish.seat, bot, wish.words[0], wish.words[1:])
        left = tuple(each for each in wishes if each != gone._replace(to=each.to if gone.verb == COLLECT else bot))
        return Reply((remark(bot, msg("All right, I will use my own judgement.")),), left)
    hearers = sorted(talk.bots) if wish.verb == COLLECT else [bot]
    kept = (each for each in wishes if not _replaces(wish, each))
    answer = remark(bot, _acknowledgement(s, wish), Mood.GLAD, _places(s, wish))
    return Reply((answer,), (*kept, *(wish._replace(to=each) for each in hearers)))


def in_words(wish: Wish) -> Message:
    """A request, as the person says it."""
    about, bot = subject(wish), wish.to
    return {
        KEEP: msg("{seat}, please keep {card}.", seat=bot, card=about),
        MEET: msg("{seat}, meet me in {city}.", seat=bot, city=about),
        TREAT: msg("{seat}, please treat {city}.", seat=bot, city=about),
        COLLECT: msg("I will collect {colour}.", colour=about),
    }[wish.verb]


def _for_one(s: Pandemic, seat: int, bot: int, *, several: bool) -> Iterator[Opening]:
    whom = (msg("{seat} ({role})", seat=bot, role=s.roles[bot]),) if several else ()
    for verb, entries in ((KEEP, _cards(s, seat, bot)), (MEET, _meetings(s, seat, bot)), (TREAT, _troubles(s, bot))):
        for about, entry in list(entries.items())[:ENTRIES]:
            wish = wish_for(s, seat, bot, verb, about)
            yield Opening(wish, in_words(wish), (*whom, HEADINGS[verb], entry), _places(s, wish))


def _cards(s: Pandemic, seat: int, bot: int) -> dict[str, Message]:
    """Those that the person could best use come first, and events last."""
    colours, drives = s.pack.colour, s.pack.distance[s.pawns[seat]]
    cities = sorted(_useful(s, bot), key=lambda card: (lacks(s, seat, colours[card]), drives[card]))
    events = [card for card in s.hands[bot] if card not in colours] + [card for at, card in s.stored if at == bot]
    entries = {card: msg("{card} ({colour})", card=card, colour=colours[card]) for card in cities}
    return dict(list(entries.items())[: max(1, ENTRIES - len(events))]) | {c: msg("{card}", card=c) for c in events}


def _meetings(s: Pandemic, seat: int, bot: int) -> dict[str, Message]:
    """The person's own city, then those where a card could go to a hand that is collecting its colour."""
    colours, here, found = s.pack.colour, s.pawns[seat], []
    for giver, taker in ((bot, seat), (seat, bot)):
        for card in _useful(s, giver):
            colour = colours[card]
            if s.cards_of(taker, colour) and 0 < (lacking := lacks(s, taker, colour)) <= lacks(s, giver, colour) + 1:
                walks = walks_to(s, card)
                entry = (
                    msg("In {city}, to get its {colour} card", city=card, colour=colour)
                    if taker == seat
                    else msg("In {city}, to hand over its {colour} card", city=card, colour=colour)
                )
                found.append((3 * lacking + max(walks[here], walks[s.pawns[bot]]), card, entry))
    elsewhere = {card: entry for _, card, entry in sorted(found, key=lambda each: each[:2]) if card != here}
    return {here: msg("Here in {city}", city=here)} | elsewhere


def _troubles(s: Pandemic, bot: int) -> dict[str, Message]:
    """The fullest cities, and of those the nearest and the likeliest to be infected."""
    walks, chances, worst = walks_to(s, s.pawns[bot]), infection_chances(s), dict[str, int]()
    for (city, _), count in s.cubes.items():
        worst[city] = max(count, worst.get(city, 0))

    def urgency(city: str) -> float:
        return worst[city] + (worst[city] == FULL) + float(chances.get(city, 0)) - walks[city] / 3

    return {
        city: msg("{city}: %n cube(s)", city=city, n=cubes_in(s, city))
        for city in sorted(worst, key=urgency, reverse=True)
    }


def _colours(s: Pandemic, seat: int, talk: Talk) -> Iterator[Opening]:
    """It is said to every bot, and the one with the most of those cards answers."""
    for colour in sorted(s.pack.colours, key=lambda colour: lacks(s, seat, colour)):
        if colour not in s.cured and (held := len(s.cards_of(seat, colour))) and lacks(s, seat, colour):
            _, bot = min((-len(s.cards_of(bot, colour)), bot) for bot in talk.bots)
            wish = wish_for(s, seat, bot, COLLECT, colour)
            entry = msg("{colour}: {held} of {cost} in hand", colour=colour, held=held, cost=s.cure_cost(seat))
            yield Opening(wish, in_words(wish), (msg("I will collect"), entry), _places(s, wish))


def _withdrawal(s: Pandemic, wish: Wish) -> Opening:
    about = subject(wish)
    says = msg("Never mind about {subject}.", subject=about)
    withdrawal = Wish(wish.seat, wish.to, WITHDRAW, (wish.verb, *wish.words))
    return Opening(withdrawal, says, (msg("Take back a request"), in_words(wish)), _places(s, wish))


def _useful(s: Pandemic, seat: int) -> list[str]:
    return [card for card in s.hands[seat] if card in s.pack.city and s.pack.colour[card] not in s.cured]


def _places(s: Pandemic, wish: Wish) -> tuple[str, ...]:
    about = subject(wish)
    return tuple(s.cards_of(wish.to, about)) if wish.verb == COLLECT else (about,) if about in s.pack.city else ()


def _replaces(new: Wish, old: Wish) -> bool:
    """A bot runs one errand, and a card or a colour is kept for one person."""
    if new.verb in ERRANDS:
        return old.verb in ERRANDS and old.to == new.to
    return old.verb == new.verb and subject(old) == subject(new)


def _acknowledgement(s: Pandemic, wish: Wish) -> Message:
    about, bot = subject(wish), wish.to
    if wish.verb == KEEP:
        return msg("All right, I will hold on to {card}.", card=about)
    if wish.verb == COLLECT:
        cards = s.cards_of(bot, about)
        if cards and lacks(s, bot, about) < lacks(s, wish.seat, about):
            return msg("All right, though with {cards} I am nearer that cure myself.", cards=listed(cards))
        if cards:
            return msg("Good. I will save {cards} for you.", cards=listed(cards))
        return msg("Good. I will save any {colour} cards that I draw.", colour=about)
    if walk := walks_to(s, about)[s.pawns[bot]]:
        return msg("All right. {city} is %n move(s) away by road.", city=about, n=walk)
    if wish.verb == MEET:
        return msg("I am there already, and will wait for you.")
    return msg("I am there already, and will see to it.")
