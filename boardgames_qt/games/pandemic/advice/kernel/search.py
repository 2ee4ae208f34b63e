"""The search over what is left of a turn's actions: a level for each action, with equal positions dropped.

Every position tries its treats, shares, builds and cures. The best few of a level also try every journey and event, the
next few only walk, and so does any that was reached by walking alone.
"""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.pandemic.advice.kernel.choices import (
    Targets,
    can_cure,
    concerns,
    list_deeds,
    list_flights,
    list_follow_ups,
    list_targets,
    list_walks,
    spare_events,
)
from boardgames_qt.games.pandemic.advice.kernel.judge import CERTAIN, Judge, look_ahead, score, start_afresh
from boardgames_qt.games.pandemic.advice.kernel.model import can_play, discover, play
from boardgames_qt.games.pandemic.advice.kernel.moves import (
    AIRLIFT,
    CHARTER,
    DIRECT,
    DRIVE,
    EVENT,
    FLY,
    GATHER,
    GRANT,
    LONGEST_LINE,
    PASS,
    SHARE,
    SHUTTLE,
    Line,
    Moves,
    extend,
    move,
    seat_of,
    taker_of,
    thing_of,
    verb_of,
)
from boardgames_qt.games.pandemic.advice.kernel.position import (
    ACTING,
    CURING,
    DISPATCHER,
    GIFT,
    LIFT,
    LOST,
    NONE,
    SEATS,
    WON,
    Box,
    Position,
    step,
)
from boardgames_qt.native.layouts import Int, Long, Real, layout
from boardgames_qt.native.primitives import clone, copy, scramble

MOST_NODES, SLOTS, LONGEST_STEP = 24_000, 2**16, 12
THOROUGH = 16
"""From this width on, any city is tried as the end of a flight, and each flight weighs its own fare."""


@layout
class Node(Structure):
    position: Position
    moves: Annotated[list[Int], LONGEST_STEP]
    """From its parent: an action with its payments, or an event with its follow-up."""
    count: Int


@layout
class Mark(Structure):
    """What is known of a node, apart from it so that a level is quick to rank."""

    score: Real
    parent: Int
    rank: Int
    walked: Int
    """1 if only its own pawn has moved, and no card was spent."""
    final: Int
    """1 if the turn could sensibly end here."""


@layout
class Tree(Structure):
    barred: Moves
    spared: Int
    """A bit for each seat whose pawn and cards are not to be used."""
    count: Int
    era: Long
    width: Int
    targets: Targets
    options: Moves
    replies: Moves
    seen: Annotated[list[Long], SLOTS]
    marks: Annotated[list[Mark], MOST_NODES]
    nodes: Annotated[list[Node], MOST_NODES]


def search(judge: Judge, tree: Tree, root: Position, width: int) -> int:
    """Returns the best node."""
    start_afresh(judge)
    look_ahead(judge, root, True)
    tree.era, tree.width, tree.count = tree.era + 1, width, 0
    _keep(judge, tree, _begin(tree, NONE, root), False)
    tree.marks[0].walked = 1
    start = 0
    if step(root) != ACTING:
        start, tree.options.count = 1, 0
        list_targets(judge.box, root, tree.targets, True)
        list_follow_ups(judge.box, root, tree.targets, tree.options)
        spare_events(judge.box, root, tree.options)
        _try_options(judge, tree, 0)
    for _ in range(root.actions):
        _rank(tree, start)
        for at in range(start, tree.count):
            _try_events(judge, tree, at)
        end = tree.count
        for at in range(start, end):
            _try_actions(judge, tree, at)
        start = end
    best = 0
    for at in range(tree.count):
        if tree.marks[at].final and (not tree.marks[best].final or tree.marks[at].score > tree.marks[best].score):
            best = at
    return best


def is_barred(tree: Tree, p: Position, made: int) -> bool:
    found = tree.spared != 0 and tree.spared >> concerns(p, made) & 1 != 0
    for at in range(tree.barred.count):
        found |= tree.barred.items[at] == made
    return found


def _rank(tree: Tree, start: int) -> None:
    """Number the best of the newest level from 0. The rest keep a rank beyond any that is looked at."""
    for rank in range(2 * tree.width):
        best, highest = NONE, -2 * CERTAIN
        for at in range(start, tree.count):
            if tree.marks[at].score > highest and tree.marks[at].rank > rank:
                best, highest = at, tree.marks[at].score
        if best == NONE:
            return
        tree.marks[best].rank = rank


