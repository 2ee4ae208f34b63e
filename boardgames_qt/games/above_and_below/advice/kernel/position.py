"""A position as flat arrays, with the same agenda of steps as the rules have."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.above_and_below.advice.kernel.box import (
    BUILDINGS,
    COUNTED,
    FARMS,
    GOODS,
    ITEMS,
    LINES,
    PAGES,
    POWERS,
    SEATS,
)
from boardgames_qt.native.layouts import Byte, Int, Long, layout
from boardgames_qt.native.primitives import clear

MOST_PEOPLE, ROW, LONGEST_ROW, WORD = 27, 4, 6, 30
POOL, UNDERNEATH = SEATS + 1, SEATS + 2
"""Where a building is, unless it is with a seat, from 1. Those put back under a deck count up from UNDERNEATH."""

# Steps that ask a seat, that ask chance, and that run by themselves.
ACT, GATHER, HARVESTING, LABOURING, PAYING, HAGGLE, CHOOSING, TALLY, INJURY, PICK, READ, REST, LAST_GOODS = range(1, 14)
COAX, THROW, MEET, REFILL, NEWCOMER = range(14, 19)
SETTLE, ONWARD, RAISE, SALE, TURN, ATTEND, MORNING, ROUND, SCORE = range(19, 28)

# The verbs of moves. Chance's outcomes have one for a card, a villager, a page and a roll.
PASS, DONE, EXPLORE, BUILD, HARVEST, TRAIN, LABOUR, PAY, CHOOSE, REROLL, EXERT, INJURE, TAKE = range(1, 14)
PLACE, SELL, WITHDRAW, REFRESH, BID, COUNTER, ACCEPT, REFUSE, HEAL, WAKE, BED, DEAL, ARRIVE, OPEN, ROLL = range(14, 29)
IN_COINS = ITEMS
"""In place of a drink to pay with."""


@layout
class Crowd(Structure):
    count: Byte
    names: Annotated[list[Byte], MOST_PEOPLE]


@layout
class Village(Structure):
    coins: Int
    points: Int
    """Printed on its buildings."""
    offered: Int
    """The most that the active seat has offered it this turn."""
    ready: Crowd
    """In order of number. The other crowds are in the order of the rules, which settles ties for beds."""
    exhausted: Crowd
    injured: Crowd
    hand: Annotated[list[Byte], ITEMS]
    owned: Annotated[list[Byte], COUNTED]
    each: Annotated[list[Byte], COUNTED]
    """The points that its buildings give for each thing owned."""
    income_per: Annotated[list[Byte], COUNTED]
    slot: Annotated[list[Byte], GOODS]
    """From 1."""
    powers: Annotated[list[Byte], POWERS]
    slots: Byte
    income: Byte
    beds: Byte
    rerolls: Byte
    reputation: Byte
    on_sale: Byte
    passed: Byte


@layout
class Page(Structure):
    """Once it is settled, only the rerolls are kept."""

    rerolled: Long
    encounter: Int
    sealed: Annotated[list[Int], LINES]
    """Its rewards, which no seat knows. Only `settle` reads them."""
    exerted: Crowd
    dice: Annotated[list[Byte], MOST_PEOPLE]
    rerolls: Byte
    choice: Byte
    bonus: Byte


@layout
class Step(Structure):
    kind: Byte
    who: Byte
    number: Int


@layout
class Position(Structure):
    turn: Long
    actor: Int
    players: Int
    newcomers: Long
    specials: Long
    slept: Long
    """These three have a bit for each villager."""
    page: Page
    met: Annotated[list[Int], PAGES // WORD + 1]
    unmet: Int
    asked: Int
    agenda: Annotated[list[Step], 12]
    villages: Annotated[list[Village], SEATS]
    party: Crowd
    where: Annotated[list[Byte], BUILDINGS]
    stock: Annotated[list[Byte], FARMS]
    rows: Annotated[list[list[Byte]], 4, LONGEST_ROW]
    recruits: Annotated[list[Byte], 5]
    """These two count from 1, with 0 in an empty place."""
    decks: Annotated[list[Byte], 2]
    steps: Byte
    active: Byte
    leader: Byte
    round: Byte
    caves: Byte
    cider: Byte
    refreshed: Byte
    beds_taken: Byte


def move_of(verb: int, who: int, what: int) -> int:
    return verb << 24 | who << 16 | what


def verb_of(move: int) -> int:
    return move >> 24


def who_of(move: int) -> int:
    return move >> 16 & 255


def what_of(move: int) -> int:
    return move & 65535


def push(p: Position, kind: int, who: int, number: int) -> None:
    step = p.agenda[p.steps]
    step.kind, step.who, step.number = kind, who, number
    p.steps += 1


def pop(p: Position) -> None:
    p.steps -= 1
    clear(p.agenda[p.steps])


def top(p: Position) -> int:
    return p.agenda[p.steps - 1].kind


def join(crowd: Crowd, name: int) -> None:
    crowd.names[crowd.count] = name
    crowd.count += 1


def join_in_order(crowd: Crowd, name: int) -> None:
    at = 1 * crowd.count
    while at and crowd.names[at - 1] > name:
        crowd.names[at] = crowd.names[at - 1]
        at -= 1
    crowd.names[at] = name
    crowd.count += 1


def place_in(crowd: Crowd, name: int) -> int:
    """Or -1."""
    for at in range(crowd.count):
        if crowd.names[at] == name:
            return at
    return -1


def leave(crowd: Crowd, name: int) -> None:
    for at in range(place_in(crowd, name), crowd.count - 1):
        crowd.names[at] = crowd.names[at + 1]
    crowd.count -= 1
    crowd.names[crowd.count] = 0


def bits_of(crowd: Crowd) -> int:
    bits = 0
    for at in range(crowd.count):
        bits |= 1 << crowd.names[at]
    return bits
