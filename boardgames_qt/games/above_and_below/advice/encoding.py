"""From the rules' states and moves to the model's."""

from collections.abc import Iterable
from typing import Any

from boardgames_qt.contest.kernel.terms import CHANCE, OVER
from boardgames_qt.core.moves import Move
from boardgames_qt.core.steps import Step
from boardgames_qt.games.above_and_below.actions import Act, Coax, Gather, Harvesting, Labouring
from boardgames_qt.games.above_and_below.advancement import LastGoods
from boardgames_qt.games.above_and_below.advice.boxing import KINDS, POWERS, Catalogue
from boardgames_qt.games.above_and_below.advice.kernel import position as k
from boardgames_qt.games.above_and_below.advice.kernel.box import NONE, Box
from boardgames_qt.games.above_and_below.building import REFILLED, Raise, Refill
from boardgames_qt.games.above_and_below.exploring import (
    Choose,
    Injury,
    Meet,
    Onward,
    Pick,
    Read,
    Settle,
    Tally,
    Throw,
    open_page,
)
from boardgames_qt.games.above_and_below.pack import COINS, VillagePack
from boardgames_qt.games.above_and_below.paying import Pay
from boardgames_qt.games.above_and_below.resting import Rest
from boardgames_qt.games.above_and_below.rounds import Attend, Morning, Newcomer, Round, Score, Turn
from boardgames_qt.games.above_and_below.state import Valley
from boardgames_qt.games.above_and_below.trading import Haggle, Sale

STEPS: dict[type, int] = {
    Act: k.ACT,
    Gather: k.GATHER,
    Harvesting: k.HARVESTING,
    Labouring: k.LABOURING,
    Pay: k.PAYING,
    Haggle: k.HAGGLE,
    Choose: k.CHOOSING,
    Tally: k.TALLY,
    Injury: k.INJURY,
    Pick: k.PICK,
    Read: k.READ,
    Rest: k.REST,
    LastGoods: k.LAST_GOODS,
    Coax: k.COAX,
    Throw: k.THROW,
    Meet: k.MEET,
    Refill: k.REFILL,
    Newcomer: k.NEWCOMER,
    Settle: k.SETTLE,
    Onward: k.ONWARD,
    Raise: k.RAISE,
    Sale: k.SALE,
    Turn: k.TURN,
    Attend: k.ATTEND,
    Morning: k.MORNING,
    Round: k.ROUND,
    Score: k.SCORE,
}


