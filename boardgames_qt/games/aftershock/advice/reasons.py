"""Why a hint is worth following, in a sentence."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.piles import HIDDEN
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.aftershock.aftershocks import Flee, Shake, Shock, shock_size
from boardgames_qt.games.aftershock.building import Build, Erect
from boardgames_qt.games.aftershock.keeping import Keep
from boardgames_qt.games.aftershock.market import Buy, TakeFree
from boardgames_qt.games.aftershock.notation import (
    BUILD,
    DISMANTLE,
    FLEE,
    KEEP,
    MEEPLE,
    MOST_BRIDGES,
    REBUILD,
    SETTLE,
    SHOCK,
    TREMORS,
)
from boardgames_qt.games.aftershock.pack import space_name
from boardgames_qt.games.aftershock.planning import Plan
from boardgames_qt.games.aftershock.routes import route_of
from boardgames_qt.games.aftershock.scoring import Mark, is_scored, payouts, would_pay
from boardgames_qt.games.aftershock.state import AfterShock


def merits(view: AfterShock, seat: int, line: Sequence[Move]) -> list[Merit]:
    return [Merit(tuple(line), 1, reason(view, seat, line))]


def reason(view: AfterShock, seat: int, line: Sequence[Move]) -> Message:
    step = view.step
    if isinstance(step, Keep | Buy | TakeFree):
        return _getting_cards(view, seat, line)
    if isinstance(step, Plan):
        return _planning(view, seat, line)
    if isinstance(step, Build | Erect):
        return _building(view, seat, line)
    if isinstance(step, Shake):
        return _shaking(view, line[0].place, line[0].number)
    if isinstance(step, Shock):
        return _shocking(view, seat, [move.seat for move in line if move.verb == SHOCK.word])
    if isinstance(step, Flee):
        return _fleeing(view, seat, line)
    return _marking(view, seat, line) if isinstance(step, Mark) else _pledging(view, seat, line[0])


def _expected(s: AfterShock, space: str) -> tuple[int, ...]:
    """The standings once the cards and planned meeples that can be seen have arrived."""
    counts = list(s.standings(space))
    for seat in range(s.players):
        held = s.picks[seat] if s.phase == "keep" else s.hand(seat)
        cards = (s.pack.card[card] for card in held if card != HIDDEN)
        counts[seat] += sum(card.meeples for card in cards if card.area == space) + s.plans[seat].count((MEEPLE, space))
    return tuple(counts)


def _adding(s: AfterShock, seat: int, extra: Mapping[str, int]) -> Message:
    """What more meeples or bridge pieces do, on the space where they do most."""

    def change(space: str) -> tuple[int, int, int, str]:
        counts, awards = _expected(s, space), s.pack.awards[space]
        mine, rivals = counts[seat] + extra[space], counts[:seat] + counts[seat + 1 :]
        after = payouts((mine, *rivals), awards)[0]
        return after - payouts(counts, awards)[seat], after, mine - max(rivals), space

    gain, points, lead, space = max(map(change, extra))
    name = space_name(space)
    if gain > 0:
        return msg(
            "For now, that raises your points in {space} from {before} to {points}.",
            space=name,
            points=points,
            before=points - gain,
        )
    if lead > 0:
        return msg("For now, that puts you {lead} ahead in {space}.", space=name, lead=lead)
    if lead == 0:
        return msg("For now, that puts you level with the leader in {space}.", space=name)
    return msg("For now, that leaves you {gap} behind the leader in {space}.", space=name, gap=-lead)


def _getting_cards(s: AfterShock, seat: int, line: Sequence[Move]) -> Message:
    first = line[0]
    if first == PASS:
        if len(s.moves()) == 1:
            return msg("Nobody else is selling a card that you can afford.")
        return msg("Saves your ${money}M for tolls, later cards or final points.", money=s.money[seat])
    if isinstance(s.step, Keep):
        cards = [s.pack.card[move.card] for move in line if move.verb == KEEP.word]
    else:
        cards = [s.pack.card[first.card]]
    if not cards:
        left = s.money[seat] - s.cost(s.picks[seat])
        return msg("Leaves you ${money}M for the market, where tokens cut prices.", money=left)
    if extra := Counter(card.area for card in cards for _ in range(card.meeples)):
        return _adding(s, seat, extra)
    card = cards[0]
    if card.kind == "bridge":
        return msg(
            "Brings a meeple, and competes for {points} points in Most Bridges.", points=s.pack.awards[MOST_BRIDGES][0]
        )
    if card.kind == "aftershock":
        return msg("Can shake up to %n meeple(s) out of a contested area.", n=max(s.pack.supplies.die) + card.bonus)
    return msg("An extra marker helps your best space score without a partner.")


def _planning(s: AfterShock, seat: int, line: Sequence[Move]) -> Message:
    if meeples := Counter(move.place for move in line if move.piece == MEEPLE):
        return _adding(s, seat, meeples)
    piece, area = line[-1].piece, line[-1].place
    if piece not in TREMORS:
        return msg("A bridge counts for Most Bridges, and is a free way out of {area}.", area=area)
    points = would_pay(s, area)
    rival = max((other for other in range(s.players) if other != seat), key=points.__getitem__)
    if points[rival]:
        return msg("Threatens the %n point(s) that {area} would pay {seat}.", n=points[rival], area=area, seat=rival)
    return msg("It must go somewhere, and your own shocked meeples may flee.")


def _building(s: AfterShock, seat: int, line: Sequence[Move]) -> Message:
    step, first = s.step, line[0]
    if first.verb == SETTLE.word:
        return _adding(s, seat, {first.place: 1})
    if first.verb == REBUILD.word or (isinstance(step, Erect) and step.by_choice):
        return msg("Taking a bridge down closes that way to shocked meeples.")
    if first.verb not in (BUILD.word, DISMANTLE.word):
        return msg("Keeps your standing bridges: you are too short of pieces to add one.")
    span = step.span if isinstance(step, Erect) else s.bay.links[first.place][first.to]
    if s.bay.spans[span].sections > s.stock[seat]:
        return msg("Moves pieces from an old bridge to one of %n section(s).", n=s.bay.spans[span].sections)
    lengths = (s.bay.spans[s.bay.links[move.place][move.to]].sections for move in line if move.verb == BUILD.word)
    return _adding(s, seat, {MOST_BRIDGES: max(total for total in accumulate(lengths) if total <= s.stock[seat])})


def _shaking(s: AfterShock, area: str, bonus: int) -> Message:
    most = shock_size(max(s.pack.supplies.die), bonus, sum(s.population[area]))
    if not most:
        return msg("It must be set off, and it can shock nobody in {area}.", area=area)
    return msg("You will choose up to %n meeple(s) to drive out of {area}.", n=most, area=area)


def _shocking(s: AfterShock, seat: int, victims: Sequence[int]) -> Message:
    area = s.epicentre
    left = tuple(count - victims.count(other) for other, count in enumerate(s.population[area]))
    before, after = would_pay(s, area), payouts(left, s.pack.awards[area])
    if after[seat] > before[seat]:
        return msg(
            "For now, that raises your points in {space} from {before} to {points}.",
            space=area,
            points=after[seat],
            before=before[seat],
        )
    rivals = [other for other in victims if other != seat]
    if not rivals:
        return msg("Your own shocked meeples may flee over bridges to other areas.")
    rival = max(rivals, key=lambda other: before[other] - after[other])
    if loss := max(0, before[rival] - after[rival]):
        return msg("Takes %n point(s) off what {area} would pay {seat}.", n=loss, area=area, seat=rival)
    return msg("Leaves {seat} with %n meeple(s) in {area}.", seat=rival, n=left[rival], area=area)


def _fleeing(s: AfterShock, seat: int, line: Sequence[Move]) -> Message:
    flights = (move for move in line[: s.shocked[seat]] if move.verb == FLEE.word)
    if arrivals := Counter(route_of(s, seat, move).refuge for move in flights):
        return _adding(s, seat, arrivals)
    if len(s.moves()) == 1:
        return msg("No bridge that you can afford leads out of {area}.", area=s.epicentre)
    return msg("Pays no toll, and so keeps your ${money}M.", money=s.money[seat])


def _pledging(s: AfterShock, seat: int, move: Move) -> Message:
    if move == PASS:
        return msg("Leaves your other markers free, with no pledge to break.")
    space = move.place
    name, points = space_name(space), would_pay(s, space)[seat]
    backers = tuple(other for other in s.order if space in s.pledges[other])
    if backers:
        return msg("Backs {seats} in {space}, which would pay you {points}.", seats=backers, space=name, points=points)
    return msg("Invites others to mark {space}, which would pay you {points}.", space=name, points=points)


def _marking(s: AfterShock, seat: int, line: Sequence[Move]) -> Message:
    spaces = [move.place for move in line]
    space = max(spaces, key=lambda each: would_pay(s, each)[seat])
    name, points = space_name(space), would_pay(s, space)[seat]
    if not points:
        return msg("Every marker must be placed, even where you would score nothing.")
    if is_scored((*s.marks[seat], *spaces).count(space), s.pack.threshold[space]):
        return msg("Makes sure that {space} scores, which pays you {points}.", space=name, points=points)
    return msg("{space} pays you {points} if others mark it too.", space=name, points=points)
