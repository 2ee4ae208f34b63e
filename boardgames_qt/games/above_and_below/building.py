"""Building, and the rows of buildings on offer."""

from boardgames_qt.core.log import Kind
from boardgames_qt.core.piles import Pile, replaced
from boardgames_qt.core.steps import Automatic, Draw
from boardgames_qt.games.above_and_below.notation import DEAL
from boardgames_qt.games.above_and_below.pack import HOUSE, OUTPOST, POTION
from boardgames_qt.games.above_and_below.state import Valley

ROW = 4
REFILLED = (HOUSE, OUTPOST)


def on_offer(s: Valley, seat: int) -> list[str]:
    """The buildings that the seat has room for."""
    room = s.empty_caves(seat) > 0
    return [card for kind, row in s.rows.items() if room or kind != OUTPOST for card in row if card]


def erect(s: Valley, seat: int, name: str) -> None:
    """Add a building to a village, with whatever it brings."""
    _set_down(s, seat, name)
    s.change_reputation(seat, s.pack.building[name].reputation)


def _set_down(s: Valley, seat: int, name: str) -> None:
    card = s.pack.building[name]
    s.buildings[seat] += (name,)
    s.amenities[seat] = s.amenities[seat].plus(card, s.pack.kind[name])
    if card.stock:
        s.stock[name] = card.stock
    if card.potions:
        s.gain(seat, *[POTION] * card.potions)


class Raise(Automatic[Valley], frozen=True):
    """The price has been paid in full, so a coin for building comes too late to help with it."""

    builder: str
    card: str

    def run(self, s: Valley) -> None:
        seat, name, kind, card = s.active, self.builder, s.pack.kind[self.card], self.card
        s.rows[kind] = tuple("" if each == card else each for each in s.rows[kind])
        price, refund = s.price(name, card), s.amenities[seat].powers.count("coin_when_building")
        _set_down(s, seat, card)
        last = kind not in REFILLED or not s.decks[kind].layers  # no deal follows, so the turn is over at once
        s.tell(
            "{name} built {card} for %n coin(s)",
            "hammer",
            Kind.PLACE,
            by=seat,
            at=card,
            beat=last,
            name=name,
            card=card,
            n=price,
        )
        if refund:
            s.coins[seat] += refund
            s.tell("Gained %n coin(s)", "coins", Kind.GAIN, by=seat, n=refund)
        s.change_reputation(seat, s.pack.building[card].reputation)
        if kind in REFILLED:
            s.push(Refill(kind, closing=True))


class Refill(Draw[Valley], frozen=True):
    """Deals until the row is full or the deck is empty."""

    topic = "buildings"
    verb = DEAL
    kind: str
    closing: bool = False

    def waits(self, s: Valley) -> bool:
        return "" in s.rows[self.kind] and bool(s.decks[self.kind].layers)

    def closes_turn(self, s: Valley) -> int | None:
        return s.active if self.closing else None

    def pile(self, s: Valley) -> Pile:
        return s.decks[self.kind]

    def drawn(self, s: Valley, card: str, rest: Pile) -> None:
        row = s.rows[self.kind]
        s.rows[self.kind], s.decks[self.kind] = replaced(row, row.index(""), card), rest
        s.push(self)
