"""A line's merits as they are gathered, and those that follow from what it does to the stores."""

from collections.abc import Callable, Hashable

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.outlive.advice.worth import PRICES, daily
from boardgames_qt.games.outlive.goods import MATERIALS, NOTHING, RESOURCES, SUPPLIES, Goods, amount
from boardgames_qt.games.outlive.night import needs, spoilage
from boardgames_qt.games.outlive.rooms import build_price
from boardgames_qt.games.outlive.shelter import airlock_space
from boardgames_qt.games.outlive.state import UNBUILT, Night, Outlive

A_DEATH = 1.3
PLAINLY = 0.55
"""How much of their price goods count for in themselves, so that a use for them is named first."""


class Ledger:
    def __init__(self, view: Outlive, seat: int) -> None:
        self.view, self.seat, self.days = view, seat, view.pack.rounds - view.round
        self.merits: dict[Hashable, Merit] = {}
        self.change = self.before_feeding = NOTHING
        """To the stores, by the line's own moves."""

    def note(self, topic: Hashable, size: float, says: Message) -> None:
        if size:
            self.merits[topic] = Merit(topic, size, says)

    def harms(self, topic: Hashable, count: int, each: float, says: Callable[[int], Message]) -> None:
        """A topic for every unit, so that a line which does less of this harm is told by how much."""
        for unit in range(count):
            self.note((topic, unit), -each * (count - unit), says(count - unit))

    def partner(self, s: Outlive, item: str) -> str | None:
        """The repaired item that is waiting for this one's half of a symbol."""
        symbol = s.pack.item[item].symbol
        halves = [other for other in s.shelters[self.seat].repaired if s.pack.item[other].symbol == symbol]
        return halves[-1] if len(halves) % 2 else None

    def item_worth(self, s: Outlive, item: str) -> float:
        return 1 + bool(self.partner(s, item)) + daily(s.pack, s.pack.item[item]) * self.days


def weigh_stores(book: Ledger, end: Outlive) -> None:
    if book.view.round and book.view.night < Night.FEEDING:
        _feeding(book)
    _purchases(book, end)
    for resource in RESOURCES:
        if (count := book.change[resource]) > 0:
            book.note(("gain", resource), PLAINLY * PRICES[resource] * count, _gaining(book, resource, count))
        else:
            _spending(book, resource, -count)


def _feeding(book: Ledger) -> None:
    view, seat, changed = book.view, book.seat, book.view.copy()
    changed.gain(seat, book.before_feeding)
    (deaths, recruits), (now_deaths, now_recruits) = _tonight(view, seat), _tonight(changed, seat)
    if (saved := deaths - now_deaths) > 0:
        book.note("fed", A_DEATH * saved, msg("As things stand, it means %n fewer death(s) tonight.", n=saved))
    book.harms("unfed", -saved, A_DEATH, lambda n: msg("It keeps the supplies to feed %n more tonight.", n=n))
    if (more := now_recruits - recruits) > 0:
        book.note("spare", 0.9 * more, msg("After feeding, it leaves enough to recruit %n more tonight.", n=more))


def _tonight(s: Outlive, seat: int) -> tuple[int, int]:
    """The deaths at feeding, and the recruits that what is left could pay for."""
    meal, home = needs(s, seat).meal, s.shelters[seat]
    spare = home.goods.supplies + s.power(s.ready(seat, "cistern")) - meal.water - meal.supplies
    return min(meal.missing, home.survivors), min(spare, airlock_space(s, seat))


def _lack(cost: Goods, goods: Goods) -> int:
    return cost.total - (cost & goods).total


def _purchases(book: Ledger, end: Outlive) -> None:
    """What the stores can pay for now and could not before, and the reverse."""
    view, seat, home = book.view, book.seat, end.shelters[book.seat]
    before = view.shelters[seat].goods
    after, later = before + book.change, book.days > 0 or not view.night
    for event in (view.pack.event[name] for name in view.events if name in end.events):
        gained = (not _lack(event.cost, after)) - (not _lack(event.cost, before))
        if gained > 0 and not view.night:
            says = msg("You will have enough to solve {event}, for {n} SP.", event=event.id, n=event.points)
            book.note(("afford", event.id), 0.8 * event.points, says)
        elif gained < 0 and (view.night <= Night.EVENTS or (later and not event.cost.supplies)):
            says = msg("It keeps what you need to solve {event}, for {n} SP.", event=event.id, n=event.points)
            book.note(("forgo", event.id), -0.5 * event.points, says)
    for item in home.broken if later or view.night < Night.ROOMS else ():
        cost, worth = view.pack.item[item].cost, book.item_worth(view, item)
        gained = (not _lack(cost, after)) - (not _lack(cost, before))
        if gained > 0:
            book.note(("afford", item), 0.7 * worth, msg("You will have enough to repair the {item}.", item=item))
        elif gained < 0:
            book.note(("forgo", item), -0.4 * worth, msg("It keeps what you need to repair the {item}.", item=item))
    if not view.night and view.round:
        rooms = _rooms_for(view, seat, after) - _rooms_for(view, seat, before)
        book.note("timber", 0.9 * max(0, rooms), msg("You will have the materials for %n more room(s).", n=rooms))
    if later and not end.ready(seat, "free_dam") and any(place.kind == "dam" for place in view.pack.locations.items):
        if before.chip and not after.chip and book.change.water <= 0:
            book.note("no chip", -0.6, msg("It keeps a microchip to start the filter at the Dam."))
        elif after.chip and not before.chip:
            book.note("chip", 0.7, msg("It brings the microchip that you need for water at the Dam."))


def _rooms_for(s: Outlive, seat: int, goods: Goods) -> int:
    cost = s.pack.figures.room_cost
    affordable = (goods.materials + cost - build_price(s, seat)) // max(1, cost)
    return min(affordable, s.shelters[seat].crews.count(UNBUILT))


def _gaining(book: Ledger, resource: str, count: int) -> Message:
    view, goods, home = book.view, amount(resource, count), book.view.shelters[book.seat]
    if resource in SUPPLIES:
        return msg("It brings {goods}, for feeding and recruiting.", goods=goods)
    for item in home.broken:
        if view.pack.item[item].cost[resource] > home.goods[resource]:
            return msg("It brings {goods}, towards repairing the {item}.", goods=goods, item=item)
    for event in view.events:
        if view.pack.event[event].cost[resource] > home.goods[resource] and (book.days or not view.night):
            return msg("It brings {goods}, towards solving {event}.", goods=goods, event=event)
    if resource in MATERIALS:
        return msg("It brings {goods}, for rooms and repairs.", goods=goods)
    return msg("It brings %n ammo, for hunts and against pressure.", n=count)


def _spending(book: Ledger, resource: str, count: int) -> None:
    """What would have spoilt, or been left when the convoy came, is no loss."""

    def saves(units: int) -> Message:
        goods = amount(resource, units)
        if resource == "ammo":
            return msg("It saves {goods}, for hunts and events.", goods=goods)
        if resource in MATERIALS:
            return msg("It saves {goods}, for rooms and repairs.", goods=goods)
        if book.view.night >= Night.FEEDING:
            return msg("It saves {goods} for tomorrow night.", goods=goods)
        return msg("It saves {goods}, for feeding and recruiting.", goods=goods)

    if book.view.night >= Night.FEEDING:
        count = count - spoilage(book.view, book.seat)[resource] if book.days else 0
    book.harms(("spend", resource), count, PLAINLY * PRICES[resource], saves)
