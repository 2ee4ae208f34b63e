"""Space Park positions built in a few lines."""

import boardgames_qt as bg
from boardgames_qt.core.piles import Pile
from boardgames_qt.games.space_park.turn import Turn

GAME = bg.GAMES["space_park"]
PACK = GAME.shipped_pack()
RING = STATION, WOODS, SEAS, CANYON, OUTPOST, FALLS, ARCADE = (
    "starlight_station",
    "lunar_woods",
    "celestial_seas",
    "cosmic_canyon",
    "outpost_13",
    "fusion_falls",
    "astral_arcade",
)
DISPLAY = ("stargazer", "ring_runner", "deep_voyager")


def held(sun=0, moon=0, sea=0, passes=0):
    return sun, moon, sea, passes


def position(
    players=2, *, rockets=(WOODS, SEAS, CANYON), stock=(), hands=(), completed=(), fused=(), deck=None, active=0, **more
):
    """The start of a turn on the ring RING. What is listed by seat may leave out the later seats."""

    def by_seat(given, nothing):
        return [*given, *[nothing] * (players - len(given))]

    s = GAME.start(players=players)
    s.ring, s.rockets, s.display = RING, tuple(rockets), DISPLAY
    s.stock, s.fused = by_seat(stock, held()), by_seat(fused, 0)
    s.supply = tuple(total - sum(each[kind] for each in s.stock) for kind, total in enumerate(PACK.figures.supply))
    s.hands = [tuple(hand) for hand in by_seat(hands, ())]
    s.completed = [tuple(PACK.badge[badge] for badge in badges) for badges in by_seat(completed, ())]
    for name, value in more.items():
        setattr(s, name, value)
    out = {*s.display, *s.discards, *(badge for badges in (*hands, *completed) for badge in badges)}
    s.deck = Pile.of("badges", [badge for badge in PACK.badge if badge not in out] if deck is None else deck)
    for seat in range(players):
        s.recount(seat)
    s.turns, s.agenda = (active - s.first) % players, [Turn(active)]
    s.settle()
    return s
