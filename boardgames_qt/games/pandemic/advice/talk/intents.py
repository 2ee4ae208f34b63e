"""A line as its bot would tell it: the few deeds that matter most, in the order that it does them."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.talk import Talk
from boardgames_qt.games.pandemic.advice.merits.cures import CLOSE, lacks
from boardgames_qt.games.pandemic.advice.merits.story import Story
from boardgames_qt.games.pandemic.advice.talk.duties import Approach, Duty, Meet, Treat
from boardgames_qt.games.pandemic.advice.talk.wishes import cubes_in, name
from boardgames_qt.games.pandemic.events import holder
from boardgames_qt.games.pandemic.movement import JOURNEYS
from boardgames_qt.games.pandemic.outbreaks import FULL, shield
from boardgames_qt.games.pandemic.state import Pandemic

MOST_DEEDS = 3
MUST = 10
"""The weight of what a person has asked for, or must agree to."""


class Deed(NamedTuple):
    weight: float
    city: str
    words: Message | None = None
    """To follow “I will”. None for treating, since cities that are treated one after another are named together."""
    waits_for: int | None = None


def intent(story: Story, talk: Talk, done: Sequence[Duty]) -> list[Deed]:
    """Never empty."""
    deeds = list(_deeds(story, talk, done))
    ending = _ending(story, talk, done)
    if not story.after.outcome and (
        ending.weight > 1 or not deeds or (len(deeds) == 1 and ending.city != deeds[0].city)
    ):
        deeds.append(ending)
    chosen = sorted(range(len(deeds)), key=lambda at: -deeds[at].weight)[:MOST_DEEDS]
    return [deeds[at] for at in sorted(chosen)]


def sentence(deeds: Sequence[Deed]) -> Message:
    parts, named = list[Message](), list[str]()
    for words, run in groupby(deeds, lambda deed: deed.words):
        cities = [deed.city for deed in run]
        part = words or msg("treat {cities}", cities=listed(cities))
        args = dict(part.args)
        if "where" in args and named == cities:
            part = Message(part.source, tuple((args | {"where": msg("there")}).items()))
        parts.append(part)
        named = cities if args.keys() & {"where", "city", "cities"} or named == cities else []
    if len(parts) == 1:
        return msg("I will {deed}.", deed=parts[0])
    if len(parts) == 2:
        return msg("I will {first}, then {last}.", first=parts[0], last=parts[1])
    return msg("I will {first}, {second}, then {last}.", first=parts[0], second=parts[1], last=parts[2])


def listed(things: Sequence[str]) -> Message | str:
    return msg("{some} and {last}", some=tuple(things[:-1]), last=things[-1]) if things[1:] else things[0]


def _in(city: str) -> Message:
    """As the argument `where`, which becomes “there” if the city has just been named."""
    return msg("in {city}", city=city)


def _deeds(story: Story, talk: Talk, done: Sequence[Duty]) -> Iterator[Deed]:
    asked, treated = {duty.city for duty in done if isinstance(duty, Treat)}, set[str]()
    positions = [*(s for s, _ in story.steps[1:]), story.stop]
    for at, ((s, move), after) in enumerate(zip(story.steps, positions, strict=True)):
        if deed := _deed(story, at, talk):
            yield deed
        here = after.pawns[s.active]
        if move.verb != "discard" and here not in treated and cubes_in(after, here) < cubes_in(s, here):
            treated.add(here)
            yield Deed(MUST if here in asked else 1.5 + cubes_in(s, here), here)


def _deed(story: Story, at: int, talk: Talk) -> Deed | None:
    s, move = story.steps[at]
    bot, here = s.active, s.pawns[s.active]
    if move.verb == "cure" and story.after.outcome and len(s.cured) + 1 == len(s.pack.colours):
        return Deed(2 * MUST, here, msg("cure {colour} {where} and win us the game", colour=move.kind, where=_in(here)))
    if move.verb == "cure":
        return Deed(2 * MUST, here, msg("cure {colour} {where}", colour=move.kind, where=_in(here)))
    if move.verb == "build":
        return Deed(4, here, msg("build a station {where}", where=_in(here)))
    if move.verb == "store":
        return Deed(3, here, msg("take {card} back from the discards", card=move.card))
    if move.verb == "share":
        return _shares(story, move, talk, here)
    if move.verb in ("grant", "airlift"):
        return _event(*story.steps[at - 1], move, talk)
    if move.verb in JOURNEYS and move.verb != "fly" and move.seat != bot:
        later = (each for _, each in story.steps[at + 1 :] if each.verb in JOURNEYS - {"fly"})
        if all(each.seat != move.seat for each in later):
            words = msg("move {player} to {city}", player=name(s, move.seat, talk), city=move.place)
            return Deed(3 if move.seat in talk.bots else MUST, move.place, words)
    return None


def _shares(story: Story, move: Move, talk: Talk, here: str) -> Deed | None:
    """All the cards that go the same way are named with the first."""
    s = story.before
    cards = [each.card for _, each in story.made("share") if (each.seat, each.other) == (move.seat, move.other)]
    if move.card != cards[0]:
        return None
    mate = move.other if move.seat == s.active else move.seat
    words = {"cards": listed(cards), "player": name(s, mate, talk)}
    says = (
        msg("give {cards} to {player}", **words) if mate == move.other else msg("take {cards} from {player}", **words)
    )
    return Deed(6 if mate in talk.bots else MUST, here, says)


def _event(s: Pandemic, played: Move, move: Move, talk: Talk) -> Deed:
    words = {"card": played.card, "city": move.place}
    concerned = {holder(s, played.card), move.seat if move.verb == "airlift" else s.active}
    weight = 5 if concerned <= talk.bots else MUST
    if move.verb == "grant":
        return Deed(weight, move.place, msg("use {card} for a station in {city}", **words))
    if move.seat == s.active:
        return Deed(weight, move.place, msg("use {card} to reach {city}", **words))
    return Deed(
        weight, move.place, msg("use {card} to fly {player} to {city}", player=name(s, move.seat, talk), **words)
    )


def _ending(story: Story, talk: Talk, done: Sequence[Duty]) -> Deed:
    """Why the pawn stops where it does."""
    s, bot = story.after, story.before.active
    here = s.pawns[bot]
    errand = next((duty for duty in done if isinstance(duty, Meet | Approach)), None)
    if isinstance(errand, Approach) and errand.city != here:
        return Deed(MUST, errand.city, msg("get as far as {city} on my way to {goal}", city=here, goal=errand.city))
    taker = _taker(s, bot, errand.person if isinstance(errand, Meet) else None)
    if taker is not None:
        words = {"where": _in(here), "colour": s.pack.colour[here], "player": name(s, taker, talk)}
        return Deed(
            MUST if errand else 5, here, msg("wait {where} with the {colour} card for {player}", **words), taker
        )
    if isinstance(errand, Meet):
        who = name(s, errand.person, talk)
        if s.pawns[errand.person] == here:
            return Deed(MUST, here, msg("end my turn with {player} {where}", player=who, where=_in(here)))
        return Deed(MUST, here, msg("wait for {player} {where}", player=who, where=_in(here)))
    ending = _position(story, talk)
    return ending._replace(weight=MUST) if errand else ending


def _taker(s: Pandemic, bot: int, invited: int | None) -> int | None:
    """Who could come for the card of the bot's city, and has more use for it."""
    here = s.pawns[bot]
    colour = s.pack.colour[here]
    if here not in s.hands[bot] or colour in s.cured:
        return None
    if invited is not None:
        return invited
    near = [seat for seat in range(s.players) if s.pack.distance[here][s.pawns[seat]] < s.pack.figures.actions]
    best = min(near, key=lambda seat: (lacks(s, seat, colour), seat == bot))
    return best if best != bot and s.cards_of(best, colour) and 0 < lacks(s, best, colour) <= CLOSE + 1 else None


