"""What each move does."""

from boardgames_qt.contest.kernel.terms import CHANCE, UNVEILING
from boardgames_qt.games.aftershock.advice.kernel.position import (
    BRIDGE,
    BUILDING,
    BUY,
    BUYING,
    DEAL,
    DISMANTLE,
    ERECTING,
    FLEE,
    FORFEIT,
    KEEP,
    KEEPING,
    LEAVE,
    MARK,
    MARKING,
    NONE,
    PIECES,
    PLAN,
    PLANNING,
    PLEDGE,
    REBUILD,
    ROLL,
    ROLLING,
    SETTLE,
    SHAKE,
    SHOCK,
    SHOCKING,
    SPEAKING,
    TAKE,
    TAKING,
    TAXED,
    TREMOR,
    Box,
    Player,
    Position,
    place_in_order,
    price,
)
from boardgames_qt.games.aftershock.advice.kernel.rounds import (
    ask_everyone,
    build_on,
    deal,
    next_chooser,
    next_taker,
    next_to_flee,
    open_market,
    populate,
    reveal,
    score,
)
from boardgames_qt.games.aftershock.advice.kernel.routes import travel
from boardgames_qt.native.primitives import clear


def play(box: Box, p: Position, move: int) -> None:
    verb, first, second = move & 31, move >> 5 & 127, move >> 12 & 127
    if p.actor == UNVEILING:
        _unveil(box, p)
    elif move >= FLEE or verb == LEAVE:
        if move >= FLEE:
            travel(box, p, move - FLEE)
        p.seats[p.actor].shocked -= 1
        next_to_flee(p)
    elif verb == DEAL:
        deal(box, p, first)
    elif p.step in (KEEPING, PLANNING, MARKING):
        _choose_in_secret(box, p, verb, first, second)
    elif p.step in (BUYING, TAKING):
        _trade(box, p, verb, first, second, move >> 19)
    elif p.step in (BUILDING, ERECTING):
        _build(box, p, verb, first, second)
    elif p.step == SPEAKING:
        _speak(p, verb, first, second)
    else:
        _shake(p, verb, first, second)


def _unveil(box: Box, p: Position) -> None:
    if p.step == KEEPING:
        open_market(box, p)
    elif p.step == TAKING:
        populate(box, p)
    elif p.step == PLANNING:
        p.turn += 1
        reveal(box, p, 0)
    elif p.step == MARKING:
        score(box, p)
    else:
        reveal(box, p, place_in_order(p, p.mover) + 1)


def _remove_card(player: Player, card: int) -> None:
    at = 0
    while player.cards[at] != card:
        at += 1
    player.held -= 1
    for later in range(at, player.held):
        player.cards[later] = player.cards[later + 1]
    player.cards[player.held] = 0


def _choose_in_secret(box: Box, p: Position, verb: int, first: int, second: int) -> None:
    player, left = p.seats[p.actor], 0
    if verb == KEEP:
        _remove_card(player, first)
        player.kept[box.brings[first]] += box.amount[first]
        player.paid += box.cost[first]
        left = 1
    elif verb == PLAN:
        player.unplanned[first] -= 1
        player.planned[first] += 1
        player.plans[first][second] += 1
        for piece in range(PIECES):
            left += player.unplanned[piece]
    elif verb == MARK:
        player.marks[first] += 1
        player.placed += 1
        left = box.markers + player.influence - player.placed
    if not left:
        p.waiting -= 1 << p.actor
        next_chooser(p)


def _trade(box: Box, p: Position, verb: int, card: int, seller: int, token: int) -> None:
    player = p.seats[p.actor]
    if verb in (BUY, TAKE):
        player.shown[box.brings[card]] += box.amount[card]
    if verb == TAKE:
        player.held = 0
        clear(player.cards)
        next_taker(p)
        return
    p.count += 1
    if verb == BUY:
        due, tax = price(box.cost[card], token), int(token == TAXED)
        _remove_card(p.seats[seller], card)
        player.money -= due
        player.tokens &= ~(1 << token)
        p.seats[seller].money += due - tax
        p.bank += tax
        p.count = 0
    p.actor = (p.actor + 1) % p.players
    if p.count == p.players:
        next_taker(p)


def _build(box: Box, p: Position, verb: int, area: int, end: int) -> None:
    player = p.seats[p.actor]
    if verb == DISMANTLE:
        player.stock += box.sections[box.link[area][end]]
        p.bridges[box.link[area][end]], p.by_choice = NONE, 0
    else:
        player.planned[BRIDGE] -= 1
        player.plans[BRIDGE][area] -= 1
        if verb in (SETTLE, FORFEIT):
            p.people[area][p.actor] += verb == SETTLE
            build_on(p)
            return
        p.step, p.count, p.by_choice = ERECTING, box.link[area][end], verb == REBUILD
    if not p.by_choice and box.sections[p.count] <= player.stock:
        player.stock -= box.sections[p.count]
        p.bridges[p.count] = p.actor
        build_on(p)


def _shake(p: Position, verb: int, first: int, second: int) -> None:
    if verb == SHAKE:
        p.seats[p.actor].planned[TREMOR + second] -= 1
        p.seats[p.actor].plans[TREMOR + second][first] -= 1
        p.step, p.actor, p.epicentre, p.bonus = ROLLING, CHANCE, first, second
        return
    if verb == ROLL:
        p.step, p.actor, p.count, p.bonus = SHOCKING, p.mover, first + p.bonus, 0
    elif verb == SHOCK:
        _shock(p, first, 1)
        p.count -= 1
    everyone, most = 0, 0
    for seat in range(p.players):
        everyone += p.people[p.epicentre][seat]
        most = max(most, p.people[p.epicentre][seat])
    if p.count == 0 or p.count >= everyone or most == everyone:
        for seat in range(p.players):
            _shock(p, seat, min(p.count, p.people[p.epicentre][seat]))
        next_to_flee(p)


def _shock(p: Position, seat: int, count: int) -> None:
    p.people[p.epicentre][seat] -= count
    p.seats[seat].shocked += count


def _speak(p: Position, verb: int, seat: int, space: int) -> None:
    if verb == PLEDGE:
        p.seats[seat].pledges |= 1 << space
    elif p.count + 1 < 2 * p.players:
        p.count += 1
        p.actor = (p.actor + 1) % p.players
    else:
        p.turn += 1
        p.count = 0
        ask_everyone(p, MARKING)
