"""Exact odds, from what every player can know about the two decks."""

from fractions import Fraction

from boardgames_qt.core.piles import Pile
from boardgames_qt.games.pandemic.outbreaks import FULL, shield
from boardgames_qt.games.pandemic.pack import EPIDEMIC
from boardgames_qt.games.pandemic.state import Pandemic

NEVER = Fraction(0)


def infection_chances(s: Pandemic) -> dict[str, Fraction]:
    """Each city's chance of being turned up by an infection step with the deck as it is now.

    In the middle of a step, by its remaining cards. An epidemic that comes first changes the deck, and so the odds.
    """
    if s.flips:
        return s.infections.chances(s.flips)
    return {} if s.quiet else s.infections.chances(s.rate)


def epidemic_odds(deck: Pile, turns: int) -> list[Fraction]:
    """The chances of no epidemic, one, two and so on, in the player cards drawn over the next turns."""
    odds, draws = [Fraction(1)], 2 * min(turns, deck.size // 2)
    for layer in deck.layers:
        taken = min(draws, layer.size)
        draws -= taken
        if taken and EPIDEMIC in layer.cards:
            hit = Fraction(taken, layer.size)
            odds = [
                spared * (1 - hit) + struck * hit for spared, struck in zip([*odds, NEVER], [NEVER, *odds], strict=True)
            ]
    return odds


def epidemic_chance(s: Pandemic) -> Fraction:
    """The chance of at least one epidemic in the next two player cards."""
    return 1 - epidemic_odds(s.deck, 1)[0]


def threatened(s: Pandemic) -> list[str]:
    """The cities whose card could come in this infection step and cause an outbreak or use a cube that is not there."""
    colours = s.pack.colour
    return [
        city
        for city in infection_chances(s)
        if (s.cubes.get((city, colours[city])) == FULL or s.supply[colours[city]] < s.rate)
        and not shield(s, city, colours[city])
    ]