def _position(story: Story, talk: Talk) -> Deed:
    s, bot = story.after, story.before.active
    here, pack = s.pawns[bot], s.pack
    for colour in (colour for colour in pack.colours if colour not in s.cured):
        if not lacks(s, bot, colour):
            return Deed(5, here, msg("stop {where}, with the cards to cure {colour}", where=_in(here), colour=colour))
        for mate in (seat for seat in range(s.players) if seat != bot and s.cards_of(seat, colour)):
            gives = here in s.cards_of(mate, colour) or (s.can(mate, "give_any_card") and s.pawns[mate] == here)
            near = pack.distance[here][s.pawns[mate]] < pack.figures.actions
            if gives and near and lacks(s, bot, colour) <= min(CLOSE, lacks(s, mate, colour)):
                words = {"where": _in(here), "colour": colour, "player": name(s, mate, talk)}
                return Deed(5, here, msg("wait {where} for a {colour} card from {player}", **words), mate)
    full = [
        city for (city, colour), count in s.cubes.items() if count == FULL and shield(s, city, colour) == s.roles[bot]
    ]
    if full:
        return Deed(4, here, msg("shield {cities} from an outbreak", cities=listed(full[:2])))
    if here == story.before.pawns[bot]:
        return Deed(1, here, msg("end my turn {where}", where=_in(here)))
    untouched = (city for city in pack.neighbours[here] if cubes_in(s, city) == cubes_in(story.before, city))
    cubes, city = max(((cubes_in(s, city), city) for city in untouched), default=(0, here))
    if cubes > max(1, cubes_in(s, here)):
        return Deed(1, here, msg("go to {city}, next to the cubes in {other}", city=here, other=city))
    return Deed(1, here, msg("go to {city}", city=here))
