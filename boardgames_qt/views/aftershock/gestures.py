"""Which drag, click or button makes which moves."""

from collections.abc import Iterator

from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import DONE, PASS, Move
from boardgames_qt.games.aftershock.aftershocks import Flee, Shake, Shock, can_all_flee
from boardgames_qt.games.aftershock.building import Build, Erect, span_key
from boardgames_qt.games.aftershock.keeping import Keep, can_keep
from boardgames_qt.games.aftershock.market import Buy, TakeFree, price
from boardgames_qt.games.aftershock.notation import BRIDGE, BUILD, FORFEIT, INFLUENCE, KEEP, LEAVE, MARK, PLAN, TREMORS
from boardgames_qt.games.aftershock.planning import Plan
from boardgames_qt.games.aftershock.pledges import OpenFloor, Speak
from boardgames_qt.games.aftershock.routes import route_through
from boardgames_qt.games.aftershock.scoring import Mark, open_spaces
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Gesture, Piece
from boardgames_qt.tabletop.looks import Chip
from boardgames_qt.views.aftershock import stalls
from boardgames_qt.views.aftershock.art import GOLD
from boardgames_qt.views.aftershock.map_pieces import crowd_key, place, plan_keys, shocked_keys
from boardgames_qt.views.aftershock.parts import ALL_SHOCKED, DEALT, KEPT, SUPPLY, Scene, kind_name
from boardgames_qt.views.aftershock.planning_board import Item, items, space_key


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
        return _offered(table, step.seat, move[1])
    if isinstance(step, Erect):
        return (span_key(s.bay.links[move[1]][move[2]]),)
    if isinstance(step, Shake):
        return _planned(table, step.seat, TREMORS[move[2]], move[1])
    return (crowd_key(s.epicentre, move[1]),)


def _offered(table: Scene, seller: int, card: str) -> tuple[str, ...]:
    pairs = zip(stalls.offer_keys(table, seller), table.view.offers[seller], strict=True)
    return tuple(key for key, each in pairs if each == card)


def _planned(table: Scene, seat: int, piece: str, area: str) -> tuple[str, ...]:
    pairs = zip(plan_keys(table.view, seat), table.view.plans[seat], strict=True)
    return tuple(key for key, each in pairs if each == (piece, area))


def _keeping(table: Scene, step: Keep) -> Iterator[Gesture]:
    s, drafted = table.view, table.draft or ()
    cards = tuple(card for _, card in drafted)
    for each in stalls.choosable(table):
        key, card = each
        if each in drafted:
            label, zone = msg("Put {card} up for sale", card=s.pack.card[card].label), DEALT
            draft = tuple(other for other in drafted if other != each)
        elif can_keep(s, step.seat, (*cards, card)):
            label, zone, draft = step.describe(s, KEEP[card]), KEPT, tuple(sorted((*drafted, each)))
        else:
            continue
        yield Gesture((), label, (key,), (zone,), draft=draft)
        yield Gesture((), label, (key,), draft=draft)
    cost = s.cost(s.picks[step.seat] + cards)
    button = msg("Done: pay ${cost}M", cost=cost) if cards or s.picks[step.seat] else msg("Keep nothing")
    yield Gesture((*KEEP.each(cards), DONE), button, button=button, primary=True)


def _buying(table: Scene, step: Buy) -> Iterator[Gesture]:
    s = table.view
    for move in s.moves():
        if move == PASS:
            yield Gesture((move,), step.describe(s, move), button=msg("Pass"), primary=True)
            continue
        _, seller, card, token = move
        due, (x, y) = price(s.pack.cost[card], token), stalls.token_place(table, token)
        tag = Chip(table.words.tr("${price}M", price=due.total), GOLD, theme.INK, points=16)
        yield Gesture(
            (move,),
            step.describe(s, move),
            _offered(table, seller, card),
            (stalls.token_key(token),),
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
                label, targets = step.describe(s, _placing(item.kind, space)), (space_key(space), space)
                yield Gesture(
                    (), label, (item.key, item.on_map), targets, invites=not item.space, draft=draft(item, space)
                )
        if item.space:
            label = msg("Take back: {piece}", piece=kind_name(item.kind))
            yield Gesture((), label, (item.key, item.on_map), (SUPPLY,), draft=draft(item, ""))
    if all(item.space for item in loose):
        moves = tuple(_placing(item.kind, item.space) for item in loose)
        yield Gesture(moves, msg("Done"), button=msg("Done"), primary=True)


def _placing(kind: str, space: str) -> Move:
    if kind == MARK.word:
        return MARK[space]
    return INFLUENCE[space] if kind == INFLUENCE.word else PLAN[kind, space]


def _building(table: Scene, step: Build) -> Iterator[Gesture]:
    s, offered = table.view, False
    for move in s.moves():
        label, pieces = step.describe(s, move), _planned(table, step.seat, BRIDGE, move[1])
        if move.verb == BUILD.word:
            index = s.bay.links[move[1]][move[2]]
            short = s.bay.spans[index].sections > s.stock[step.seat]
            yield Gesture((move,), label, pieces, (span_key(index),), costly=short, invites=True)
        else:
            target = SUPPLY if move.verb == FORFEIT.word else move[1]
            yield Gesture((move,), label, pieces, (target,), invites=True)
            if not offered:
                offered = True
                button = msg("Give up") if move.verb == FORFEIT.word else msg("Take a meeple")
                yield Gesture((move,), label, button=button)


def _fleeing(table: Scene, step: Flee) -> Iterator[Gesture]:
    s, count = table.view, table.view.shocked[step.seat]
    meeples, reached = tuple(shocked_keys(s, step.seat)), set()
    for move in s.moves():
        if move == LEAVE:
            yield Gesture((move,), step.describe(s, move), meeples, (SUPPLY,), invites=True)
            label = msg("Return %n meeple(s) to the supply", n=count)
            yield Gesture((move,) * count, label, button=label)
            if count > 1:
                yield Gesture((move,) * count, label, (ALL_SHOCKED,), (SUPPLY,), invites=True)
            continue
        way, area = route_through(s, step.seat, move[1:]), move[-1]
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
                pieces=(ALL_SHOCKED,),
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
            _, seat, space = move
            label = step.describe(s, move)
            yield Gesture((move,), label, (f"pledges:{seat}",), (space, space_key(space)), invites=True)
        elif isinstance(step, OpenFloor):
            yield Gesture((move,), step.describe(s, move), button=msg("Ready"), primary=True)
