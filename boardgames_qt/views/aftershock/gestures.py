"""Which drag, click or button makes which moves."""

from collections.abc import Iterator

from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import DONE, PASS, Move
from boardgames_qt.games.aftershock.aftershocks import Flee, Shake, Shock, can_all_flee
from boardgames_qt.games.aftershock.building import Build, Erect, span_key, standing
from boardgames_qt.games.aftershock.keeping import Keep, can_keep
from boardgames_qt.games.aftershock.market import Buy, TakeFree, price
from boardgames_qt.games.aftershock.notation import (
    BRIDGE,
    BUILD,
    DISMANTLE,
    FORFEIT,
    INFLUENCE,
    KEEP,
    LEAVE,
    MARK,
    PLAN,
    REBUILD,
    TREMORS,
)
from boardgames_qt.games.aftershock.planning import Plan
from boardgames_qt.games.aftershock.pledges import OpenFloor, Speak
from boardgames_qt.games.aftershock.routes import route_of
from boardgames_qt.games.aftershock.scoring import Mark, open_spaces
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Gesture, Piece, button
from boardgames_qt.tabletop.looks import Chip
from boardgames_qt.views.aftershock import keys, stalls
from boardgames_qt.views.aftershock.art import GOLD
from boardgames_qt.views.aftershock.map_pieces import place
from boardgames_qt.views.aftershock.parts import Scene, kind_name
from boardgames_qt.views.aftershock.planning_board import Item, items


def gestures(table: Scene) -> Iterator[Gesture]:
    s, step = table.view, table.view.step
    if isinstance(step, Keep):
        yield from _keeping(table, step)
    elif isinstance(step, Buy):
        yield from _buying(table, step)
    elif isinstance(step, Plan | Mark):
        yield from _arranging(table, step)
    elif isinstance(step, Build):
        yield from _building(table, step)
    elif isinstance(step, Flee):
        yield from _fleeing(table, step)
    elif isinstance(step, Speak):
        yield from _pledging(table, step)
    elif isinstance(step, TakeFree | Erect | Shake | Shock):
        for move in s.moves():
            yield Gesture((move,), step.describe(s, move), _clicked(table, step, move))


def _clicked(table: Scene, step: TakeFree | Erect | Shake | Shock, move: Move) -> tuple[str, ...]:
    s = table.view
    if isinstance(step, TakeFree):
        return _offered(table, step.seat, move.card)
    if isinstance(step, Erect):
        return (span_key(s.bay.links[move.place][move.to]),)
    if isinstance(step, Shake):
        return _planned(table, step.seat, TREMORS[move.number], move.place)
    return (keys.crowd(s.epicentre, move.seat),)


def _offered(table: Scene, seller: int, card: str) -> tuple[str, ...]:
    pairs = zip(keys.offers(table.view, seller), table.view.offers[seller], strict=True)
    return tuple(key for key, each in pairs if each == card)


def _planned(table: Scene, seat: int, piece: str, area: str) -> tuple[str, ...]:
    pairs = zip(keys.plans(table.view, seat), table.view.plans[seat], strict=True)
    return tuple(key for key, each in pairs if each == (piece, area))


def _keeping(table: Scene, step: Keep) -> Iterator[Gesture]:
    s, drafted = table.view, table.draft or ()
    cards = tuple(card for _, card in drafted)
    for each in stalls.choosable(table):
        key, card = each
        if each in drafted:
            label, zone = msg("Put {card} up for sale", card=s.pack.card[card].label), keys.DEALT
            draft = tuple(other for other in drafted if other != each)
        elif can_keep(s, step.seat, (*cards, card)):
            label, zone, draft = step.describe(s, KEEP[card]), keys.KEPT, tuple(sorted((*drafted, each)))
        else:
            continue
        yield Gesture((), label, (key,), (zone,), draft=draft)
        yield Gesture((), label, (key,), draft=draft)
    cost = s.cost(s.picks[step.seat] + cards)
    label = msg("Done: pay ${cost}M", cost=cost) if cards or s.picks[step.seat] else msg("Keep nothing")
    yield button((*KEEP.each(cards), DONE), label, primary=True)


def _buying(table: Scene, step: Buy) -> Iterator[Gesture]:
    s = table.view
    for move in s.moves():
        if move == PASS:
            yield Gesture((move,), step.describe(s, move), button=msg("Pass"), primary=True)
            continue
        seller, card, token = move.seat, move.card, move.kind
        due, (x, y) = price(s.pack.cost[card], token), stalls.token_place(table, token)
        tag = Chip(table.words.tr("${price}M", price=due.total), GOLD, theme.INK, points=16)
        yield Gesture(
            (move,),
            step.describe(s, move),
            _offered(table, seller, card),
            (keys.token(token),),
            costly=due.bank > 0,
            signs=(Piece("price", tag, x, y + 53, fixed=True),),
        )


