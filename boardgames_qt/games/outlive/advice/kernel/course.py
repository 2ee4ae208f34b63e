"""Making a move and running the agenda on, and how the game ends."""

from boardgames_qt.contest.kernel.terms import CHANCE, OVER, UNVEILING, Moves
from boardgames_qt.games.outlive.advice.kernel.dawn import (
    dawn,
    draw,
    follow_leader,
    keep,
    may_draw,
    muster,
    pile_size,
    reveal,
    strike,
    suffer,
)
from boardgames_qt.games.outlive.advice.kernel.day import (
    aim,
    arrive,
    defend,
    embark,
    find,
    hand_over,
    may_aim,
    owed,
    peek,
    press,
    see,
    visit,
    walk,
)
from boardgames_qt.games.outlive.advice.kernel.home import (
    add_crew,
    bill,
    has_vacancy,
    held,
    irradiate,
    might,
    open_rooms,
    owned,
    score,
    spend,
    survivors,
)
from boardgames_qt.games.outlive.advice.kernel.night import (
    clean_up,
    draw_with,
    drawing_rooms,
    feed,
    has_work,
    idle_workshops,
    list_repairs,
    may_solve,
    nightfall,
    repair,
    run_rooms,
    solve,
    work,
)
from boardgames_qt.games.outlive.advice.kernel.position import (
    AIM,
    AMMO,
    ARRIVE,
    AT_RADIATION,
    AT_RECRUITING,
    AT_REPAIRS,
    BUILD,
    BUILDING,
    CLEAN_UP,
    CONVOY,
    DAWN,
    DEFENDING,
    DEPLOYING,
    DISPLAYING,
    DRAWING,
    ENLISTING,
    FEED,
    FINDING,
    HERDING,
    HOUSE,
    IRRADIATE,
    KEEP,
    KINDS,
    LEAD,
    LOOKING,
    LOSE,
    LOSING,
    MATERIALS,
    MUSTER,
    NEXT_PREY,
    NIGHTFALL,
    OPEN_WORKSHOP,
    PAY,
    PAYING,
    PEEK,
    PLACE,
    RECRUIT,
    RECRUITS,
    REPAIR,
    REPAIRING,
    REVEALING,
    RUN_ROOMS,
    SEEING,
    SEIZE,
    SEIZING,
    SETTLING,
    SLOT,
    SOLVE,
    SOLVING,
    STAY,
    STRIKE,
    SUFFER,
    SUPPLIES,
    THREATENING,
    TURN,
    VENTILATION,
    VISITING,
    WALKING,
    WELCOMING,
    Box,
    Home,
    Position,
    Step,
    ones,
    pop,
    push,
    word,
)
from boardgames_qt.native.primitives import clone, copy, new

A_MARGIN = 5.0


def play(box: Box, p: Position, move: int) -> None:
    step = clone(p.agenda[p.depth - 1])
    pop(p)
    if step.kind == LOOKING:
        p.sites[step.what].seen_by |= 1 << step.seat
    elif step.kind >= HERDING:
        _turn_up(box, p, step, word(move, 0))
    elif step.kind <= DEPLOYING:
        _set_up(box, p, step, move & 31, word(move, 0))
    elif step.kind <= WELCOMING:
        _by_day(box, p, step, move)
    else:
        _at_home(box, p, step, move)
    while not _waits(box, p, p.agenda[p.depth - 1]):
        copy(step, p.agenda[p.depth - 1])
        pop(p)
        _run(box, p, step)
    top = p.agenda[p.depth - 1]
    if top.kind >= LOOKING:
        p.actor = OVER if top.kind == CONVOY else UNVEILING
    else:
        p.actor = CHANCE if top.kind >= HERDING else 1 * top.seat


