"""The set-up, the dawn with its events, and the cards that chance turns up."""

from boardgames_qt.contest.kernel.terms import lot
from boardgames_qt.games.outlive.advice.kernel.home import bill_stores, held, irradiate, owned, ready, slot_of
from boardgames_qt.games.outlive.advice.kernel.position import (
    ANIMALS,
    CARDS,
    CITY,
    CONVOY,
    DAWN,
    DAY,
    DEATH,
    DEPLOYING,
    DISPLAYING,
    DRAWING,
    FINDING,
    FIRST_ITEM,
    FIRST_ROOM,
    HERDING,
    HEROES,
    IMMUNITY,
    KINDS,
    LOSING,
    NEXT_PREY,
    NIGHTFALL,
    NONE,
    PLACES,
    RADIATION,
    REVEALING,
    ROOM_KINDS,
    ROOMS,
    SEEING,
    SHORTAGE,
    STRIKE,
    SUFFER,
    TILES,
    TOLL,
    TURN,
    TURN_UP,
    UNBUILT,
    Box,
    Home,
    Position,
    Step,
    push,
    push_many,
    simple,
)
from boardgames_qt.native.primitives import clear, copy


def keep(box: Box, home: Home, room: int) -> None:
    found = False
    for at in range(ROOMS - 1):
        found = found or home.room_hand[at] == room
        if found:
            home.room_hand[at] = home.room_hand[at + 1]
    home.rooms[home.size] = room if slot_of(home, room) == room else room + ROOM_KINDS
    home.crews[home.size] = UNBUILT
    home.rooms_with[box.cards[room].effect] |= 1 << home.size
    home.size += 1


def follow_leader(box: Box, p: Position, home: Home, card: int) -> None:
    if home.leader_hand[0] == card:
        home.leader_hand[0] = home.leader_hand[1]
    home.leader, home.leader_hand[1] = card, NONE
    for kind in range(KINDS):
        home.goods[kind] += box.leaders[card].gives[kind]
    p.deck[box.leaders[card].item] -= 1
    home.broken |= 1 << box.leaders[card].item


def muster(box: Box, p: Position) -> None:
    p.token = 0
    for seat in range(p.players):
        home = p.homes[seat]
        clear(home.room_hand)
        home.leader_hand[0] = NONE
        if box.leaders[home.leader].age > box.leaders[p.homes[p.token].leader].age:
            p.token = seat
    for back in range(p.players - 1, -1, -1):
        for hero in range(HEROES):
            push(p, DEPLOYING, (p.token + back) % p.players, hero, 0)
    for back in range(p.players - 1, -1, -1):
        seat = (p.token + back) % p.players
        leader = box.leaders[p.homes[seat].leader]
        for at in range(leader.searches - 1, -1, -1):
            push(p, FINDING, seat, leader.cities[at], 0)


def dawn(box: Box, p: Position) -> None:
    p.round += 1
    p.night, p.seaweed, p.active = DAY, 1, p.token
    push(p, DAWN if p.round < box.rounds else CONVOY, 0, 0, 0)
    push(p, NIGHTFALL, 0, 0, 0)
    for back in range(HEROES * p.players - 1, -1, -1):
        push(p, TURN, (p.token + back) % p.players, 0, 0)
    push(p, REVEALING, 0, 0, 0)
    for place in range(PLACES - 1, -1, -1):
        site = p.sites[place]
        if box.places[place].kind != CITY:
            site.stock = max(site.stock, box.places[place].limit)
            continue
        for at in range(3):
            if site.shown[at]:
                p.scrap[site.shown[at]] += 1
        clear(site)
        site.stock, site.quarry = box.search_tiles, NONE
        for tile in range(TILES):
            site.pool[tile] = box.tiles[tile].copies
        push_many(p, DISPLAYING, 0, place, box.display)


def reveal(p: Position, card: int) -> None:
    p.event_deck &= ~(1 << card)
    p.events[p.unsolved] = card
    p.unsolved += 1
    for at in range(p.unsolved - 1, -1, -1):
        push(p, STRIKE, 0, p.events[at], 0)


def strike(box: Box, p: Position, card: int) -> None:
    event = box.events[card]
    if event.harm == SHORTAGE:
        for place in range(PLACES):
            if event.at >> place & 1:
                p.sites[place].stock = max(0, p.sites[place].stock - event.amount)
        return
    for back in range(p.players - 1, -1, -1):
        seat = (p.token + back) % p.players
        if not ready(box, p.homes[seat], IMMUNITY):
            push(p, SUFFER, seat, card, 0)


def suffer(box: Box, p: Position, seat: int, card: int) -> None:
    event = box.events[card]
    if event.harm == TOLL and held(p.homes[seat], event.takes) >= event.amount:
        bill_stores(p, seat, event.amount, event.takes)
    elif event.harm == RADIATION:
        irradiate(box, p, seat, event.amount)
    elif event.harm <= DEATH:
        push(p, LOSING, seat, 0, 1 if event.harm == TOLL else 1 * event.amount)


def may_draw(p: Position, unwanted: int) -> bool:
    item = FIRST_ITEM
    while item < FIRST_ROOM and (unwanted >> item & 1 or not p.deck[item] + p.scrap[item]):
        item += 1
    return item < FIRST_ROOM


def _deck_size(p: Position) -> int:
    size = 0
    for item in range(FIRST_ITEM, FIRST_ROOM):
        size += p.deck[item]
    return size


def draw(p: Position, step: Step, item: int) -> None:
    if not _deck_size(p):
        copy(p.deck, p.scrap)
        clear(p.scrap)
    p.deck[item] -= 1
    if step.kind == DISPLAYING:
        site = p.sites[step.what]
        site.shown[(site.shown[0] > 0) + (site.shown[1] > 0)] = item
    elif owned(p.homes[step.seat]) >> item & 1:
        p.scrap[item] += 1
        push(p, DRAWING, step.seat, 0, 0)
    else:
        p.homes[step.seat].broken |= 1 << item


def _copies(p: Position, step: Step, card: int, reshuffled: bool) -> int:
    if step.kind == REVEALING:
        return p.event_deck >> card & 1
    if step.kind == HERDING:
        return 1 * p.prey_deck[card] if card < ANIMALS else 0
    if step.kind >= DISPLAYING:
        return 0 if card >= FIRST_ROOM else 1 * p.scrap[card] if reshuffled else 1 * p.deck[card]
    return 1 * p.sites[step.what].pool[card] if card < TILES else 0


def pile_size(p: Position, step: Step, reshuffled: bool) -> int:
    size = 0
    for card in range(CARDS if step.kind >= DISPLAYING else TILES):
        size += _copies(p, step, card, reshuffled)
    return size


def turned_up(box: Box, p: Position, world: int) -> int:
    """A look through a pile meets the tiles that searching it would."""
    step = p.agenda[p.depth - 1]
    if step.kind == FINDING and p.sites[step.what].fixed:
        return simple(TURN_UP, p.sites[step.what].order[0])
    reshuffled, stream = not _deck_size(p), 1 * step.kind
    if step.kind in (FINDING, SEEING):
        stream = 100 + PLACES * p.round + step.what
    elif step.kind == NEXT_PREY:
        stream = 200 + step.what
    elif step.kind == DRAWING:
        stream = DISPLAYING
    size, card = pile_size(p, step, reshuffled), -1
    pick = lot(world, stream, size + 256 * p.round * (stream == DISPLAYING)) % size
    while pick >= 0:
        card += 1
        pick -= _copies(p, step, card, reshuffled)
    return simple(TURN_UP, card)
