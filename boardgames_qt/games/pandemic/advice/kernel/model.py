"""What each move does: the rules again, made for speed. A test holds the two together, move for move."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.pandemic.advice.kernel.moves import (
    AIRLIFT,
    BUILD,
    CHARTER,
    CURE,
    DIRECT,
    DISCARD,
    DRAW,
    EPICENTRE,
    EVENT,
    FLY,
    GATHER,
    GRANT,
    PASS,
    PEEK,
    RAZE,
    REMOVE,
    SHARE,
    STACK,
    STORE,
    TREAT,
    seat_of,
    taker_of,
    thing_of,
    verb_of,
)
from boardgames_qt.games.pandemic.advice.kernel.position import (
    ACTING,
    BEFORE_DRAW,
    BEFORE_INFECTION,
    BEFORE_INTENSIFY,
    BETWEEN_EPIDEMICS,
    BETWEEN_INFECTIONS,
    BOXED,
    BUILDER,
    CARDS_A_TURN,
    CITIES,
    CURING,
    DISCARDED,
    DRAWING,
    EPIDEMIC,
    FLYING,
    FORESIGHT,
    FULL,
    GIFT,
    GRANTING,
    INFECTED,
    INFECTING,
    LIFT,
    LIFTING,
    LOST,
    MEDIC,
    NONE,
    PEEKED,
    PEEKING,
    PILE,
    QUARANTINE,
    QUIET,
    RAZING,
    REMOVED,
    REMOVING,
    RESILIENCE,
    SEATS,
    SHEDDING,
    STACKING,
    STORED,
    STRIKING,
    WON,
    Box,
    Position,
    cards_at,
    cubes,
    holder,
    is_chance,
    is_over,
    layer_size,
    put_card,
    set_cubes,
    step,
    toggle_station,
    top_height,
)
from boardgames_qt.native.layouts import Byte, layout
from boardgames_qt.native.primitives import clear, new


@layout
class Chain(Structure):
    """The cities that burst for one card, in order."""

    cities: Annotated[list[Byte], CITIES]
    holds: Annotated[list[Byte], CITIES]


def play(box: Box, p: Position, made: int) -> None:
    verb, thing = verb_of(made), thing_of(made)
    if verb == PASS:
        _move_on(box, p)
    elif verb <= STORE:
        _act(box, p, made)
    elif verb == EVENT:
        _play_event(box, p, thing)
    elif verb <= REMOVE:
        _follow_up(box, p, made)
    else:
        _turn_up(box, p, verb, thing)
    _settle(box, p)


def can_play(box: Box, p: Position, event: int) -> bool:
    if holder(p, event) == NONE:
        return False
    effect = box.effect[event]
    if effect == RESILIENCE:
        return cards_at(box, p, INFECTED) > 0
    if p.phase == BEFORE_INTENSIFY:
        return False
    return p.stations < box.cities if effect == GIFT else not (effect == QUIET and p.quiet != 0)


def discover(box: Box, p: Position, colour: int) -> None:
    p.cured[colour] = 1
    p.cures += 1
    for seat in range(box.players):
        _arrive(box, p, seat, p.pawns[seat])
    _take_cubes(box, p, 0, colour, 0)
    if p.cures == box.colours:
        p.phase = WON


def is_shielded(box: Box, p: Position, city: int, colour: int) -> bool:
    for seat in range(box.players):
        if box.ability[seat] == QUARANTINE and box.distance[p.pawns[seat]][city] <= 1:
            return True
        if box.ability[seat] == MEDIC and p.pawns[seat] == city and p.cured[colour]:
            return True
    return p.eradicated[colour] != 0


def infect(box: Box, p: Position, first: int, count: int) -> None:
    colour = box.colour[first]
    if is_shielded(box, p, first, colour) or not _overflows(p, first, colour, count):
        return
    chain, length, done = new(Chain), 1, 0
    chain.cities[0], chain.holds[first] = first, 1
    while done < length and p.phase != LOST:
        city, done = chain.cities[done], done + 1
        p.outbreaks += 1
        if p.outbreaks >= box.outbreak_limit:
            p.phase = LOST
        for at in range(box.degree[city]):
            other = box.neighbours[city][at]
            if not (chain.holds[other] or is_shielded(box, p, other, colour)) and _overflows(p, other, colour, 1):
                chain.cities[length], chain.holds[other] = other, 1
                length += 1


def _overflows(p: Position, city: int, colour: int, count: int) -> bool:
    present = cubes(p, city, colour)
    added = min(count, FULL - present)
    if added > p.supply[colour]:
        p.phase = LOST
    else:
        set_cubes(p, city, colour, present + added)
    return added < count


def _act(box: Box, p: Position, made: int) -> None:
    verb, seat, thing = verb_of(made), seat_of(made), thing_of(made)
    here, ability = p.pawns[p.active], box.ability[p.active]
    p.actions -= 1
    if verb <= GATHER:
        if verb in (DIRECT, CHARTER):
            put_card(box, p, thing if verb == DIRECT else p.pawns[seat], DISCARDED)
        _arrive(box, p, seat, thing)
    elif verb == FLY:
        p.flown, p.task = 1, FLYING
        _arrive(box, p, p.active, thing)
    elif verb == TREAT:
        _take_cubes(box, p, here, thing, cubes(p, here, thing) if ability == MEDIC or p.cured[thing] else 1)
    elif verb == BUILD:
        if ability != BUILDER:
            put_card(box, p, here, DISCARDED)
        _build(box, p, here)
    elif verb == SHARE:
        p.crowded = taker_of(made)
        put_card(box, p, thing, p.crowded)
    elif verb == CURE:
        p.task, p.subject, p.owed = CURING, thing, box.cure_cost[p.active]
    else:
        put_card(box, p, thing, STORED + p.active)


def _arrive(box: Box, p: Position, seat: int, city: int) -> None:
    p.pawns[seat] = city
    if box.ability[seat] == MEDIC and p.cubes[city]:
        for colour in range(box.colours):
            if p.cured[colour] and cubes(p, city, colour):
                _take_cubes(box, p, city, colour, cubes(p, city, colour))


def _take_cubes(box: Box, p: Position, city: int, colour: int, count: int) -> None:
    set_cubes(p, city, colour, cubes(p, city, colour) - count)
    if p.cured[colour] and p.supply[colour] == box.cubes[colour]:
        p.eradicated[colour] = 1


def _build(box: Box, p: Position, city: int) -> None:
    toggle_station(p, city)
    if p.stations > box.stations:
        p.task, p.subject = RAZING, city


def _play_event(box: Box, p: Position, event: int) -> None:
    put_card(box, p, event, DISCARDED if p.place[event] < SEATS else BOXED)
    effect = box.effect[event]
    if effect == QUIET:
        p.quiet = 1
    elif effect == FORESIGHT:
        p.task, p.owed = PEEKING, box.forecast_cards
    else:
        p.task = LIFTING if effect == LIFT else GRANTING if effect == GIFT else REMOVING


def _follow_up(box: Box, p: Position, made: int) -> None:
    verb, thing, task, subject = verb_of(made), thing_of(made), p.task, p.subject
    if verb == STACK:
        p.forecast[p.owed] = thing
        p.owed += 1
        return
    p.task, p.subject = NONE, 0
    if verb == DISCARD:
        put_card(box, p, thing, DISCARDED)
        if task == CURING:
            p.owed -= 1
            if p.owed:
                p.task, p.subject = CURING, subject
            else:
                discover(box, p, subject)
    elif verb == RAZE:
        toggle_station(p, thing)
    elif verb == AIRLIFT:
        _arrive(box, p, seat_of(made), thing)
    elif verb == GRANT:
        _build(box, p, thing)
    else:
        p.height[thing] = REMOVED


def _turn_up(box: Box, p: Position, verb: int, card: int) -> None:
    if verb == DRAW:
        _draw(box, p, card)
    elif verb == PEEK:
        p.height[card] = PEEKED
        p.owed -= 1
    elif verb == EPICENTRE:
        p.height[card], p.phase = INFECTED, BEFORE_INTENSIFY
        infect(box, p, card, FULL)
    else:
        p.height[card] = INFECTED
        p.due -= 1
        p.phase = BETWEEN_INFECTIONS if p.due else INFECTING
        infect(box, p, card, 1)


def _draw(box: Box, p: Position, card: int) -> None:
    top = p.layers - 1
    if card == p.sure[top]:
        p.sure[top] = NONE
    else:
        p.blanks[top] -= 1
    if not layer_size(p, top):
        p.layers -= 1
    p.deck -= 1
    p.due -= 1
    if card == EPIDEMIC:
        p.striking += 1
    else:
        put_card(box, p, card, p.active)
    if not p.due:
        _next_epidemic(p)


def _next_epidemic(p: Position) -> None:
    if p.striking:
        p.striking -= 1
        p.epidemics += 1
        p.phase = STRIKING
    else:
        p.phase, p.crowded = BEFORE_INFECTION, p.active


def _move_on(box: Box, p: Position) -> None:
    """From the actions, or from a moment for events, to what comes next."""
    if p.phase == ACTING:
        p.phase, p.actions = BEFORE_DRAW, 0
    elif p.phase == BEFORE_DRAW:
        p.phase, p.due = DRAWING if p.deck >= CARDS_A_TURN else LOST, CARDS_A_TURN
    elif p.phase == BEFORE_INTENSIFY:
        top = max(PILE, top_height(box, p) + 1)
        for city in range(box.cities):
            if p.height[city] == INFECTED:
                p.height[city] = top
        p.phase = BETWEEN_EPIDEMICS
        if not p.striking:
            _next_epidemic(p)
    elif p.phase == BETWEEN_EPIDEMICS:
        _next_epidemic(p)
    elif p.phase == BEFORE_INFECTION:
        pile = box.cities - cards_at(box, p, INFECTED) - cards_at(box, p, REMOVED)
        p.phase, p.due, p.quiet = INFECTING, 0 if p.quiet else min(pile, box.rates[p.epidemics]), 0
    else:
        p.phase = INFECTING


def _settle(box: Box, p: Position) -> None:
    """Run on until something waits for a move."""
    while not is_over(p):
        now = step(p)
        if now == ACTING and p.actions:
            return
        if now == SHEDDING and p.size[p.crowded] <= box.hand_limit:
            p.crowded = NONE
        elif now == PEEKING and (not p.owed or top_height(box, p) < PILE):
            p.task, p.owed = STACKING, 0
        elif now == STACKING and p.owed == cards_at(box, p, PEEKED):
            _restack(box, p)
        elif now == STRIKING and top_height(box, p) < PILE:
            p.phase = BEFORE_INTENSIFY
        elif now == INFECTING and (not p.due or top_height(box, p) < PILE):
            p.turn += 1
            p.active = p.active + 1 if p.active + 1 < box.players else 0
            p.phase, p.actions, p.flown, p.due = ACTING, box.actions, 0, 0
        elif now == ACTING or (now < WON and not is_chance(p) and not _has_event(box, p)):
            _move_on(box, p)
        else:
            return


def _has_event(box: Box, p: Position) -> bool:
    found = False
    for event in range(box.cities, box.cards):
        found = found or can_play(box, p, event)
    return found


def _restack(box: Box, p: Position) -> None:
    under = max(PILE - 1, top_height(box, p))
    for at in range(p.owed):
        p.height[p.forecast[at]] = under + p.owed - at
    clear(p.forecast)
    p.task, p.owed = NONE, 0
