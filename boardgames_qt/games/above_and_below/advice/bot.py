"""The normal bot: it prices each move by rule of thumb and takes the best."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from boardgames_qt.core.moves import DONE, Move
from boardgames_qt.games.above_and_below.actions import SMALLEST_PARTY, Act
from boardgames_qt.games.above_and_below.advancement import LastGoods, best_placings
from boardgames_qt.games.above_and_below.advice import evaluation as worth
from boardgames_qt.games.above_and_below.exploring import Tally, open_page
from boardgames_qt.games.above_and_below.lanterns import Faces, chance, lanterns, threshold_reached
from boardgames_qt.games.above_and_below.notation import ACCEPT, PLACE, REFUSE
from boardgames_qt.games.above_and_below.pack import CIDER, COINS, HAMMER, OUTPOST, POTION, QUILL
from boardgames_qt.games.above_and_below.printed_book import Entering
from boardgames_qt.games.above_and_below.resting import Rest, helpful_drinks
from boardgames_qt.games.above_and_below.state import Valley
from boardgames_qt.games.above_and_below.trading import Haggle

NEVER, AT_ONCE = -100.0, 100.0
TYPICAL_CHOICES = ((3,), (4, 7), (3, 6))
"""Thresholds that stand for a page not yet read."""


def normal(view: Valley, seat: int, moves: Sequence[Move], rng: Random) -> Move:
    step, moves = view.step, decisive(view, moves)
    if isinstance(step, Entering):
        return moves[0]
    if isinstance(step, Haggle):
        return max(moves, key=lambda move: _answer(view, seat, step, move))
    if isinstance(step, LastGoods):
        wanted = PLACE[best_placings(view, seat)[0]]
        return wanted if wanted in moves else moves[0]
    if isinstance(step, Tally):
        return max(moves, key=lambda move: _strain(view, seat, move))
    return max(moves, key=_Judge(view, seat).score)


def decisive(s: Valley, moves: Sequence[Move]) -> Sequence[Move]:
    """The moves of someone who keeps nobody waiting: in a turn, one change at the stall, one new row, and for each
    seller one bid and one better offer. As a buyer it never weighs a price above the item's worth."""
    step = s.step
    if isinstance(step, Entering):
        return [step.unread(moves)]
    if isinstance(step, Haggle) and step.countered:
        return [move for move in moves if _answer(s, s.active, step, move) >= 0] or moves
    if not s.used and not s.offers:
        return moves
    done = {*s.used, *["withdraw"] * ("sell" in s.used)}
    fresh = [move for move in moves if not (s.offers_to(move.seat) if move.verb == "bid" else move.verb in done)]
    return fresh or moves


def gist(move: Move) -> tuple[object, ...]:
    """An action without the villager who does it."""
    if move.verb in ("build", "harvest", "train"):
        return move.verb, move.card
    return (move.verb,) if move.verb in ("explore", "labour") else move


