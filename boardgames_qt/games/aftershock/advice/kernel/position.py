"""A position and its box as flat arrays, and moves as numbers."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.native.layouts import Byte, Int, Long, Real, layout

SEATS, AREAS, SPACES, SPANS, HAND, CARDS, FACES = 5, 11, 12, 24, 8, 120, 20
NONE = -1
STRONGEST = 12
"""More meeples than any aftershock shakes."""

# What a card brings. Below AREAS it is meeples in that area, and an aftershock card's bonus is added to TREMOR_CARD.
BRIDGE_CARD, TREMOR_CARD, INFLUENCE_CARD, YIELDS = AREAS, AREAS + 1, AREAS + 4, AREAS + 5
# The pieces of a plan, in the order in which they are planned.
BRIDGE, MEEPLE, TREMOR, PIECES = 0, 1, 2, 5
# The purchase tokens. Each of the first two has a bit in `tokens`.
TWO_OFF, ONE_OFF, TAXED = range(3)

# The steps of a round.
DEALING, KEEPING, BUYING, TAKING, PLANNING, BUILDING, ERECTING = range(7)
SHAKING, ROLLING, SHOCKING, FLEEING, SPEAKING, MARKING = range(7, 13)
STAGE = (0, 0, 1, 2, 3, 4, 4, 5, 5, 5, 5, 6, 6)
"""How far through the round each step is."""
STAGES = 7

# The verbs.
DEAL, ROLL, KEEP, DONE, BUY, PASS, TAKE, PLAN, BUILD, REBUILD = range(1, 11)
DISMANTLE, FORFEIT, SETTLE, SHAKE, SHOCK, LEAVE, PLEDGE, MARK = range(11, 19)
FLEE = 1 << 28
"""Added to the number of a route, which `routes.py` explains."""


@layout
class Box(Structure):
    areas: Int
    """Most Bridges is the space after the last."""
    spans: Int
    cards: Int
    rounds: Int
    hand: Int
    markers: Int
    bridge_pieces: Int
    starting_card: Int
    faces: Int
    kept_are_shown: Int
    may_rebuild: Int
    laps: Int
    """How many it takes to reach the round's scoring."""
    die: Annotated[list[Byte], FACES]
    cost: Annotated[list[Byte], CARDS]
    copies: Annotated[list[Byte], CARDS]
    brings: Annotated[list[Byte], CARDS]
    amount: Annotated[list[Byte], CARDS]
    threshold: Annotated[list[Byte], SPACES]
    awards: Annotated[list[list[Byte]], SPACES, SEATS]
    sections: Annotated[list[Byte], SPANS]
    link: Annotated[list[list[Byte]], AREAS, AREAS]
    """The span between two areas, or NONE."""
    degree: Annotated[list[Byte], AREAS]
    neighbours: Annotated[list[list[Byte]], AREAS, AREAS]
    """In the order of their spans."""
    at_least: Annotated[list[Real], STRONGEST]
    """The chance that the die shows so many or more."""
    doubt: Annotated[list[list[Real]], 6, STAGES]
    """How many points a lead may yet change by, given the rounds after this one and the stage."""


@layout
class Player(Structure):
    score: Int
    money: Int
    paid: Int
    """What the cards in `kept` cost."""
    pledges: Int
    """A bit for each space."""
    cards: Annotated[list[Byte], HAND]
    """Those that it has not picked, which then go on sale, in order."""
    held: Byte
    """How many of those there are."""
    kept: Annotated[list[Byte], YIELDS]
    """What its secret cards will bring."""
    shown: Annotated[list[Byte], YIELDS]
    tokens: Byte
    stock: Byte
    unplanned: Annotated[list[Byte], PIECES]
    planned: Annotated[list[Byte], PIECES]
    plans: Annotated[list[list[Byte]], PIECES, AREAS]
    shocked: Byte
    influence: Byte
    placed: Byte
    marks: Annotated[list[Byte], SPACES]
    honoured: Byte
    broken: Byte


@layout
class Position(Structure):
    turn: Long
    actor: Int
    players: Int
    bank: Int
    step: Byte
    round: Byte
    start: Byte
    mover: Byte
    """Who is building or shaking."""
    count: Byte
    """Cards still to deal, passes in a row, the span going up, meeples still to shock, or turns to speak gone by."""
    waiting: Byte
    """A bit for each seat that has yet to finish a secret choice."""
    by_choice: Byte
    epicentre: Byte
    bonus: Byte
    bridges: Annotated[list[Byte], SPANS]
    people: Annotated[list[list[Int]], AREAS, SEATS]
    seats: Annotated[list[Player], SEATS]


def coded(verb: int, first: int, second: int, third: int) -> int:
    return verb | first << 5 | second << 12 | third << 19


def place_in_order(p: Position, seat: int) -> int:
    return seat - p.start if seat >= p.start else seat - p.start + p.players


def standing(box: Box, p: Position, space: int, seat: int) -> int:
    return p.people[space][seat] if space < box.areas else box.bridge_pieces - p.seats[seat].stock


def tremors(player: Player) -> int:
    """Planned, and not yet set off."""
    return player.planned[TREMOR] + player.planned[TREMOR + 1] + player.planned[TREMOR + 2]


def price(cost: int, token: int) -> int:
    return cost + 1 if token == TAXED else max(0, cost - 2 + token)


def best_token(tokens: int, cost: int) -> int:
    """The greatest discount left, unless the lesser makes the card free."""
    if tokens >> ONE_OFF & 1 and (cost <= 1 or not tokens >> TWO_OFF & 1):
        return ONE_OFF
    return TWO_OFF if tokens else TAXED


def payout(box: Box, p: Position, space: int, seat: int) -> int:
    own, ahead, level, pool = standing(box, p, space, seat), 0, 0, 0
    if not own:
        return 0
    for other in range(p.players):
        theirs = standing(box, p, space, other)
        ahead += theirs > own
        level += theirs == own
    for place in range(ahead, ahead + level):
        pool += box.awards[space][place]
    return pool // level


def ramp(x: float) -> float:
    """Rises smoothly from 0 to 1, and is a half at 0."""
    grown = 1.0 + abs(x)
    return 0.5 + 0.5 * x * grown / (grown + x * x)
