"""The moves that are worth a thought."""

from boardgames_qt.contest.kernel.terms import Moves, offer
from boardgames_qt.games.aftershock.advice.kernel.position import (
    AREAS,
    BRIDGE,
    BUILD,
    BUILDING,
    BUY,
    BUYING,
    DISMANTLE,
    DONE,
    ERECTING,
    FLEEING,
    FORFEIT,
    INFLUENCE_CARD,
    KEEP,
    KEEPING,
    LEAVE,
    MARK,
    NONE,
    PASS,
    PIECES,
    PLAN,
    PLANNING,
    PLEDGE,
    REBUILD,
    SETTLE,
    SHAKE,
    SHAKING,
    SHOCK,
    SHOCKING,
    SPEAKING,
    TAKE,
    TAKING,
    TREMOR,
    Box,
    Player,
    Position,
    best_token,
    coded,
    place_in_order,
    price,
)
from boardgames_qt.games.aftershock.advice.kernel.routes import offer_routes
from boardgames_qt.games.aftershock.advice.kernel.talk import next_pledge, pledge_to_keep


def list_moves(box: Box, p: Position, moves: Moves) -> None:
    if p.step == KEEPING:
        _keeping(box, p.seats[p.actor], moves)
    elif p.step == BUYING:
        _buying(box, p, moves)
    elif p.step == TAKING:
        _taking(box, p.seats[p.actor], moves)
    elif p.step == PLANNING:
        _planning(box, p.seats[p.actor], moves)
    elif p.step == BUILDING:
        _building(box, p, moves)
    elif p.step == ERECTING:
        _dismantling(box, p, moves)
    elif p.step in (SHAKING, SHOCKING):
        _shaking(box, p, moves)
    elif p.step == FLEEING:
        if not offer_routes(box, p, moves):
            offer(moves, LEAVE)
    elif p.step == SPEAKING:
        space = next_pledge(box, p)
        offer(moves, PASS if space == NONE else coded(PLEDGE, p.actor, space, 0))
    else:
        _marking(box, p, moves)


def _is_new(player: Player, at: int) -> bool:
    return at == 0 or player.cards[at] != player.cards[at - 1]


def _keeping(box: Box, player: Player, moves: Moves) -> None:
    """The last card is never paid for: left on sale, it comes back free or brings money."""
    if player.held > 1:
        for at in range(player.held):
            if _is_new(player, at) and player.paid + box.cost[player.cards[at]] <= player.money:
                offer(moves, coded(KEEP, player.cards[at], 0, 0))
    offer(moves, DONE)


def _buying(box: Box, p: Position, moves: Moves) -> None:
    """With the best token only. Another order of the tokens costs as much in all, or more.

    Nobody passes up meeples or influence that cost nothing.
    """
    buyer, gift = p.seats[p.actor], False
    for seat in range(p.players):
        seller = p.seats[seat]
        for at in range(seller.held if seat != p.actor else 0):
            card = seller.cards[at]
            token = best_token(buyer.tokens, box.cost[card])
            if _is_new(seller, at) and price(box.cost[card], token) <= buyer.money:
                offer(moves, coded(BUY, card, seat, token))
                useful = box.brings[card] < AREAS or box.brings[card] == INFLUENCE_CARD
                gift = gift or (useful and price(box.cost[card], token) == 0)
    if not gift:
        offer(moves, PASS)


def _taking(box: Box, player: Player, moves: Moves) -> None:
    for at in range(player.held):
        card, beaten = player.cards[at], False
        for each in range(player.held):
            other = player.cards[each]
            beaten = beaten or (box.brings[other] == box.brings[card] and box.amount[other] > box.amount[card])
        if _is_new(player, at) and not beaten:
            offer(moves, coded(TAKE, card, 0, 0))


def _planning(box: Box, player: Player, moves: Moves) -> None:
    piece = 0
    while not player.unplanned[piece]:
        piece += 1
    for area in range(box.areas):
        offer(moves, coded(PLAN, piece, area, 0))


def _could_trap(box: Box, p: Position) -> bool:
    """Whether an aftershock that the actor knows of is beside one of its bridges. Only then is one worth moving."""
    for area in range(box.areas):
        shaken = 0
        for seat in range(p.players):
            if place_in_order(p, seat) <= place_in_order(p, p.actor):
                for piece in range(TREMOR, PIECES):
                    shaken += p.seats[seat].plans[piece][area]
        for each in range(box.degree[area] if shaken else 0):
            if p.bridges[box.link[area][box.neighbours[area][each]]] == p.actor:
                return True
    return False


def _building(box: Box, p: Position, moves: Moves) -> None:
    player, may_rebuild = p.seats[p.actor], box.may_rebuild > 0 and _could_trap(box, p)
    for area in range(box.areas):
        if not player.plans[BRIDGE][area]:
            continue
        empty, fitting = 0, 0
        for each in range(box.degree[area]):
            end = box.neighbours[area][each]
            if p.bridges[box.link[area][end]] == NONE:
                empty += 1
                offer(moves, coded(BUILD, area, end, 0))
                if box.sections[box.link[area][end]] <= player.stock:
                    fitting += 1
                    if may_rebuild:
                        offer(moves, coded(REBUILD, area, end, 0))
        if not fitting:
            offer(moves, coded(FORFEIT if empty else SETTLE, area, 0, 0))


def _dismantling(box: Box, p: Position, moves: Moves) -> None:
    for area in range(box.areas):
        for end in range(area + 1, box.areas):
            if box.link[area][end] != NONE and p.bridges[box.link[area][end]] == p.actor:
                offer(moves, coded(DISMANTLE, area, end, 0))


def _shaking(box: Box, p: Position, moves: Moves) -> None:
    if p.step == SHOCKING:
        for seat in range(p.players):
            if p.people[p.epicentre][seat]:
                offer(moves, coded(SHOCK, seat, 0, 0))
        return
    for piece in range(TREMOR, PIECES):
        for area in range(box.areas):
            if p.seats[p.actor].plans[piece][area]:
                offer(moves, coded(SHAKE, area, piece - TREMOR, 0))


def _marking(box: Box, p: Position, moves: Moves) -> None:
    player = p.seats[p.actor]
    influence = player.placed >= box.markers
    owed = NONE if influence else pledge_to_keep(box, p)
    for space in range(box.areas + 1):
        if owed in (NONE, space) and (influence or not player.marks[space]):
            offer(moves, coded(MARK, space, 0, 0))
