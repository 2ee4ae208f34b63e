"""Which drag or click means which of Space Park's moves. The moves themselves all come from the rules."""

from collections.abc import Iterator

from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.steps import Choice
from boardgames_qt.games.space_park.outpost import Complete
from boardgames_qt.games.space_park.rockets import next_free
from boardgames_qt.games.space_park.scout import Bonus
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.station import Browse
from boardgames_qt.games.space_park.tokens import KINDS, PASSES
from boardgames_qt.tabletop.board import Gesture, Table
from boardgames_qt.tabletop.layout import seat_key
from boardgames_qt.views.space_park import keys
from boardgames_qt.views.space_park.park_pieces import rocket
from boardgames_qt.views.space_park.spotlight import spotlight
from boardgames_qt.views.space_park.world import flight


def shared_screen(table: Table[SpacePark]) -> bool:
    """With onlookers, nothing lights up by itself that would show what a secret hand can pay for."""
    return sum(not player.bot for player in table.players) > 1


def gestures(table: Table[SpacePark]) -> Iterator[Gesture]:
    s, step = table.view, table.view.step
    assert isinstance(step, Choice)
    for move in s.moves():
        plain = Gesture((move,), step.describe(s, move))
        match move.verb:
            case "visit":
                yield from _visit(table, plain, move.place)
            case "drift":
                ship, onward = _rocket_on(s, move.place), next_free(s.ring, s.rockets, move.place)
                yield _flying(s, plain, move.place)._replace(pieces=(ship,), targets=(onward,), invites=True)
            case "travel":
                passes = tuple(keys.token(s.active, PASSES, n) for n in range(s.stock[s.active][PASSES]))
                yield _flying(s, plain, move.place)._replace(
                    pieces=(*passes, f"{seat_key(s.active)}:tally:{PASSES}"),
                    targets=(_rocket_on(s, move.place),),
                    costly=True,
                )
            case "bonus":
                yield plain._replace(button=plain.label)
                yield plain._replace(pieces=(keys.supply(KINDS.index(move.kind)),))
            case "claim":
                yield plain._replace(pieces=(seat_key(move.seat),), button=msg("From {seat}", seat=move.seat))
            case "scout":
                yield plain._replace(pieces=(keys.SCOUT,), targets=(move.place,), invites=True)
                yield plain._replace(pieces=(move.place,))
            case "complete":
                yield _completing(table, plain, move.card)
                if not shared_screen(table):
                    yield plain._replace(pieces=(move.card,))
            case "keep":
                yield plain._replace(button=msg("Keep it"), primary=True)
                yield plain._replace(pieces=(s.drawn,), targets=(keys.HAND, seat_key(s.active)), invites=True)
            case "swap" | "take":
                yield plain._replace(pieces=(move.card,))
                yield plain._replace(pieces=(move.card,), targets=(keys.HAND,))
                if s.drawn:
                    yield plain._replace(pieces=(s.drawn,), targets=(move.card,))
            case "blind":
                yield plain._replace(pieces=(keys.DECK,))
                yield plain._replace(button=plain.label)


def _rocket_on(s: SpacePark, place: str) -> str:
    return keys.rocket(s.rockets.index(place))


def _held(s: SpacePark, badge: str) -> tuple[str, ...]:
    """A badge can be played face down too, since one mouse cannot both hold the peek button and drag."""
    return badge, keys.face_down(s.active, s.hands[s.active].index(badge))


def _flying(s: SpacePark, gesture: Gesture, place: str) -> Gesture:
    """With the route of the rocket on `place`, and its ghost where it will land."""
    landing = next_free(s.ring, s.rockets, place)
    ghost = rocket(s, "rocket:ghost", landing)._replace(opacity=0.35)
    return gesture._replace(trail=(flight(s.ring.index(place), s.ring.index(landing)),), preview=(ghost,))


def _completing(table: Table[SpacePark], gesture: Gesture, badge: str) -> Gesture:
    s = table.view
    return gesture._replace(pieces=_held(s, badge), targets=(s.pack.outpost,), invites=not shared_screen(table))


def _visit(table: Table[SpacePark], plain: Gesture, place: str) -> Iterator[Gesture]:
    s = table.view
    if place == s.scout and s.controller is not None:
        plain = plain._replace(label=msg("{visit} (Scout pays {seat})", visit=plain.label, seat=s.controller))
    visit = _flying(s, plain, place)
    ends = place, next_free(s.ring, s.rockets, place)
    yield visit._replace(pieces=(_rocket_on(s, place),), targets=ends, signs=tuple(spotlight(table, *ends)))
    if place != s.pack.outpost or not shared_screen(table):
        yield visit._replace(pieces=(place,))
    if place == s.pack.outpost:
        yield from _straight_to_the_outpost(table, visit)
    elif place == s.pack.station and isinstance(step := (there := s.after(visit.moves[0])).step, Browse):
        for move in (move for move in there.moves() if move.verb == "take"):
            label = step.describe(there, move)
            yield visit._replace(moves=(*visit.moves, move), label=label, pieces=(move.card,), targets=(keys.HAND,))


def _straight_to_the_outpost(table: Table[SpacePark], visit: Gesture) -> Iterator[Gesture]:
    """Dragging a badge makes the visit, takes the player's own bonus if one is due, and completes that badge."""
    s = table.view
    there = s.after(visit.moves[0])
    ways: list[tuple[tuple[Move, ...], SpacePark]] = [((), there)]
    if isinstance(there.step, Bonus) and there.actor == s.active:
        ways = [((bonus,), there.after(bonus)) for bonus in there.moves()]
    reached = []
    for bonus, arrived in ways:
        for move in arrived.moves() if isinstance(arrived.step, Complete) else ():
            label = Complete().describe(arrived, move)
            if bonus:
                label = msg("{bonus} · {completion}", bonus=Bonus(s.active).describe(there, bonus[0]), completion=label)
            reached.append(move.card)
            yield _completing(table, visit._replace(moves=(*visit.moves, *bonus, move), label=label), move.card)
    # Where another decision comes between, the drag gets as far as the visit.
    for badge in s.payable(s.active, s.with_bonus(s.pack.outpost)):
        if badge not in reached:
            yield _completing(table, visit, badge)
