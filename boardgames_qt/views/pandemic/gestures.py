"""Which drag or click means which of Pandemic's moves. The moves themselves all come from the rules."""

from collections.abc import Iterator
from itertools import pairwise

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.piles import without
from boardgames_qt.core.steps import Choice, Pause
from boardgames_qt.games.pandemic.actions import Act
from boardgames_qt.games.pandemic.cures import PayForCure
from boardgames_qt.games.pandemic.events import Reorder
from boardgames_qt.games.pandemic.movement import JOURNEYS, fare, movable
from boardgames_qt.games.pandemic.notation import DISCARD, STACK
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.games.pandemic.timing import HandLimit
from boardgames_qt.tabletop.board import ANYWHERE, Gesture, Table
from boardgames_qt.tabletop.layout import seat_key
from boardgames_qt.tabletop.shapes import Point
from boardgames_qt.views.pandemic import keys
from boardgames_qt.views.pandemic.card_pieces import forecast_order
from boardgames_qt.views.pandemic.routes import ANY_CARD, Route, routes
from boardgames_qt.views.pandemic.world import places, road


def gestures(table: Table[Pandemic]) -> Iterator[Gesture]:
    s, step = table.view, table.view.step
    assert isinstance(step, Choice)
    if isinstance(step, Reorder):
        yield from _forecast(table, step)
        return
    if isinstance(step, Act) and table.deciding:
        yield from _journeys(s, step)
    if isinstance(step, PayForCure):
        cards = _least_useful(s, step.colour)[: step.left]
        yield Gesture(_paying(s, cards), msg("Spend {cards}", cards=cards), button=msg("Choose for me"), primary=True)
    for move in s.moves():
        if move.verb == "event":
            yield from _event(s, step, move)
        elif move.verb not in JOURNEYS and not (move == PASS and isinstance(step, Pause)):
            yield from _single(table, step, move)


def _single(table: Table[Pandemic], step: Choice[Pandemic], move: Move) -> Iterator[Gesture]:
    s = table.view
    plain, here = Gesture((move,), step.describe(s, move)), s.pawns[s.active]
    match move.verb:
        case "treat":
            cubes = tuple(keys.cube(here, move.kind, index) for index in range(s.cubes[here, move.kind]))
            yield plain._replace(pieces=cubes, targets=(keys.SUPPLY, ANYWHERE))
        case "build":
            free = s.can(s.active, "build_free")
            pieces = (keys.SPARE_STATION, *(() if free else keys.held(here)))
            yield plain._replace(pieces=pieces, targets=(here,), costly=not free)
        case "share":
            taker = move.other
            tray = (keys.HAND,) if taker == table.focus else ()
            yield plain._replace(pieces=keys.held(move.card), targets=(seat_key(taker), keys.pawn(taker), *tray))
        case "cure":
            yield from _cure(s, plain, move.kind)
        case "store":
            yield plain._replace(pieces=(keys.discarded(move.card),), button=msg("Store {card}", card=move.card))
        case "pass":
            yield plain._replace(button=msg("End turn"), primary=True)
        case "discard" if isinstance(step, HandLimit):
            yield plain._replace(pieces=keys.held(move.card), targets=(keys.DISCARDS,), invites=True)
        case "discard":
            yield plain._replace(pieces=keys.held(move.card))
        case "raze":
            yield plain._replace(pieces=(keys.station(move.place),))
        case "grant":
            yield plain._replace(pieces=(move.place,))
        case "remove":
            yield plain._replace(pieces=(keys.infection(move.card),))
        case "airlift":
            yield plain._replace(pieces=(keys.pawn(move.seat),), targets=(move.place,), invites=True)


def _paying(s: Pandemic, cards: tuple[str, ...]) -> tuple[Move, ...]:
    return tuple(DISCARD[s.active, card] for card in cards)


def _least_useful(s: Pandemic, colour: str) -> tuple[str, ...]:
    """The active player's cards of a colour; last those that fly to trouble or to a crossroads."""
    cards = s.cards_of(s.active, colour)
    return tuple(sorted(cards, key=lambda card: (s.cubes.get((card, colour), 0), len(s.pack.neighbours[card]))))


