"""Cubes taken off the board: outbreaks put off, the supply, and eradication."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from boardgames_qt.core.messages import Message, msg, percent
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.pandemic.advice.merits.danger import CUBE
from boardgames_qt.games.pandemic.advice.merits.story import Story
from boardgames_qt.games.pandemic.outbreaks import FULL, shield

ERADICATION = 4.0
NEARLY_GONE = 2
LOW_SUPPLY = 7
LIKELY = Fraction(1, 10)
"""A smaller chance of infection is not the reason for treating a city."""


def merits(story: Story) -> Iterator[Merit]:
    before, after = story.before, story.after
    removed = Counter[str]()
    for (city, colour), was in before.cubes.items():
        if (left := after.cubes.get((city, colour), 0)) < was:
            removed[colour] += was - left
            yield from _treated(story, city, colour, was, left)
    if total := removed.total():
        yield Merit("cubes", CUBE * total, msg("It takes %n cube(s) off the board in all.", n=total))
    for colour, count in removed.items():
        if (supply := before.supply[colour]) <= LOW_SUPPLY:
            says = msg(
                "It returns %n {colour} cube(s) to a supply that is down to {left}.",
                n=count,
                colour=colour,
                left=supply,
            )
            yield Merit(("supply", colour), _scarcity(supply) - _scarcity(supply + count), says)
    for colour in (colour for colour in after.cured if colour not in before.eradicated):
        left = sum(count for (_, kind), count in after.cubes.items() if kind == colour)
        if colour in after.eradicated:
            says = msg("It eradicates {colour}, so that its infection cards do no more harm.", colour=colour)
            yield Merit(("eradication", colour), ERADICATION + CUBE * removed[colour], says)
        elif removed[colour] and 0 < left <= NEARLY_GONE:
            says = msg("It leaves only %n cube(s) to go to eradicate {colour}.", n=left, colour=colour)
            yield Merit(("eradication", colour), 0.4 * ERADICATION / left, says)


def _scarcity(supply: int) -> float:
    return 20 * 0.65**supply


def _treated(story: Story, city: str, colour: str, was: int, left: int) -> Iterator[Merit]:
    """The first cube off a full city is a topic by itself, since it is that one which averts the outbreak."""
    guarded = bool(shield(story.before, city, colour) and shield(story.after, city, colour))
    cost = [story.danger.of(city, colour, cubes, guarded=guarded) for cubes in range(FULL + 1)]
    chance = story.danger.chance(city) if story.before.pack.colour[city] == colour else Fraction(0)
    if guarded:
        says = msg("It takes %n cube(s) off {city}, which is safe only while guarded.", n=was - left, city=city)
    elif was == FULL - 1 and chance >= LIKELY:
        says = msg(
            "It takes %n cube(s) off {city}, which is {percent} likely to be infected next.",
            n=was - left,
            city=city,
            percent=percent(chance),
        )
    else:
        says = msg("It takes %n {colour} cube(s) off {city}.", n=was - left, colour=colour, city=city)
    size = cost[was] - cost[left]
    if was == FULL and not guarded:
        yield Merit(("outbreak", city, colour), cost[FULL] - cost[FULL - 1], _averted(story, city, colour, chance))
        size = cost[FULL - 1] - cost[left] + CUBE
    yield Merit(("treat", city, colour), size, says)


def _averted(story: Story, city: str, colour: str, chance: Fraction) -> Message:
    s = story.before
    full = [other for other in s.pack.neighbours[city] if story.after.cubes.get((other, colour)) == FULL]
    if chance >= LIKELY:
        return msg(
            "It treats {city}, a cube from an outbreak and {percent} likely to be infected next.",
            city=city,
            percent=percent(chance),
        )
    if full:
        return msg("It treats {city}, where an outbreak would set off another in {other}.", city=city, other=full[0])
    if city in s.infected and s.pack.colour[city] == colour:
        return msg("It treats {city}, where the next epidemic could bring an outbreak.", city=city)
    return msg("It treats {city}, where one more {colour} cube would cause an outbreak.", city=city, colour=colour)