class _Judge:
    """Scores an action by what it gains over the ordinary use of its villagers. Ending the step scores 0."""

    def __init__(self, s: Valley, seat: int) -> None:
        self.s, self.seat = s, seat
        self.coin = worth.coin_worth(s)
        self.opening = isinstance(s.step, Act)
        self.drinks = helpful_drinks(s)[:1] if isinstance(s.step, Rest) else []
        self._deals: dict[str, float] = {}

    def score(self, move: Move) -> float:
        s, seat = self.s, self.seat
        match move.verb:
            case "place":
                return self._placing(move.kind)
            case "build":
                saving = s.pack.building[move.card].cost - s.price(move.piece, move.card)
                gain = self._deal(move.card) + self.coin * saving
                return self._work(move.piece, gain) + 1 if gain > 0.5 else NEVER
            case "train":
                cost = s.training_cost(move.card)
                gain = worth.villager_worth(s, seat, move.card) - cost * self.coin
                return self._work(move.piece, gain) if gain > 0.5 else NEVER
            case "harvest":
                building = s.pack.building[move.card]
                gain = worth.item_worth(s, seat, str(building.good))
                can_wait = not building.renews and worth.rounds_left(s) > 2
                return self._work(move.piece, gain * (0.75 if can_wait else 1))
            case "labour":
                gain = self.coin + s.cider * worth.item_worth(s, seat, CIDER)
                return self._work(move.piece, gain) if self.opening else NEVER
            case "explore":
                return self._exploring(move.piece)
            case "choose":
                page = open_page(s)
                choice = s.pack.encounter[page.encounter].choices[move.number - 1]
                gain = self._outlook(page.party, choice.thresholds, s.bonus(page, choice), page.rerolls)
                return gain - choice.fee * self.coin * 0.5
            case "injure":
                return -worth.usefulness(s, move.piece)
            case "take":
                return worth.item_worth(s, seat, move.kind)
            case "pay":
                return -self.coin if move.kind == COINS else -worth.item_worth(s, seat, move.kind)
            case "sell":
                spare = not s.on_sale[seat] and _asking_price(s, seat, move.kind) <= s.pack.figures.lowest_bid + 1
                return AT_ONCE - 1 if spare and worth.rounds_left(s) else NEVER
            case "bid":
                gain = worth.item_worth(s, seat, s.on_sale[move.seat]) - move.number * worth.COIN
                return AT_ONCE + gain if gain > 0.5 else NEVER
            case "refresh":
                return AT_ONCE - 2 if self._row_is_poor(move.kind) else NEVER
            case "heal" | "wake" | "bed" | "withdraw":
                return AT_ONCE if move in self.drinks else NEVER
        return 0

    def _deal(self, card: str) -> float:
        if card not in self._deals:
            s = self.s
            self._deals[card] = worth.building_worth(s, self.seat, card) - self.coin * s.pack.building[card].cost
        return self._deals[card]

    def _work(self, name: str, gain: float) -> float:
        """Of several who could do it, the one least missed elsewhere. Once begun, only good work goes on."""
        villager = self.s.pack.villager[name]
        missed = (
            0.01 * villager.faces[-1][1] + 0.05 * (villager.tool == HAMMER) + 0.6 * (villager.quirk == "unsettling")
        )
        return max(0.1, gain) - missed / 10 if self.opening else gain - missed - worth.SHIFT

    def _exploring(self, name: str) -> float:
        s = self.s
        strongest = s.pack.villager[name].faces[-1][1] / 100
        if len(s.party) >= SMALLEST_PARTY:
            more = self._prospects((*s.party, name)) - self._prospects(s.party)
            alternative = worth.SHIFT if len(s.ready[self.seat]) > 1 else self.coin
            return more - alternative + strongest
        others = [each for each in s.ready[self.seat] if each != name]
        if s.party:
            return strongest - 0.005 * (s.pack.villager[name].tool in (HAMMER, QUILL))
        partner = max(others, key=lambda each: s.pack.villager[each].faces[-1][1])
        return self._prospects((name, partner)) / SMALLEST_PARTY + strongest

    def _prospects(self, party: tuple[str, ...]) -> float:
        rerolls = self.s.amenities[self.seat].rerolls
        return max(self._outlook(party, thresholds, 0, rerolls) for thresholds in TYPICAL_CHOICES)

    def _outlook(self, party: tuple[str, ...], thresholds: tuple[int, ...], bonus: int, rerolls: int) -> float:
        s, seat = self.s, self.seat
        faces = tuple(sorted(s.pack.villager[name].faces for name in party))
        return _expected(
            faces, thresholds, bonus, min(1, rerolls), worth.cave_worth(s, seat), worth.injury_cost(s, seat)
        )

    def _placing(self, good: str) -> float:
        """The most plentiful new kind may wait for a richer slot. The rest go on before income, scarcest first."""
        s, seat = self.s, self.seat
        slots = dict(s.track[seat])
        if good in slots:
            return AT_ONCE if s.on_sale[seat] != good or s.items[seat].count(good) > 1 else NEVER
        if not isinstance(s.step, Rest):
            return NEVER
        left, tracks = worth.rounds_left(s), s.pack.tracks
        supply = float(s.items[seat].count(good))
        for name in s.buildings[seat]:
            card = s.pack.building[name]
            if card.good == good:
                supply += s.stock[name] + 0.7 * left * card.renews
        later = tracks.slot_points[min(len(slots) + 2, len(tracks.slot_points) - 1)] - tracks.slot_points[len(slots)]
        waiting = sum(kind not in slots for kind in s.goods(seat))
        return AT_ONCE - supply if waiting > 1 or (supply - 1.5) * later < 0.8 * left else NEVER

    def _row_is_poor(self, kind: str) -> bool:
        s, seat = self.s, self.seat
        if s.coins[seat] < 8 or all(s.pack.villager[name].tool != HAMMER for name in s.ready[seat]):
            return False
        room = s.empty_caves(seat) > 0
        cards = [card for row_kind, row in s.rows.items() if room or row_kind != OUTPOST for card in row if card]
        return (kind == OUTPOST) == room and all(self._deal(card) < 1.5 for card in cards)


