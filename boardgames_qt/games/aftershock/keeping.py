"""Choosing in secret which cards to keep, then all at once showing them to the left and paying."""

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import DONE, Move
from boardgames_qt.core.piles import without
from boardgames_qt.core.steps import Automatic, SeatChoice
from boardgames_qt.games.aftershock.notation import KEEP
from boardgames_qt.games.aftershock.state import AfterShock


def unpicked(s: AfterShock, seat: int) -> tuple[str, ...]:
    cards = s.hand(seat)
    for card in s.picks[seat]:
        cards = without(cards, card)
    return cards


def can_keep(s: AfterShock, seat: int, cards: tuple[str, ...]) -> bool:
    """Whether the seat could pay for these on top of what it has picked. There is no credit."""
    return s.cost(s.picks[seat] + cards) <= s.money[seat]


class Keeping(Automatic[AfterShock], frozen=True):
    def run(self, s: AfterShock) -> None:
        s.phase = "keep"
        s.tell("Everyone was dealt %n card(s)", "layers", Kind.DRAW, n=s.pack.figures.hand)
        s.push(*map(Keep, s.order), Pay())


class Keep(SeatChoice[AfterShock], frozen=True):
    topic = "keeping"
    secret = together = True

    def moves(self, s: AfterShock) -> list[Move]:
        cards = dict.fromkeys(unpicked(s, self.seat))
        return [*(KEEP[card] for card in cards if can_keep(s, self.seat, (card,))), DONE]

    def play(self, s: AfterShock, move: Move) -> None:
        seat = self.seat
        if move != DONE:
            s.picks[seat] = tuple(sorted((*s.picks[seat], move.card)))
            s.push(self)
            return
        public, cards = msg("{seat} has chosen", seat=seat), s.labels(s.picks[seat]) or msg("no cards")
        s.tell("{seat} chose {cards}", "eye-off", Kind.NOTE, only=(seat,), public=public, seat=seat, cards=cards)

    def prompt(self, s: AfterShock) -> Message:
        return msg("Choose the cards to keep and pay for. The rest go on sale.")

    def describe(self, s: AfterShock, move: Move) -> Message:
        if move == DONE:
            return msg("Keep no more, and sell the rest")
        card = s.pack.card[move.card]
        return msg("Keep {card} for ${cost}M", card=card.label, cost=card.cost)


class Pay(Automatic[AfterShock], frozen=True):
    def run(self, s: AfterShock) -> None:
        s.phase = "market"
        for seat in s.order:
            kept, offered = s.picks[seat], tuple(sorted(unpicked(s, seat)))
            price = s.cost(kept)
            s.money[seat] -= price
            s.bank += price
            s.tell(
                "{seat} paid ${price}M for %n card(s)",
                "coins",
                Kind.PAY,
                reveals=True,
                seat=seat,
                price=price,
                n=len(kept),
            )
            if kept and (witness := s.witness(seat)) is not None:
                cards, both = s.labels(kept), (seat, witness)
                s.tell(
                    "{seat} showed {seat2}: {cards}",
                    "eye",
                    Kind.REVEAL,
                    only=both,
                    seat=seat,
                    seat2=witness,
                    cards=cards,
                )
            # Everyone knows that the first round's bridge card was kept if no such card is for sale.
            s.shown[seat] = tuple(card for card in s.shown[seat] if card not in offered)
            for card in s.shown[seat]:
                kept = without(kept, card)
            s.hands[seat], s.paid[seat], s.picks[seat], s.offers[seat] = kept, s.cost(kept), (), offered