def _arranging(table: Scene, step: Plan | Mark) -> Iterator[Gesture]:
    s, everything = table.view, items(table)
    loose = [item for item in everything if item.loose]

    def draft(moving: Item, space: str) -> tuple[str, ...]:
        return tuple(space if item == moving else item.space for item in loose)

    for item in sorted(loose, key=lambda item: bool(item.space)):
        if item.kind == MARK.word:
            spaces = open_spaces(s, [each.space for each in everything if each.kind == MARK.word])
        else:
            spaces = list(s.bay.areas if isinstance(step, Plan) else s.bay.spaces)
        for space in spaces:
            if space != item.space:
                label, targets = step.describe(s, _placing(item.kind, space)), (keys.space(space), space)
                yield Gesture(
                    (), label, (item.key, item.on_map), targets, invites=not item.space, draft=draft(item, space)
                )
        if item.space:
            label = msg("Take back: {piece}", piece=kind_name(item.kind))
            yield Gesture((), label, (item.key, item.on_map), (keys.SUPPLY,), draft=draft(item, ""))
    if all(item.space for item in loose):
        moves = tuple(_placing(item.kind, item.space) for item in loose)
        yield button(moves, msg("Done"), primary=True)


def _placing(kind: str, space: str) -> Move:
    if kind == MARK.word:
        return MARK[space]
    return INFLUENCE[space] if kind == INFLUENCE.word else PLAN[kind, space]


def _building(table: Scene, step: Build) -> Iterator[Gesture]:
    s, offered = table.view, False
    for move in s.moves():
        label, pieces = step.describe(s, move), _planned(table, step.seat, BRIDGE, move.place)
        if move.verb == BUILD.word:
            index = s.bay.links[move.place][move.to]
            short = s.bay.spans[index].sections > s.stock[step.seat]
            yield Gesture((move,), label, pieces, (span_key(index),), costly=short, invites=True)
            if short:
                yield from _moving(table, step.seat, move)
        elif move.verb == REBUILD.word:
            yield from _moving(table, step.seat, move)
        else:
            target = keys.SUPPLY if move.verb == FORFEIT.word else move.place
            yield Gesture((move,), label, pieces, (target,), invites=True)
            if not offered:
                offered = True
                short_label = msg("Give up") if move.verb == FORFEIT.word else msg("Take a meeple")
                yield Gesture((move,), label, button=short_label)


def _moving(table: Scene, seat: int, move: Move) -> Iterator[Gesture]:
    """A standing bridge dragged to where the new one goes is dismantled for it."""
    s, area, end = table.view, move.place, move.to
    target = span_key(s.bay.links[area][end])
    for index in standing(s, seat):
        one, other = s.bay.spans[index].ends
        label = msg(
            "Dismantle {one} – {other}, and build from {area} to {end}", one=one, other=other, area=area, end=end
        )
        yield Gesture((move, DISMANTLE[one, other]), label, (span_key(index),), (target,), costly=True)


def _fleeing(table: Scene, step: Flee) -> Iterator[Gesture]:
    s, count = table.view, table.view.shocked[step.seat]
    meeples, reached = tuple(keys.shocked(s, step.seat)), set()
    for move in s.moves():
        if move == LEAVE:
            yield Gesture((move,), step.describe(s, move), meeples, (keys.SUPPLY,), invites=True)
            label = msg("Return %n meeple(s) to the supply", n=count)
            yield button((move,) * count, label)
            if count > 1:
                yield Gesture((move,) * count, label, (keys.ALL_SHOCKED,), (keys.SUPPLY,), invites=True)
            continue
        way = route_of(s, step.seat, move)
        area = way.refuge
        one = Gesture(
            (move,),
            step.describe(s, move),
            meeples,
            (area,),
            costly=way.price > 0,
            spare=area in reached,
            trail=(tuple(place(s, stop) for stop in (s.epicentre, *way.stops)),),
            signs=(_toll_sign(table, area, way.price),),
        )
        reached.add(area)
        yield one
        if count > 1 and can_all_flee(s, step.seat, way):
            yield one._replace(
                moves=(move,) * count,
                label=msg("{count} meeples, each: {move}", count=count, move=one.label),
                pieces=(keys.ALL_SHOCKED,),
                signs=(_toll_sign(table, area, way.price * count),),
            )


def _toll_sign(table: Scene, area: str, toll: int) -> Piece:
    x, y = place(table.view, area)
    words = table.words.tr("Toll ${price}M", price=toll) if toll else table.words.tr("No toll")
    return Piece("toll", Chip(words, GOLD if toll else theme.ACCENT, theme.INK, points=16), x, y - 70)


def _pledging(table: Scene, step: Speak) -> Iterator[Gesture]:
    s = table.view
    for move in s.moves():
        if move != PASS:
            seat, space = move.seat, move.place
            label = step.describe(s, move)
            yield Gesture((move,), label, (f"pledges:{seat}",), (space, keys.space(space)), invites=True)
        elif isinstance(step, OpenFloor):
            yield Gesture((move,), step.describe(s, move), button=msg("Ready"), primary=True)