def _try_actions(judge: Judge, tree: Tree, at: int) -> None:
    box, p, mark, options = judge.box, tree.nodes[at].position, tree.marks[at], tree.options
    if step(p) != ACTING:
        return
    options.count = 0
    list_deeds(box, p, options)
    if mark.rank < tree.width or at == 0:
        list_targets(box, p, tree.targets, tree.width >= THOROUGH and mark.rank < tree.width // 4)
        for pawn in range(box.players):
            if pawn == p.active or box.ability[p.active] == DISPATCHER:
                list_walks(box, p, pawn, options)
                list_flights(box, p, pawn, tree.targets, options)
    elif mark.walked or mark.rank < 2 * tree.width:
        list_walks(box, p, p.active, options)
    _try_options(judge, tree, at)


def _try_options(judge: Judge, tree: Tree, at: int) -> None:
    box, p, fare = judge.box, tree.nodes[at].position, NONE
    for option in range(tree.options.count):
        made = tree.options.items[option]
        if _is_idle(box, p, made) or is_barred(tree, p, made) or tree.count == MOST_NODES:
            continue
        if at and _wastes_a_fare(p, tree.nodes[at].moves[0], made):
            continue
        if at and tree.marks[at].rank >= 2 * tree.width and _is_aimless(box, tree.nodes[at], made):
            continue
        node = _begin(tree, at, p)
        _make(box, node, made)
        if verb_of(made) == FLY and fare != NONE and tree.width < THOROUGH:
            _make(box, node, fare)
        _complete(judge, tree, node)
        if verb_of(made) == FLY:
            fare = node.moves[1]
        walked = verb_of(made) in (DRIVE, SHUTTLE, GATHER) and seat_of(made) == p.active
        _keep(judge, tree, node, walked and tree.marks[at].walked != 0)


def _is_idle(box: Box, p: Position, made: int) -> bool:
    """Whether it is a flight where a drive would do, or the hand-over of a card that no cure needs."""
    verb, thing = verb_of(made), thing_of(made)
    if verb in (DIRECT, CHARTER, FLY):
        here = p.pawns[p.active if verb == FLY else seat_of(made)]
        return box.distance[here][thing] == 1 or p.station[here] & p.station[thing] != 0
    return verb == SHARE and p.cured[box.colour[thing]] != 0 and thing != p.pawns[p.active]


def _wastes_a_fare(p: Position, last: int, made: int) -> bool:
    """Whether it is a direct flight straight after another flight of the same pawn."""
    flown = p.active if verb_of(last) == FLY else seat_of(last)
    return verb_of(made) == DIRECT and verb_of(last) in (DIRECT, CHARTER, FLY) and seat_of(made) == flown


def _is_aimless(box: Box, node: Node, made: int) -> bool:
    """Whether a Researcher's gift starts a new set, or turns from the set just added to. There are very many such."""
    p, card, last = node.position, thing_of(made), node.moves[0]
    if verb_of(made) != SHARE or card == p.pawns[p.active]:
        return False
    turning = verb_of(last) == SHARE and box.colour[thing_of(last)] != box.colour[card]
    return turning or p.held[taker_of(made)][box.colour[card]] == 0


def _try_events(judge: Judge, tree: Tree, at: int) -> None:
    """Only where this turn can gain by it: an event that would do as much later is better kept."""
    box, p, mark = judge.box, tree.nodes[at].position, tree.marks[at]
    leading, here = 2 * mark.rank < tree.width or at == 0, p.pawns[p.active]
    for event in range(box.cities, box.cards if step(p) == ACTING else 0):
        if box.effect[event] > GIFT or not can_play(box, p, event) or is_barred(tree, p, move(EVENT, 0, event)):
            continue
        if leading:
            list_targets(box, p, tree.targets, tree.width >= THOROUGH and at == 0)
        for target in range(tree.targets.count if leading else 0):
            city = tree.targets.cities[target]
            if box.distance[here][city] > 1 and box.effect[event] == LIFT:
                _try_event(judge, tree, at, event, move(AIRLIFT, p.active, city))
            elif box.distance[here][city] > 1 and p.station[here] and not p.station[city]:
                _try_event(judge, tree, at, event, move(GRANT, 0, city))
        for pawn in range(box.players):
            if box.effect[event] == LIFT and p.pawns[pawn] != here and (leading or p.place[here] < SEATS):
                _try_event(judge, tree, at, event, move(AIRLIFT, pawn, here))
        if box.effect[event] == GIFT and not p.station[here] and (leading or _holds_a_cure(box, p)):
            _try_event(judge, tree, at, event, move(GRANT, 0, here))
    # The best of what an event has led to competes with the level's leaders.
    best = NONE
    for child in range(tree.count - 1, at, -1):
        if tree.marks[child].parent != at:
            break
        if best == NONE or tree.marks[child].score > tree.marks[best].score:
            best = child
    if best != NONE and leading:
        tree.marks[best].rank = mark.rank % tree.width


def _holds_a_cure(box: Box, p: Position) -> bool:
    found = False
    for colour in range(box.colours):
        found |= can_cure(box, p, colour)
    return found


def _try_event(judge: Judge, tree: Tree, at: int, event: int, follow_up: int) -> None:
    p = tree.nodes[at].position
    if tree.count < MOST_NODES and not is_barred(tree, p, follow_up):
        node = _begin(tree, at, p)
        _make(judge.box, node, move(EVENT, 0, event))
        _make(judge.box, node, follow_up)
        _complete(judge, tree, node)
        if _keep(judge, tree, node, False):
            mark = tree.marks[tree.count - 1]
            mark.final = 0
            if verb_of(follow_up) == GRANT and tree.width > 2:
                mark.rank = tree.width  # A station is of no use until someone travels by it.


def _begin(tree: Tree, parent: int, p: Position) -> Node:
    """There must be room for another node."""
    node = tree.nodes[tree.count]
    copy(node.position, p)
    node.count, tree.marks[tree.count].parent = 0, parent
    return node


def _make(box: Box, node: Node, made: int) -> None:
    play(box, node.position, made)
    node.moves[node.count] = made
    node.count += 1


def _complete(judge: Judge, tree: Tree, node: Node) -> None:
    """Pay for the move, a card at a time, with whatever leaves the best position."""
    box, p, replies = judge.box, node.position, tree.replies
    while step(p) > LOST and node.count < LONGEST_STEP:
        replies.count = 0
        list_follow_ups(box, p, tree.targets, replies)
        spare_events(box, p, replies)
        best, highest = replies.items[0], -2 * CERTAIN
        for at in range(replies.count if replies.count > max(1, p.owed) else 0):
            trial = clone(p)
            play(box, trial, replies.items[at])
            if trial.task == CURING:
                discover(box, trial, trial.subject)
            scored = score(judge, trial)
            if scored > highest:
                best, highest = replies.items[at], scored
        _make(box, node, best)


def _keep(judge: Judge, tree: Tree, node: Node, walked: bool) -> bool:
    """Add the node that was begun, unless its position has been met."""
    p, mark = node.position, tree.marks[tree.count]
    pawns = p.pawns[0] | p.pawns[1] << 7 | p.pawns[2] << 14 | p.pawns[3] << 21
    key = scramble(p.key ^ p.network ^ pawns ^ p.flown << 28)
    # Adding the era saves clearing the table. Two positions that share a slot at worst let one of them in twice.
    if tree.seen[key % SLOTS] == key + tree.era:
        return False
    tree.seen[key % SLOTS] = key + tree.era
    mark.score, mark.rank, mark.walked = score(judge, p), MOST_NODES, walked
    untreated = p.actions > 0 and p.cubes[p.pawns[p.active]] != 0
    mark.final = p.phase == WON or (step(p) <= LOST and not untreated)
    tree.count += 1
    return True


def write_line(tree: Tree, last: int, line: Line) -> None:
    """The moves from the root to this node, and the pass that ends the turn there."""
    at, line.count = last, 0
    while at != NONE:
        line.count += tree.nodes[at].count
        at = tree.marks[at].parent
    at, end = last, line.count
    while at != NONE:
        end -= tree.nodes[at].count
        for made in range(min(tree.nodes[at].count, LONGEST_LINE - end)):
            line.items[end + made] = tree.nodes[at].moves[made]
        at = tree.marks[at].parent
    line.count = min(line.count, LONGEST_LINE)
    if step(tree.nodes[last].position) == ACTING:
        extend(line, PASS)