@lru_cache(maxsize=8192)
def _expected(
    party: tuple[Faces, ...], thresholds: tuple[int, ...], bonus: int, rerolls: int, cave: float, injury: float
) -> float:
    """The worth of a choice to a party that will exert whenever that pays."""
    expected, beyond = 0.0, 0.0
    for total in range(thresholds[-1], -1, -1):
        at_least = float(chance(party, total, bonus=bonus, rerolls=rerolls))
        options = [
            cave + worth.reward_worth(needs) - injury * max(0, needs - total)
            for needs in thresholds
            if needs - total <= len(party)
        ]
        expected += (at_least - beyond) * max([0, *options])
        beyond = at_least
    return expected


def _strain(s: Valley, seat: int, move: Move) -> float:
    """A reroll is free, so the die with most to gain has it. Exertion must pay for its injuries."""
    if move == DONE:
        return 0
    page, faces = open_page(s), s.pack.villager[move.piece].faces
    if move.verb == "reroll":
        return AT_ONCE + faces[-1][1] - lanterns(faces, page.dice[page.party.index(move.piece)])
    total, thresholds = s.total(page), s.approach(page).thresholds
    reached = threshold_reached(thresholds, total)
    now = -worth.cave_worth(s, seat) if reached is None else worth.reward_worth(reached)
    within = [needs for needs in thresholds if 0 < needs - total <= len(page.party) - len(page.exerted)]
    gain = max(worth.reward_worth(needs) - now - (needs - total) * worth.injury_cost(s, seat) for needs in within)
    return gain - 0.1 * (s.pack.villager[move.piece].tool == HAMMER) - 0.01 * faces[-1][1]


def _asking_price(s: Valley, seat: int, item: str) -> float:
    kept = worth.item_worth(s, seat, item)
    return (kept if item in (CIDER, POTION) else kept + 0.5) / worth.coin_worth(s)


def _answer(s: Valley, seat: int, haggle: Haggle, move: Move) -> float:
    """A seller takes a fair price, and otherwise asks for the lowest that is fair.

    A buyer takes a price that pays, and otherwise offers, once, the most that would.
    """
    if move == REFUSE:
        return 0
    item = s.on_sale[haggle.seller]
    price = haggle.price if move == ACCEPT else move.number
    if haggle.countered:
        value, coin = worth.item_worth(s, seat, item), worth.coin_worth(s)
        if move == ACCEPT:
            return value - price * coin
        haggles = price * coin < value <= haggle.price * coin and len(s.offers_to(haggle.seller)) == 1
        return price if haggles else NEVER
    return 1 / price if price >= _asking_price(s, seat, item) else NEVER