def _turn_up(box: Box, p: Position, step: Step, card: int) -> None:
    if step.kind == HERDING:
        p.prey_deck[card] -= 1
        p.sites[box.wilds[-step.times % box.wild_count]].pool[card] += 1
    elif step.kind == NEXT_PREY:
        p.sites[step.what].pool[card] -= 1
        p.sites[step.what].quarry = card
    elif step.kind == FINDING:
        find(box, p, step.seat, step.what, card)
    elif step.kind == SEEING:
        see(p, step.seat, step.what, card)
    elif step.kind == REVEALING:
        reveal(p, card)
    else:
        draw(p, step, card)


def _set_up(box: Box, p: Position, step: Step, verb: int, what: int) -> None:
    home = p.homes[step.seat]
    if verb == KEEP:
        keep(box, home, what)
    elif verb == BUILD:
        add_crew(box, home, what, 1)
    elif verb == HOUSE:
        home.airlock -= 1
        add_crew(box, home, what, 1)
        push(p, SETTLING, step.seat, 0, 0)
    elif verb == LEAD:
        follow_leader(box, p, home, what)
    elif verb == PLACE:
        home.heroes[step.what] = what


def _by_day(box: Box, p: Position, step: Step, move: int) -> None:
    seat, verb, what = step.seat, move & 31, word(move, 0)
    if step.kind == VISITING:
        visit(box, p, step, move)
    elif step.kind == DEFENDING:
        defend(box, p, step, verb, what)
    elif verb == PEEK:
        push(p, WALKING, seat, 0, 0)
        peek(box, p, seat, what)
    elif step.kind == WALKING:
        walk(box, p, seat, what, what if verb == STAY else word(move, 1))
    elif verb == AIM:
        aim(box, p, p.homes[seat], what, word(move, 1))
        push(p, THREATENING, seat, step.what, 0)
    elif verb == SEIZE:
        hand_over(p, step.what, what)
        push(p, SEIZING, seat, step.what, step.count - 1)
    elif verb == SLOT:
        embark(box, p, seat, what)
    elif verb == HOUSE:
        add_crew(box, p.homes[seat], what, 1)
    else:
        _run(box, p, step)


def _at_home(box: Box, p: Position, step: Step, move: int) -> None:
    seat, home, verb, what = step.seat, p.homes[step.seat], move & 31, word(move, 0)
    if step.kind == BUILDING:
        work(box, p, seat, verb, what)
    elif verb == PAY:
        spend(home, what, 1)
        p.offered[what] -= 1
        bill(p, seat, step.count - 1, step.what)
    elif verb == LOSE:
        add_crew(box, home, what, -1)
        push(p, LOSING, seat, 0, step.count - 1)
    elif verb == SOLVE:
        solve(box, p, seat, what, word(move, 1))
    elif verb == RECRUIT:
        spend(home, what, 1)
        home.airlock += 1
        push(p, ENLISTING, seat, 0, 0)
    elif verb == REPAIR:
        repair(box, p, seat, move)
    else:
        _run(box, p, step)


def _on_offer(p: Position, kinds: int) -> int:
    total = 0
    for kind in range(KINDS):
        total += p.offered[kind] * (kinds >> kind & 1)
    return total


def _waits(box: Box, p: Position, step: Step) -> bool:
    kind, home = step.kind, p.homes[step.seat]
    if kind > LOOKING:
        return kind == CONVOY
    if kind >= HERDING:
        return _has_cards(p, step)
    if kind == VISITING:
        return p.actions > 0
    if kind == PAYING:
        return 0 < step.count < _on_offer(p, step.what) and ones(step.what) > 1
    if kind == THREATENING:
        return may_aim(box, p, home)
    if kind in (DEFENDING, SEIZING):
        return owed(p.homes[step.seat if kind == DEFENDING else step.what], step.count) > 0
    if kind == WELCOMING:
        return has_vacancy(box, home)
    if kind == LOSING:
        return step.count > 0 and survivors(home) > 0
    if kind == SOLVING:
        return may_solve(box, p, home)
    if kind == ENLISTING:
        return home.airlock < box.airlock and held(home, SUPPLIES) > 0
    if kind == BUILDING:
        return has_work(box, home)
    if kind == REPAIRING:
        moves = new(Moves)
        list_repairs(box, home, moves)
        return moves.count > 0
    return kind != SETTLING or (home.airlock > 0 and open_rooms(home) > 0)


