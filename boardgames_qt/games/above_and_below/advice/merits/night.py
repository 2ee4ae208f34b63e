"""Drinks and beds."""

from collections.abc import Iterator, Sequence

from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import DONE, Move
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.above_and_below.advice.merits.goods import using_up
from boardgames_qt.games.above_and_below.pack import CIDER, HAMMER, POTION, QUILL
from boardgames_qt.games.above_and_below.resting import Rest, free_beds
from boardgames_qt.games.above_and_below.state import Valley


def tending(s: Valley, seat: int, moves: Sequence[Move]) -> Iterator[Merit]:
    short = len(s.exhausted[seat]) + len(s.injured[seat]) - free_beds(s)
    for given, move in enumerate(moves):
        name = move.piece
        if move.verb == "heal":
            yield Merit("heal", 2, msg("After a potion, one bed or cider is enough to make {name} ready.", name=name))
            yield using_up(s, seat, POTION)
        elif move.verb == "wake":
            says = msg("{name} can then work next round without taking a bed.", name=name)
            yield Merit("wake", 2 if given < short else 0.05, says)
            yield using_up(s, seat, CIDER)
        elif name in s.injured[seat]:
            yield Merit(("mending", name), 0.5, msg("{name} will then be only one rest away from working.", name=name))
        else:
            yield Merit(("rested", name), 1.0, msg("{name} can then work next round.", name=name))


def waking(s: Valley, seat: int) -> Iterator[Merit]:
    """Who will be ready, once the seat's rest is over."""
    if isinstance(s.step, Rest) and s.actor == seat:
        s = s.after(DONE)
    ready = s.ready[seat]
    yield Merit("rested", 0.3 + 0.12 * len(ready), msg("You will have %n villager(s) ready next round.", n=len(ready)))
    for name in ready:
        villager = s.pack.villager[name]
        if villager.tool == HAMMER:
            says = msg("{name} will be ready to build next round.", name=name)
        elif villager.tool == QUILL:
            says = msg("{name} will be ready to train next round.", name=name)
        else:
            says = msg("{name} will be ready to explore next round.", name=name)
        yield Merit(("rested", name), 0.25 + 0.04 * villager.faces[-1][1], says)
