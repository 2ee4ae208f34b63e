"""Which drag or click means which of Outlive's moves. The moves themselves all come from the rules."""

from collections.abc import Iterator

from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.steps import SeatChoice
from boardgames_qt.games.outlive.day import Visit, dam_toll
from boardgames_qt.games.outlive.events import Solve
from boardgames_qt.games.outlive.goods import MATERIALS, amount, in_words
from boardgames_qt.games.outlive.night import Enlist
from boardgames_qt.games.outlive.notation import AIRLOCK, HOUSE, PAY, SEARCH_UNAIDED
from boardgames_qt.games.outlive.pressure import Defend, Seize, Threaten, threats
from boardgames_qt.games.outlive.rooms import Build
from boardgames_qt.games.outlive.setup import Deploy, Draft
from boardgames_qt.games.outlive.shelter import Pay, Welcome
from boardgames_qt.games.outlive.state import Outlive
from boardgames_qt.tabletop.board import Gesture, Piece, Table, button
from boardgames_qt.tabletop.looks import Chip
from boardgames_qt.views.outlive import defaults, keys
from boardgames_qt.views.outlive.map_pieces import hero_at
from boardgames_qt.views.outlive.wasteland import route, sites


def gestures(table: Table[Outlive]) -> Iterator[Gesture]:
    s, step = table.view, table.view.step
    assert isinstance(step, SeatChoice)
    shortcuts = list(_shortcuts(s, step))
    yield from shortcuts
    for move in s.moves():
        plain = Gesture((move,), step.describe(s, move))
        if move == PASS:
            carries_on = not isinstance(step, Welcome) and not any(each.primary for each in shortcuts)
            yield plain._replace(button=plain.label, primary=carries_on)
        elif move == SEARCH_UNAIDED:
            yield plain._replace(button=plain.label)
        elif move.verb == "recycle":
            # A drag, since one step later a click on the same item repairs it.
            foundries = tuple(keys.owned(step.seat, key) for key in s.ready(step.seat, "recycle"))
            yield plain._replace(pieces=(keys.owned(step.seat, move.card),), targets=foundries, invites=True)
        elif move.verb == "move":
            yield _walk(table, step.seat, plain)
        elif move.verb == "house" and not isinstance(step, Welcome):
            yield from _move_in(s, step.seat, plain)
        elif move.verb == "build" and isinstance(step, Build):
            yield from _build(s, step.seat, plain)
        elif move.verb != "hunt":
            yield plain._replace(pieces=_clicked(s, step, move))
    if isinstance(step, Visit):
        yield from _hunts(table, step)


def _hero(s: Outlive, seat: int, place: str) -> str:
    return keys.hero(seat, s.shelters[seat].heroes.index(place))


def _clicked(s: Outlive, step: SeatChoice[Outlive], move: Move) -> tuple[str, ...]:
    """The pieces that make a move with one click."""
    seat = step.seat
    match move.verb:
        case "keep" | "lead":
            return keys.dealt(move.card), keys.dealt(move.card, 1)
        case "place":
            return (move.place,)
        case "solve":
            return (move.card,)
        case "stay":
            return (_hero(s, seat, move.place),)
        case "peek":
            return (keys.peek(move.place),)
        case "slot":
            return (keys.slot(move.number),)
        case "seaweed":
            return (keys.SEAWEED,)
        case "collect" if isinstance(step, Visit):
            return (keys.stock(step.place, s.stock[step.place] - move.number),)
        case "salvage" if isinstance(step, Visit):
            return keys.shown(step.place, move.card), keys.shown(step.place, move.card, 1)
        case "search" if isinstance(step, Visit):
            return (keys.pile(step.place),)
        case "aim" if isinstance(step, Threaten):
            return (_hero(s, move.seat, step.place),)
        case "seize" if isinstance(step, Seize):
            return keys.tally(step.defender, move.kind), keys.store(step.defender, move.kind)
        case "resist":
            return (keys.store(seat, "ammo"),)
        case "pay" | "give" | "recruit":
            return (keys.store(seat, move.kind),)
        case "house" | "lose":
            return (keys.owned(seat, move.place),)
    return (keys.owned(seat, move.card),)


