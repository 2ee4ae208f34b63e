"""What a line achieves and what harm it does, in points. Nothing here plays a secret choice out."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import DONE, PASS, Move
from boardgames_qt.core.piles import replaced, without
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.aftershock.advice.bridging import NEIGHBOUR, SECTION
from boardgames_qt.games.aftershock.advice.evaluation import card_worth, foreseen
from boardgames_qt.games.aftershock.advice.markers import marking, pledging
from boardgames_qt.games.aftershock.advice.stakes import SLIGHT, change, expected, spending, tremor
from boardgames_qt.games.aftershock.aftershocks import Flee, Shake, Shock
from boardgames_qt.games.aftershock.building import Build, Erect
from boardgames_qt.games.aftershock.keeping import Keep, unpicked
from boardgames_qt.games.aftershock.market import Buy, TakeFree, price
from boardgames_qt.games.aftershock.notation import (
    BRIDGE,
    BUILD,
    BUY,
    DISMANTLE,
    FLEE,
    KEEP,
    MEEPLE,
    MOST_BRIDGES,
    REBUILD,
    SETTLE,
    SHAKE,
    SHOCK,
    TAKE,
    TAX_TOKEN,
    TREMORS,
)
from boardgames_qt.games.aftershock.planning import Plan
from boardgames_qt.games.aftershock.routes import route_of, routes
from boardgames_qt.games.aftershock.scoring import Mark
from boardgames_qt.games.aftershock.state import NOBODY, AfterShock

UNSOLD = 0.4
"""How far a card left on sale can be counted on."""
A_MEEPLE = 1.0
"""What one is worth that can flee to somewhere."""


def merits(view: AfterShock, seat: int, line: Sequence[Move]) -> list[Merit]:
    step = view.step
    if isinstance(step, Keep | Buy | TakeFree):
        found = _getting_cards(view, seat, line)
    elif isinstance(step, Plan):
        found = _planning(view, seat, line)
    elif isinstance(step, Build | Erect):
        found = _building(view, seat, line)
    elif isinstance(step, Shake | Shock | Flee):
        found = _shaking(view, seat, line)
    else:
        found = marking(view, seat, line) if isinstance(step, Mark) else pledging(view, seat, line)
    topics: dict[Hashable, Merit] = {}
    for merit in found:
        known = topics.get(merit.topic, merit._replace(size=0))
        topics[merit.topic] = max(known, merit, key=lambda each: abs(each.size))._replace(size=known.size + merit.size)
    return list(topics.values())


def _made(line: Sequence[Move], *verbs: str) -> list[Move]:
    return [move for move in line if move.verb in verbs]


def _adding(s: AfterShock, seat: int, extra: Counter[str]) -> Iterator[Merit]:
    for space, more in extra.items():
        before = expected(s, space)
        yield from change(s, seat, space, before, replaced(before, seat, before[seat] + more))


def _getting_cards(s: AfterShock, seat: int, line: Sequence[Move]) -> Iterator[Merit]:
    cards, standings = (
        [s.pack.card[move.card] for move in _made(line, KEEP.word, BUY.word, TAKE.word)],
        foreseen(s, seat),
    )
    yield from _adding(s, seat, Counter(card.area for card in cards for _ in range(card.meeples)))
    for card in cards:
        if card.kind == "aftershock":
            most = max(s.pack.supplies.die) + card.bonus
            says = msg("It brings an aftershock that can shake up to %n meeple(s) out of an area.", n=most)
        elif card.kind == "influence":
            says = msg("It brings an extra marker, to help your best space score without a partner.")
        elif card.kind == "bridge" and s.stock[seat] and NOBODY in s.bridges:
            says = msg("It brings a meeple for any area, and a bridge to count for Most Bridges.")
        elif card.kind == "bridge":
            says = msg("It brings a meeple for any area.")
        else:
            continue
        yield Merit(card.kind, max(SLIGHT, card_worth(s, seat, card.id, standings)), says)
    if isinstance(s.step, Keep):
        yield from _keeping(s, seat, line)
    for move in _made(line, BUY.word):
        yield from _buying(s, seat, move)
    if line[0] == PASS and len(s.moves()) == 1:
        yield Merit("thrift", SLIGHT, msg("Nobody else is selling a card that you can afford."))
    elif line[0] == PASS and s.round < s.bay.rounds:
        yield Merit("thrift", SLIGHT, msg("It saves your ${money}M for tolls and later cards.", money=s.money[seat]))
    elif line[0] == PASS:
        yield Merit("thrift", SLIGHT, msg("It saves your ${money}M for tolls and final points.", money=s.money[seat]))


def _keeping(s: AfterShock, seat: int, line: Sequence[Move]) -> Iterator[Merit]:
    kept, after = tuple(move.card for move in _made(line, KEEP.word)), s.copy()
    after.picks[seat] += kept
    yield from spending(s.cost(kept), tolls=False)
    if DONE not in line:
        return
    left, standings = s.money[seat] - s.cost(after.picks[seat]), foreseen(after, seat)
    if left or not kept:
        says = msg("It leaves you ${money}M for the market, where tokens cut prices.", money=left)
        yield Merit("thrift", SLIGHT + 0.2 * min(left, 10), says)
    if offers := {card: card_worth(after, seat, card, standings) for card in unpicked(after, seat)}:
        best = max(offers, key=offers.__getitem__)
        says = msg(
            "It leaves {card} to take back for free, unless someone pays you for it.", card=s.pack.card[best].label
        )
        yield Merit("free card", UNSOLD * offers[best], says)


def _buying(s: AfterShock, seat: int, move: Move) -> Iterator[Merit]:
    seller, due, standings = move.seat, price(s.pack.cost[move.card], move.kind), foreseen(s, seat)
    yield from spending(due.total, tolls=False)
    if move.kind != TAX_TOKEN:
        yield Merit(("token", move.kind), -0.2, msg("It keeps your {token} token for another card.", token=move.kind))
    if due.seller:
        yield Merit(("seller", seller), -0.1 * due.seller, msg("It pays nothing to {seat}.", seat=seller))
    rest = (card_worth(s, seller, card, standings) for card in without(s.offers[seller], move.card))
    if (loss := card_worth(s, seller, move.card, standings) - max(rest, default=0)) > 0:
        says = msg("It stops {seat} taking {card} back for free.", seat=seller, card=s.pack.card[move.card].label)
        yield Merit(("denial", seller), loss / (s.players - 1), says)


def _way_out(s: AfterShock, seat: int, area: str) -> Iterator[Merit]:
    own = expected(s, area)[seat]
    if own and all(s.bridges[span] != seat for span in s.bay.links[area].values()):
        says = msg("It gives your %n meeple(s) in {area} a way out with no toll.", n=own, area=area)
        yield Merit(("way out", area), NEIGHBOUR * min(3, own), says)


def _planning(s: AfterShock, seat: int, line: Sequence[Move]) -> Iterator[Merit]:
    meeples, stock = Counter(move.place for move in line if move.piece == MEEPLE), s.stock[seat]
    free = {span: s.bay.spans[span].sections for span, owner in enumerate(s.bridges) if owner == NOBODY}
    earlier = [area for piece, area in s.plans[seat] if piece == BRIDGE]
    for number, area in enumerate([*earlier, *(move.place for move in line if move.piece == BRIDGE)]):
        empty, new = [span for span in s.bay.links[area].values() if span in free], number >= len(earlier)
        fitting = [span for span in empty if free[span] <= stock]
        length = free.pop(max(fitting, key=free.__getitem__)) if fitting else 0
        stock -= length
        if new and length:
            says = msg("A bridge from {area} can add %n piece(s) to your count for Most Bridges.", area=area, n=length)
            yield Merit("pieces", SECTION * length, says)
            yield from _way_out(s, seat, area)
        if new and empty:
            yield Merit(("bridge", area), SLIGHT, msg("There is still room for a bridge beside {area}.", area=area))
        elif new:
            meeples[area] += 1
    yield from _adding(s, seat, meeples)
    for move in line:
        if move.piece in TREMORS:
            counts = expected(s, move.place)
            counts = replaced(counts, seat, counts[seat] + meeples[move.place])
            yield from tremor(s, seat, move.place, counts, TREMORS.index(move.piece))
    if all(move.piece in TREMORS for move in line):
        yield Merit(
            "flight", SLIGHT / 2, msg("Any of your meeples that are shocked may flee over bridges to other areas.")
        )


def _building(s: AfterShock, seat: int, line: Sequence[Move]) -> Iterator[Merit]:
    spans, step = s.bay.spans, s.step
    built, razed = (
        [s.bay.links[move.place][move.to] for move in _made(line, *verbs)]
        for verbs in ((BUILD.word, REBUILD.word), (DISMANTLE.word,))
    )
    built += [step.span] if isinstance(step, Erect) else []
    more = sum(spans[span].sections for span in built) - sum(spans[span].sections for span in razed)
    yield from _adding(s, seat, Counter([move.place for move in _made(line, SETTLE.word)]))
    yield from _adding(s, seat, Counter({MOST_BRIDGES: min(more, s.stock[seat])}))
    shaken = {area for piece, area in s.plans[seat] if piece in TREMORS}
    for span in built:
        one, other = spans[span].ends
        yield Merit(
            ("joins", span),
            SLIGHT,
            msg("Rivals who flee between {one} and {other} must pay you a toll.", one=one, other=other),
        )
        for area in (one, other):
            yield from _way_out(s, seat, area)
            if area in shaken and (rivals := sum(s.population[area]) - s.population[area][seat]):
                says = msg("It opens no new way out of {area}, which you are about to shake.", area=area)
                yield Merit(("opens", area), -0.3 * min(3, rivals), says)
    for span in razed:
        one, other = spans[span].ends
        yield Merit(("razes", span), -0.3, msg("It keeps your bridge between {one} and {other}.", one=one, other=other))
        for area in shaken.intersection((one, other)):
            if rivals := sum(s.population[area]) - s.population[area][seat]:
                says = msg("It closes a way out of {area}, which you are about to shake.", area=area)
                yield Merit(("closes", area), 0.6 * min(3, rivals), says)
    if not built and not _made(line, SETTLE.word):
        yield Merit(
            "standing", SLIGHT, msg("It keeps your standing bridges, since you have too few pieces to add one.")
        )


def _shaking(s: AfterShock, seat: int, line: Sequence[Move]) -> Iterator[Merit]:
    """Every plan is in the open by now, so the line can be played out."""
    after, area, tolls = s.copy(), s.epicentre, 0
    for move in line:
        if move.verb == SHAKE.word and move is line[0]:
            yield from tremor(s, seat, move.place, s.population[move.place], move.number)
            yield Merit(
                move, SLIGHT / 2, msg("The aftershock in {area} must be set off, now or later.", area=move.place)
            )
        elif move.verb == FLEE.word:
            way = route_of(after, seat, move)
            tolls += way.price
            for owner in (owner for owner, due in enumerate(way.tolls) if due):
                yield Merit(("toll", owner), -0.1, msg("It pays nothing to {seat}.", seat=owner))
        after.apply(move)
    yield from spending(tolls, tolls=True)
    for each in s.bay.areas:
        yield from change(s, seat, each, s.population[each], after.population[each])
    for victim in dict.fromkeys(move.seat for move in _made(line, SHOCK.word) if area):
        left = after.population[area][victim]
        count = s.population[area][victim] - left
        trapped = all(way.price > s.money[victim] for way in routes(s, victim, area))
        if victim == seat and trapped:
            yield Merit(
                ("victim", seat), SLIGHT, msg("It spares a rival, who may still want {area} to score.", area=area)
            )
        elif victim == seat:
            yield Merit(
                ("victim", seat),
                SLIGHT,
                msg("Any of your meeples that are shocked may flee over bridges to other areas."),
            )
        elif trapped:
            says = msg(
                "{seat} has no affordable way out of {area}, and so loses %n meeple(s).",
                seat=victim,
                area=area,
                n=count,
            )
            yield Merit(("victim", victim), A_MEEPLE * count / (s.players - 1), says)
        else:
            says = msg("It leaves {seat} with %n meeple(s) in {area}.", seat=victim, n=left, area=area)
            cleared = msg("It clears {seat} out of {area}.", seat=victim, area=area)
            yield Merit(("victim", victim), 2 * SLIGHT * count, says if left else cleared)
    if isinstance(s.step, Flee) and not _made(line, FLEE.word):
        stuck = msg("No bridge that you can afford leads out of {area}.", area=area)
        thrifty = msg("It pays no toll, and so keeps your ${money}M.", money=s.money[seat])
        yield Merit("thrift", SLIGHT, stuck if len(s.moves()) == 1 else thrifty)