def _has_cards(p: Position, step: Step) -> bool:
    if step.kind == FINDING:
        return p.sites[step.what].stock > 0
    if step.kind == SEEING:
        return p.sites[step.what].stock > p.sites[step.what].fixed
    if step.kind in (DISPLAYING, DRAWING):
        return may_draw(p, owned(p.homes[step.seat]) if step.kind == DRAWING else 0)
    return step.kind == LOOKING or pile_size(p, step, False) > 0


def _run(box: Box, p: Position, step: Step) -> None:
    kind, seat, home = step.kind, step.seat, p.homes[step.seat]
    if kind == TURN:
        p.turn += 1
        p.active, p.actions = seat, 0
        push(p, WALKING, seat, 0, 0)
    elif kind == ARRIVE:
        arrive(box, p, seat, step.what)
    elif kind == THREATENING:
        press(p, seat, step.what)
    elif kind == PAYING:
        for each in range(KINDS):
            if step.what >> each & 1:
                spend(home, each, min(step.count, p.offered[each]))
                p.offered[each] = 0
    elif kind == STRIKE:
        strike(box, p, step.what)
    elif kind == SUFFER:
        suffer(box, p, seat, step.what)
    elif kind == MUSTER:
        muster(box, p)
    elif kind == DAWN:
        dawn(box, p)
    else:
        _run_by_night(box, p, step)


def _run_by_night(box: Box, p: Position, step: Step) -> None:
    kind, seat, home = step.kind, step.seat, p.homes[step.seat]
    if kind == NIGHTFALL:
        nightfall(box, p)
    elif kind == SOLVING and p.unsolved and step.count + 1 < p.players:
        push(p, SOLVING, (seat + 1) % p.players, 0, step.count + 1)
    elif kind == FEED:
        feed(box, p, seat)
    elif kind == IRRADIATE:
        p.night = AT_RADIATION
        irradiate(box, p, seat, max(0, box.radiation[p.round - 1] - home.airlock - might(box, home, VENTILATION)))
    elif kind == RECRUITS:
        p.night = AT_RECRUITING
        push(p, ENLISTING, seat, 0, 0)
    elif kind == RUN_ROOMS:
        run_rooms(box, p, seat)
    elif kind == BUILDING and drawing_rooms(box, home):
        push(p, BUILDING, seat, 0, 0)
        draw_with(box, p, seat, drawing_rooms(box, home))
    elif kind == OPEN_WORKSHOP:
        p.night = AT_REPAIRS
        push(p, REPAIRING, seat, 0, 0)
        draw_with(box, p, seat, idle_workshops(box, home))
    elif kind == CLEAN_UP:
        clean_up(box, p, home)


def clock(box: Box, p: Position) -> int:
    return p.turn


def lap(box: Box, p: Position) -> int:
    return 1 if p.night or not p.round else 1 * p.players


def _standing(box: Box, home: Home) -> int:
    """The score, and below it the two tie-breaks."""
    return (score(box, home) << 32) + (held(home, SUPPLIES) << 16) + held(home, MATERIALS | 1 << AMMO)


def share(box: Box, p: Position, seat: int) -> float:
    own, level = _standing(box, p.homes[seat]), 0
    for other in range(p.players):
        if _standing(box, p.homes[other]) > own:
            return 0.0
        level += _standing(box, p.homes[other]) == own
    return 1 / level


def lead(box: Box, p: Position, seat: int) -> float:
    best = -999
    for other in range(p.players):
        if other != seat:
            best = max(best, score(box, p.homes[other]))
    return (score(box, p.homes[seat]) - best) / A_MARGIN