def _cure(s: Pandemic, cure: Gesture, colour: str) -> Iterator[Gesture]:
    """Dragging a card to the vial pays in full when there is nothing to choose, and otherwise starts with that card."""
    cards = _least_useful(s, colour)
    exact = len(cards) == s.cure_cost(s.active)
    targets = (keys.vial(colour), keys.SUPPLY, keys.station(s.pawns[s.active]))
    for card in cards:
        yield cure._replace(
            moves=cure.moves + _paying(s, cards if exact else (card,)), pieces=keys.held(card), targets=targets
        )
    yield cure._replace(
        moves=cure.moves + _paying(s, cards if exact else ()), button=msg("Cure {colour}", colour=colour)
    )


def _event(s: Pandemic, step: Choice[Pandemic], move: Move) -> Iterator[Gesture]:
    """An event is played by dragging it out. One that acts on a city can be dropped straight there."""
    pieces, label, paused = keys.held(move.card), step.describe(s, move), isinstance(step, Pause)
    button = msg("Play {card}", card=move.card) if paused and step.closes_turn(s) is None else None
    yield Gesture((move,), label, pieces, (keys.DISCARDS, ANYWHERE), button, invites=button is not None)
    if s.pack.event[move.card].effect in ("move_pawn", "build_station"):
        after = s.after(move)
        follow_up = after.step
        assert isinstance(follow_up, Choice)
        for then in after.moves():
            yield Gesture((move, then), follow_up.describe(after, then), pieces, (then.place,))


def _journeys(s: Pandemic, step: Act) -> Iterator[Gesture]:
    at, covered = places(s.pack), set()
    for pawn in movable(s):
        for city, ways in routes(s, pawn).items():
            for route in sorted(ways, key=lambda route: (len(route.fares), len(route.moves))):
                covered.add(route.moves)
                trail = _trail(at, s.pawns[pawn], route)
                yield Gesture(
                    route.moves,
                    _route_label(route),
                    (keys.pawn(pawn),),
                    (city,),
                    costly=bool(route.fares),
                    invites=pawn == s.active,
                    trail=trail,
                )
    for move in s.moves():
        if move.verb in JOURNEYS:
            pawn = s.active if move.verb == "fly" else move.seat
            card, trail = fare(move, s.pawns[pawn]), ((at[s.pawns[pawn]], at[move.place]),)
            single = Gesture((move,), step.describe(s, move), (keys.pawn(pawn),), (move.place,), trail=trail)
            single = single._replace(costly=bool(card) or move.verb == "fly")
            if single.moves not in covered:
                yield single._replace(spare=True)
            if card:
                yield single._replace(pieces=keys.held(card))


def _trail(at: dict[str, Point], start: str, route: Route) -> tuple[tuple[Point, ...], ...]:
    stops = [at[start], *(at[move.place] for move in route.moves)]
    legs = (
        road(*leg) if move.verb == "drive" else (leg,) for move, leg in zip(route.moves, pairwise(stops), strict=True)
    )
    return tuple(line for leg in legs for line in leg)


def _route_label(route: Route) -> Message:
    n, via = len(route.moves), tuple(move.place for move in route.moves[:-1])
    cards = tuple(msg("any city card") if card == ANY_CARD else card for card in route.fares)
    if cards and via:
        return msg("Fly via {via} · %n action(s) · spends {cards}", via=via, n=n, cards=cards)
    if cards:
        return msg("Fly · %n action(s) · spends {cards}", n=n, cards=cards)
    if all(move.verb == "drive" for move in route.moves):
        return msg("Drive via {via} · %n action(s)", via=via, n=n) if via else msg("Drive · %n action(s)", n=n)
    if via:
        return msg("Travel via {via} · %n action(s)", via=via, n=n)
    return (
        msg("Shuttle · %n action(s)", n=n)
        if route.moves[0].verb == "shuttle"
        else msg("Join a team-mate · %n action(s)", n=n)
    )


def _forecast(table: Table[Pandemic], step: Reorder) -> Iterator[Gesture]:
    order = forecast_order(table, step)
    label = msg("Put them back in this order")
    yield Gesture(tuple(STACK.each(order)), label, button=msg("Done"), primary=True)
    for card in order:
        rest = without(order, card)
        for place, other in enumerate(order):
            if other != card:
                label = msg("Make {city} card {number} from the top", city=card, number=step.placed + place + 1)
                draft = (*rest[:place], card, *rest[place:])
                yield Gesture((), label, (keys.infection(card),), (keys.infection(other),), invites=True, draft=draft)