def _walk(table: Table[Outlive], seat: int, plain: Gesture) -> Gesture:
    s, start, end = table.view, plain.moves[0].place, plain.moves[0].to
    caused, at = threats(s, seat, s.strength(seat, start), end), sites(s.pack)
    label, marks = plain.label, []
    for threat in caused:
        x, y = hero_at(table, threat.defender, end)
        marks.append(Piece("", Chip(str(threat.points), "#b5312a", icon="swords", points=15), x, y - 56))
    if caused:
        victims = tuple(msg("{n} on {seat}", n=threat.points, seat=threat.defender) for threat in caused)
        label = msg("{move} · pressure: {victims}", move=label, victims=victims)
    dry = dam_toll(s, seat, end) > s.shelters[seat].goods.chip
    if dry:
        label = msg("{move} · you have no microchip for the filter", move=label)
    return Gesture(
        plain.moves,
        label,
        (_hero(s, seat, start),),
        (end,),
        costly=dry,
        invites=True,
        trail=(route(at[start], at[end]),),
        preview=tuple(marks),
    )


def _hunts(table: Table[Outlive], step: Visit) -> Iterator[Gesture]:
    """Where any prey may be hunted, a click on the pile first brings the wanted one to the top."""
    s, place = table.view, step.place
    moves = [move for move in s.moves() if move.verb == "hunt"]
    sought = table.draft[1] if table.draft else s.quarry.get(place)
    for move in moves:
        if move.card == sought:
            yield Gesture((move,), step.describe(s, move), (keys.prey(place),), costly=move.number > 0)
    for prey in dict.fromkeys(move.card for move in moves if move.card != sought):
        yield Gesture((), msg("Track the {prey}", prey=prey), (keys.herd(place),), draft=(place, prey))


def _move_in(s: Outlive, seat: int, plain: Gesture) -> Iterator[Gesture]:
    """A drag moves one survivor, and a click on the room moves as many as it takes."""
    home, move = s.shelters[seat], plain.moves[0]
    room = (keys.owned(seat, move.place),)
    waiting = tuple(keys.survivor(seat, AIRLOCK, index) for index in range(home.airlock))
    yield plain._replace(pieces=waiting, targets=room)
    count = min(home.airlock, s.pack.room[move.place].seats - home.crew(move.place))
    yield Gesture((move,) * count, msg("Move %n survivor(s) into the {room}", n=count, room=s.title(move.place)), room)


def _build(s: Outlive, seat: int, plain: Gesture) -> Iterator[Gesture]:
    """A click pays by default. Dragging a material there pays with that one, and asks for the rest."""
    move, after = plain.moves[0], s.after(*plain.moves)
    room, title = (keys.owned(seat, move.card),), s.title(move.card)
    if not (isinstance(after.step, Pay) and after.step.seat == seat):
        yield plain._replace(pieces=room)
        return
    moves, paid = defaults.payment(s, seat, [move])
    yield Gesture(moves, msg("Build the {room} for {goods}", room=title, goods=in_words(paid)), room, costly=True)
    for material in MATERIALS:
        if PAY[material] in after.moves():
            label = msg("Build the {room}, starting with {goods}", room=title, goods=amount(material))
            yield Gesture((move, PAY[material]), label, (keys.store(seat, material),), room, costly=True)


def _shortcuts(s: Outlive, step: SeatChoice[Outlive]) -> Iterator[Gesture]:
    seat = step.seat
    if isinstance(step, Draft | Deploy):
        label = msg("Quick start")
        moves = defaults.run(s, seat, defaults.quick_start)
        yield Gesture(moves, label, button=label, primary=True, resumes=True)
    elif isinstance(step, Pay):
        moves, paid = defaults.payment(s, seat)
        yield button(moves, step.settling(paid), primary=True)
    elif isinstance(step, Enlist) and (moves := defaults.run(s, seat, defaults.spoiling_food)):
        yield button(moves, msg("Recruit {n} with what would spoil", n=len(moves)), primary=True)
    elif isinstance(step, Visit) and (most := [move for move in s.moves() if move.verb == "collect"][-1:]):
        yield Gesture(tuple(most), step.describe(s, most[0]), button=msg("Take all you can"), primary=True)
    elif isinstance(step, Welcome) and (safest := HOUSE[AIRLOCK]) in s.moves():
        yield button((safest,), step.describe(s, safest), primary=True)
    elif isinstance(step, Build):
        for number, move in enumerate(move for move in s.moves() if move.verb == "use"):
            yield button((move,), step.describe(s, move), primary=not number and bool(s.ready(seat, "recycle")))
    elif isinstance(step, Defend):
        for move in s.moves():
            if move.verb in ("resist", "use"):
                yield button((move,), step.describe(s, move))
    if s.night and not isinstance(step, Solve) and PASS in (moves := defaults.run(s, seat, defaults.quiet_night))[1:]:
        doubt = msg("End the night, and skip the steps in which you could still act?")
        yield button(moves, msg("End the night"))._replace(forfeits=doubt)