class ValleyEncoding:
    def __init__(self, pack: VillagePack, players: int) -> None:
        self._catalogue = Catalogue(pack)

    def fits(self) -> bool:
        return self._catalogue.fits()

    def covers(self, s: Valley) -> bool:
        """Only chance moves before the first round, and the model knows nothing of the printed book."""
        return s.round > 0 and (not s.printed_book or all(type(step) in STEPS for step in s.agenda))

    def box(self, s: Valley) -> Box:
        return self._catalogue.box(s)

    def move(self, move: Move) -> int:
        names, fields = self._catalogue, move.fields
        who = names.villagers[move.piece] if "piece" in fields else move.seat if "seat" in fields else 0
        if "card" in fields:
            table = {"train": names.villagers, "arrive": names.villagers, "meet": names.pages}.get(
                move.verb, names.cards
            )
            what = table[move.card]
        elif move.verb == "refresh":
            what = KINDS[move.kind]
        elif "kind" in fields:
            what = k.IN_COINS if move.kind == COINS else names.things[move.kind]
        else:
            what = move.number if "number" in fields else 0
        return k.move_of(k.OPEN if move.verb == "meet" else getattr(k, move.verb.upper()), who, what)

    def position(self, s: Valley) -> k.Position:
        actor, names = s.actor, self._catalogue
        p = k.Position(turn=s.turns, players=s.players, active=s.active, leader=s.leader, round=s.round)
        p.actor = actor if isinstance(actor, int) else OVER if actor is None else CHANCE
        p.caves, p.cider, p.refreshed, p.beds_taken = s.cave_deck, s.cider, "refresh" in s.used, len(s.slept)
        p.newcomers, p.specials, p.slept = map(self._bits, (s.newcomers.unseen(), s.specials, s.slept))
        p.recruits[: len(s.recruits)] = [names.villagers.get(name, NONE) + 1 for name in s.recruits]
        self._gather(p.party, s.party)
        for seat in range(s.players):
            self._put_village(s, seat, p.villages[seat])
        self._put_buildings(s, p)
        self._put_book(s, p)
        for step in s.agenda:
            self._put_step(s, step, p)
        return p

    def _bits(self, names: Iterable[str]) -> int:
        return sum(1 << self._catalogue.villagers[name] for name in set(names))

    def _gather(self, crowd: k.Crowd, names: Iterable[str]) -> None:
        numbers = [self._catalogue.villagers[name] for name in names]
        crowd.count, crowd.names[: len(numbers)] = len(numbers), numbers

    def _put_village(self, s: Valley, seat: int, village: k.Village) -> None:
        things, amenities = self._catalogue.things, s.amenities[seat]
        village.coins, village.reputation, village.passed = s.coins[seat], s.reputation[seat], s.passed[seat]
        village.beds, village.rerolls, village.slots = amenities.beds, amenities.rerolls, len(s.track[seat])
        village.offered, village.on_sale = max(s.offers_to(seat), default=0), things.get(s.on_sale[seat], NONE)
        self._gather(village.ready, sorted(s.ready[seat], key=self._catalogue.villagers.__getitem__))
        self._gather(village.exhausted, s.exhausted[seat])
        self._gather(village.injured, s.injured[seat])
        for thing, number in things.items():
            village.owned[number] = s.count(seat, (thing,))
        for item in s.items[seat]:
            village.hand[things[item]] += 1
        for slot, (good, _) in enumerate(s.track[seat], 1):
            village.slot[things[good]] = slot
        for power in amenities.powers:
            village.powers[POWERS[power]] += 1
        for name in s.buildings[seat]:
            card = s.pack.building[name]
            village.points += card.points
            village.income += card.income
            for thing in card.per:
                village.each[things[thing]] += card.each
            for thing in card.income_per:
                village.income_per[things[thing]] += 1

    def _put_buildings(self, s: Valley, p: k.Position) -> None:
        cards = self._catalogue.cards
        for seat, village in enumerate(s.buildings):
            for name in village[1:]:
                p.where[cards[name]] = seat + 1
        for name, count in s.stock.items():
            p.stock[cards[name]] = count
        for kind, row in s.rows.items():
            p.rows[KINDS[kind]][: len(row)] = [cards.get(name, NONE) + 1 for name in row]
        for kind in REFILLED:
            deck = s.decks[kind]
            p.decks[KINDS[kind]] = deck.size
            for name in deck.pool.cards:
                p.where[cards[name]] = k.POOL
            for depth, name in enumerate((name for layer in deck.layers for name in layer.cards), k.UNDERNEATH):
                p.where[cards[name]] = depth

    def _put_book(self, s: Valley, p: k.Position) -> None:
        pages, unmet = self._catalogue.pages, s.unmet.unseen()
        p.unmet = len(unmet)
        for name in {*s.pack.openings, *s.sequels_met}.difference(unmet):
            p.met[pages[name] // k.WORD] |= 1 << pages[name] % k.WORD
        if not s.reading:
            return
        page, slot = open_page(s), p.page
        slot.rerolls = page.rerolls
        if page.reached is None:
            slot.encounter, slot.choice, slot.bonus = pages[page.encounter], page.choice, page.bonus
            slot.sealed[:], slot.rerolled = self._catalogue.sealed(s, page.encounter), self._bits(page.rerolled)
            slot.dice[: len(page.dice)] = page.dice
            self._gather(slot.exerted, page.exerted)

    def _put_step(self, s: Valley, step: Step[Any], p: k.Position) -> None:
        who, number = 0, 0
        match step:
            case Turn() | Attend():
                who = step.seat
            case Pay():
                who, number = step.in_coins, step.owed
            case Haggle():
                who, number, p.asked = step.seller, step.price, step.asked
            case Sale():
                who, number = step.seller, step.price
            case Coax():
                self._put_step(s, step.asked_at, p)
                number = self.move(step.order)
            case Throw():  # A run of throws is one step, which counts them.
                who, number = step.place, 1
                if k.top(p) == k.THROW:
                    number += p.agenda[p.steps - 1].number
                    k.pop(p)
            case Refill():
                who = KINDS[step.kind]
            case Raise():
                number = self._catalogue.cards[step.card]
            case Settle():
                who = step.has_cave
            case Onward():
                who, number = step.has_cave, self._catalogue.pages.get(step.sequel or "", NONE)
            case Pick() if reward := open_page(s).reward:
                number = self._catalogue.reward(s, reward)
        k.push(p, STEPS[type(step)], who, number)
