"""AfterShock positions, built in a line or two."""

from collections import Counter

import boardgames_qt as bg
from boardgames_qt.bots.levels import answer, think
from boardgames_qt.core.piles import Pile
from boardgames_qt.games.aftershock.rounds import _PHASES, CleanUp, GameEnd
from boardgames_qt.host.flow import AskBot, Curtain, Play
from boardgames_qt.host.requests import LiftCurtain, Make
from tests.support.hosting import send
from tests.support.positions import past_chance, play

GAME = bg.GAMES["aftershock"]
PACK = GAME.shipped_pack()
BEGINNINGS = ("keep", "market", "populate", "plan", "build", "shake", "talk", "mark", "clean_up")


def position(phase, players=3, people=None, built=None, **fields):
    """The start of a phase in round 1, with seat 0 to start and nothing in hand or on the map.

    `people` gives populations by area, and `built` owners by pair of areas. A field that is a list by seat may be
    given as a dict of just the seats that differ.
    """
    s = GAME.start(players)
    s.round = 1
    for name, value in fields.items():
        if isinstance(value, dict):
            value = [value.get(seat, usual) for seat, usual in enumerate(getattr(s, name))]  # noqa: PLW2901
        setattr(s, name, value)
    s.population.update(people or {})
    owners = list(s.bridges)
    for (one, other), seat in (built or {}).items():
        index = s.bay.links[one][other]
        owners[index] = seat
        s.stock[seat] -= s.bay.spans[index].sections
    s.bridges = tuple(owners)
    held = Counter(card for cards in (*s.hands, *s.shown, *s.offers) for card in cards)
    s.deck = Pile.of("deck", (Counter(s.bay.deck) - held).elements())
    if phase == "shake":
        s.revealed = tuple(range(players))
    s.agenda.clear()
    s.push(*_PHASES[BEGINNINGS.index(phase) :], CleanUp() if s.round < s.bay.rounds else GameEnd())
    s.settle()
    return s


def dealt(players=3):
    """A real first round, up to the first choice."""
    return past_chance(GAME.start(players))


def mark(s, *wanted):
    """Each seat marks its spaces, and spends its other score markers on empty areas that nobody asked for."""
    asked = {space for spaces in wanted for space in spaces}
    idle = [area for area in s.bay.areas if area not in asked and not any(s.population[area])]
    for spaces in wanted:
        play(s, *(f"mark {space}" for space in [*spaces, *idle][: s.bay.score_markers]))
    return s


def run(host, level=None, until=lambda: False):
    """Until a person is asked. With a level, people play as that bot would, and only `until` or the end stops it."""
    while not until() and (upcoming := host.next_up()):
        if isinstance(upcoming, Play):
            host.advance()
        elif isinstance(upcoming, AskBot):
            host.hear(upcoming, think(host.question(upcoming)))
        elif level is None:
            break
        elif isinstance(host.asked(upcoming.seat), Curtain):
            send(host, upcoming.seat, LiftCurtain())
        else:
            send(host, upcoming.seat, Make((answer(host.question(upcoming)._replace(level=level)),)))
    return host
