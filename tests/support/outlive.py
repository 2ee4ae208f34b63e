"""Outlive positions built in a line or two."""

import boardgames_qt as bg
from boardgames_qt.core.piles import Pile
from boardgames_qt.games.outlive.day import Turn
from boardgames_qt.games.outlive.events import Strike
from boardgames_qt.games.outlive.goods import Goods
from boardgames_qt.games.outlive.night import Nightfall
from boardgames_qt.games.outlive.rounds import Dawn
from boardgames_qt.games.outlive.state import UNBUILT
from tests.support.positions import play

GAME = bg.GAMES["outlive"]
PACK = GAME.shipped_pack()
RING = list(PACK.location)


def position(players=2, *, day=1, events=(), prey="stag"):
    """Full stocks, shelters with nothing in them, and an empty agenda."""
    s = GAME.start(players)
    s.agenda.clear()
    s.round, s.turns, s.events, s.calendar = day, 1, tuple(events), tuple(events)
    s.stock = dict.fromkeys(s.stock, 8)
    s.quarry = dict.fromkeys(PACK.wilds, prey)
    s.herds = {place: Pile.of(place, ["hare", "bear"]) for place in PACK.wilds}
    s.displays = dict.fromkeys(PACK.cities, ("axe", "bow", "shotgun"))
    for seat in range(players):
        s.change(seat, airlock=0, heroes=("forest", "base", "mine", "fair"), leader="erin")
    return s


def stock(s, seat=0, *cards, rooms=None, airlock=None, broken=(), **goods):
    """Give a seat full rooms and repaired items (`cards`), rooms with other crews, and resources."""
    home = s.shelters[seat]
    crews = dict(zip(home.rooms, home.crews, strict=True))
    crews |= {card: PACK.room[card].seats for card in cards if card in PACK.room} | (rooms or {})
    s.refit(
        seat,
        rooms=tuple(crews),
        crews=tuple(crews.values()),
        airlock=home.airlock if airlock is None else airlock,
        broken=home.broken + tuple(broken),
        repaired=home.repaired + tuple(card for card in cards if card in PACK.item),
        goods=home.goods + Goods(**goods),
    )
    return s


def shelter(*cards, players=2, day=1, events=(), prey="stag", **contents):
    return stock(position(players, day=day, events=events, prey=prey), 0, *cards, **contents)


def station(s, seat, strength, place, *, standing=True):
    """Put one hero at a place, and the seat's others at least three steps from it."""
    far = [RING[(RING.index(place) + steps) % 8] for steps in (3, 4, 5)]
    far.insert(PACK.figures.heroes.index(strength), place)
    s.change(seat, heroes=tuple(far), standing=(place,) * standing)
    return s


def begin(s, *steps):
    """Run these steps. Below them lies the next dawn, which stops at its first draw."""
    s.agenda.clear()
    s.push(*steps, Dawn())
    s.settle()
    return s


def turn(s, seat=0):
    return begin(s, Turn(seat), Turn((seat + 1) % s.players))


def approach(s, place, strength, seat=0):
    """The seat's turn, with a hero one step short of a place."""
    return turn(station(s, seat, strength, RING[RING.index(place) - 1], standing=False), seat)


def arrive(s, place, strength=5, seat=0):
    return play(approach(s, place, strength, seat), f"move {RING[RING.index(place) - 1]} {place}")


def night(s):
    return begin(s, Nightfall())


def strike(s, event):
    s.events = s.calendar = (event,)
    return begin(s, Strike(event), Turn(0))


def goods(s, seat=0):
    held = s.shelters[seat].goods
    return {resource: held[resource] for resource in held.kinds()}


def built(s, seat=0):
    home = s.shelters[seat]
    return {room: crew for room, crew in zip(home.rooms, home.crews, strict=True) if crew != UNBUILT}


def dealt(rooms, leaders, players=2):
    """A new game in which the first seat has been dealt these cards."""
    s = play(GAME.start(players), *(f"deal {card}" for card in (*rooms, *leaders)))
    while s.actor is bg.CHANCE:
        s.apply(s.moves()[-1])
    return s


def until(s, done):
    """Play the last legal move, which is `pass` where there is one, until `done(s)`."""
    while not done(s):
        s.apply(s.moves()[-1])
    return s
