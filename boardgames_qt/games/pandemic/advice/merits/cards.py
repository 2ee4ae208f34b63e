"""City cards given up or passed on for their own sake, and actions left unused."""

from collections import Counter
from collections.abc import Iterator

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.pandemic.actions import Act
from boardgames_qt.games.pandemic.advice.merits.cures import shortfall
from boardgames_qt.games.pandemic.advice.merits.story import SLIGHT, Story
from boardgames_qt.games.pandemic.cures import PayForCure
from boardgames_qt.games.pandemic.state import Pandemic

FARE = 0.15
ACTION = 0.35


def merits(story: Story) -> Iterator[Merit]:
    yield from _spent(story)
    for at, move in story.made("discard"):
        if not isinstance(at.step, PayForCure):
            yield Merit(("discard", move.card), 2 * SLIGHT, _given_up(at, at.after(move), move.card))
    for _, move in story.made("share"):
        role = story.after.roles[move.other]
        says = msg("It hands {card} to the {role}, to fly or build with.", role=role, card=move.card)
        yield Merit(("share", move.card, move.other), SLIGHT, says)
    for at, _ in story.made("pass"):
        if isinstance(at.step, Act):
            # One for each action, so that a line that wastes fewer has the better of one that wastes more.
            for count in range(1, at.actions + 1):
                says = msg("It lets fewer actions go to waste.")
                yield Merit(("unused", count), -ACTION - SLIGHT * count, says)


def _spent(story: Story) -> Iterator[Merit]:
    before, s = story.before, story.after
    pack, lost = s.pack, Counter[str]()
    for card in (card for card in story.stop.discards if card in pack.city and card not in before.discards):
        colour = pack.colour[card]
        near = (card, *pack.neighbours[card])
        cubes, city = max(((count, city) for (city, _), count in s.cubes.items() if city in near), default=(0, card))
        if cubes > 1:
            says = msg("It keeps {card}, for a flight to the cubes in {city}.", card=card, city=city)
        else:
            says = msg("It keeps {card}, to fly or build with.", card=card)
        yield Merit(("card", card), -FARE - 0.05 * cubes, says)
        if colour not in s.cured:
            lost[colour] += 1
            says = msg("It keeps a {colour} card that could yet go towards the cure.", colour=colour)
            yield Merit(("stock", colour, lost[colour]), -0.35, says)


def _given_up(before: Pandemic, after: Pandemic, card: str) -> Message:
    colour = before.pack.colour.get(card)
    if colour in before.cured:
        return msg("It gives up {card}, since {colour} already has its cure.", card=card, colour=colour)
    if colour and shortfall(after, colour) == shortfall(before, colour):
        return msg("It gives up {card}, which does not weaken the team's best {colour} hand.", card=card, colour=colour)
    others = [other for other in before.pack.colours if other != colour and other not in before.cured]
    seat = before.actor
    assert isinstance(seat, int)
    count, kept = max(((len(after.cards_of(seat, other)), other) for other in others), default=(0, ""))
    if count:
        return msg("It gives up {card}, and keeps %n {colour} card(s) for the cure.", card=card, n=count, colour=kept)
    return msg("It gives up {card}, and keeps the rest of the hand.", card=card)
