"""Cures, and the way to them: collecting the cards, meeting to pass one on, and taking them to a station."""

from collections.abc import Iterator
from itertools import permutations

from boardgames_qt.core.messages import msg
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.pandemic.advice.merits.danger import DEFEAT
from boardgames_qt.games.pandemic.advice.merits.story import Story
from boardgames_qt.games.pandemic.state import Pandemic

VICTORY = 100.0
CURE = 12.0
WORTH = (7.0, 3.5, 1.8, 0.9, 0.4, 0.1)
"""Of the best hand of a colour, by the cards that it lacks."""
CLOSE = 2
"""A hand that lacks no more than this is being counted on."""


def lacks(s: Pandemic, seat: int, colour: str) -> int:
    return max(0, s.cure_cost(seat) - len(s.cards_of(seat, colour)))


def collector(s: Pandemic, colour: str) -> int:
    """The seat that is nearest to this cure."""
    return min(range(s.players), key=lambda seat: lacks(s, seat, colour))


def shortfall(s: Pandemic, colour: str) -> int:
    return lacks(s, collector(s, colour), colour)


def worth(lacking: int) -> float:
    return WORTH[lacking] if lacking < len(WORTH) else 0


def merits(story: Story) -> Iterator[Merit]:
    before, after = story.before, story.after
    for colour in before.pack.colours:
        if colour not in after.cured:
            yield from _hand_overs(story, colour)
            yield from _setbacks(story, colour)
            yield from _meetings(story, colour) if shortfall(after, colour) else _deliveries(story, colour)
        elif colour not in before.cured:
            yield _cure(story, colour)


def _cure(story: Story, colour: str) -> Merit:
    s = next((s for s, move in story.made("cure") if move.kind == colour), story.before)
    city = s.pawns[s.active]
    if len(story.after.cured) == len(s.pack.colours):
        return Merit("victory", VICTORY, msg("You could cure {colour} in {city} and win.", colour=colour, city=city))
    return Merit(("cure", colour), CURE, msg("You could cure {colour} in {city}.", colour=colour, city=city))


def _hand_overs(story: Story, colour: str) -> Iterator[Merit]:
    """Their topic is the cure's own, so that they are no point against a line that goes on to make it."""
    s = story.after
    gain = worth(shortfall(s, colour)) - worth(shortfall(story.before, colour))
    for _, move in story.made("share"):
        card, taker = move.card, move.other
        if s.pack.colour[card] != colour or card not in s.hands[taker]:
            continue
        lacking = lacks(s, taker, colour)
        words = {"card": card, "role": s.roles[taker], "colour": colour, "held": len(s.cards_of(taker, colour))}
        if lacking:
            says = msg(
                "It hands {card} to the {role}, making {held} of {cost} {colour} cards.",
                cost=s.cure_cost(taker),
                **words,
            )
        else:
            says = msg("It hands {card} to the {role}: {held} {colour} cards, enough to cure.", **words)
        if gain > 0 and lacking == shortfall(s, colour):
            yield Merit(("cure", colour), gain, says)
        yield Merit(("share", card, taker), 0.1 + 0.05 * worth(lacking), says)


def _setbacks(story: Story, colour: str) -> Iterator[Merit]:
    """A harm for each card by which the best hand falls back, whichever card it is."""
    before, after = story.before, story.after
    seat, was = collector(before, colour), shortfall(before, colour)
    held = before.cards_of(seat, colour)
    words = {"role": before.roles[seat], "colour": colour}
    gone = [card for card in held if card not in after.hands[seat]]
    for lacking in range(was, shortfall(after, colour)):
        if lacking > was:
            says = msg("It leaves the {role} more {colour} cards for the cure.", **words)
        elif was <= CLOSE and len(gone) == 1:
            says = msg("It keeps {card}, which the {role} needs to cure {colour}.", card=gone[0], **words)
        else:
            count = before.cure_cost(seat) - was
            says = msg("It keeps the {role}'s %n {colour} card(s) for the cure.", n=count, **words)
        yield Merit(("setback", colour, lacking), worth(lacking + 1) - worth(lacking), says)
    if _curable(before, colour) and not _curable(after, colour):
        says = msg("It leaves enough {colour} cards in the game for the cure.", colour=colour)
        yield Merit(("incurable", colour), -DEFEAT, says)


def _curable(s: Pandemic, colour: str) -> bool:
    cards = [*s.deck.unseen(), *(card for hand in s.hands for card in hand)]
    return sum(s.pack.colour.get(card) == colour for card in cards) >= min(map(s.cure_cost, range(s.players)))


def _meetings(story: Story, colour: str) -> Iterator[Merit]:
    """Pawns left where a card could next go to a hand that would then be the best."""
    s = story.after
    for giver, taker in permutations(range(s.players), 2):
        gain = worth(lacks(s, taker, colour) - 1) - worth(shortfall(s, colour))
        cards = s.cards_of(giver, colour)
        if gain <= 0 or not cards:
            continue
        for seat, mate in ((giver, taker), (taker, giver)):
            if seat not in story.placed:
                continue
            here, there, anywhere = s.pawns[seat], s.pawns[mate], s.can(giver, "give_any_card")
            drives = s.pack.distance[here][there]
            words = {"role": s.roles[taker], "colour": colour}
            if not drives and (anywhere or here in cards):
                says = msg("Meeting in {city} lets a {colour} card pass to the {role}.", city=here, **words)
                yield Merit(("meeting", colour), 0.55 * gain, says)
            elif here in cards and drives < s.pack.figures.actions:
                says = msg(
                    "It waits in {city}, so that its card can pass to the {role}.", city=here, role=s.roles[taker]
                )
                yield Merit(("meeting", colour), (0.48 - 0.06 * drives) * gain, says)
            elif (anywhere or there in cards) and drives < s.pack.figures.actions:
                says = msg(
                    "It ends %n drive(s) from {city}, where a {colour} card can change hands.",
                    n=drives,
                    city=there,
                    colour=colour,
                )
                yield Merit(("meeting", colour), (0.36 - 0.06 * drives) * gain, says)


def _deliveries(story: Story, colour: str) -> Iterator[Merit]:
    """A full set of cards left within a turn of a station."""
    before, s = story.before, story.after
    for seat in (seat for seat in range(s.players) if not lacks(s, seat, colour)):
        here = s.pawns[seat]
        drives, city = min((s.pack.distance[here][city], city) for city in s.stations)
        if drives >= s.pack.figures.actions or (seat not in story.placed and city in before.stations):
            continue
        words = {"role": s.roles[seat], "colour": colour}
        if drives:
            says = msg("It leaves the {role} %n drive(s) from a station, ready to cure {colour}.", n=drives, **words)
        else:
            says = msg("It leaves the {role} at a station, ready to cure {colour}.", **words)
        yield Merit(("delivery", colour), 3 * 0.8**drives, says)
