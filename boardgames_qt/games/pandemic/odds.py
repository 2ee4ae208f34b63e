"""Exact odds, from what every player can know about the two decks."""

from fractions import Fraction

from boardgames_qt.games.pandemic.outbreaks import FULL, shield
from boardgames_qt.games.pandemic.pack import EPIDEMIC
from boardgames_qt.games.pandemic.state import Pandemic


def infection_chances(s: Pandemic) -> dict[str, Fraction]:
    """Each city's chance of being turned up by an infection step with the deck as it is now.

    In the middle of a step, by its remaining cards. An epidemic that comes first changes the deck, and so the odds.
    """
    if s.flips:
        return s.infections.chances(s.flips)
    return {} if s.quiet else s.infections.chances(s.rate)


def epidemic_chance(s: Pandemic) -> Fraction:
    """The chance of at least one epidemic in the next two player cards."""
    spared, draws = Fraction(1), 2
    if s.deck.size < draws:
        return Fraction(0)
    for layer in s.deck.layers[:draws]:
        taken = min(draws, layer.size)
        if EPIDEMIC in layer.cards:
            spared *= 1 - Fraction(taken, layer.size)
        draws -= taken
    return 1 - spared


def threatened(s: Pandemic) -> list[str]:
    """The cities whose card could come in this infection step and cause an outbreak or use a cube that is not there."""
    colours = s.pack.colour
    return [
        city
        for city in infection_chances(s)
        if (s.cubes.get((city, colours[city])) == FULL or s.supply[colours[city]] < s.rate)
        and not shield(s, city, colours[city])
    ]
