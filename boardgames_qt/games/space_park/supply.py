"""Taking tokens, and what happens when the supply has none."""

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.steps import SeatChoice
from boardgames_qt.games.space_park.notation import CLAIM
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.tokens import NOTHING, Tokens, amount, in_words, less, only, plus


def gain(s: SpacePark, seat: int, wanted: Tokens) -> None:
    short = less(wanted, s.supply)
    taken = less(wanted, short)
    if taken != NOTHING:
        s.supply = less(s.supply, taken)
        s.stock[seat] = plus(s.stock[seat], taken)
        if seat == s.active:
            s.tell("Gained {goods}", "gem", Kind.GAIN, by=seat, goods=in_words(taken))
        else:
            s.tell("{seat} gained {goods}", "gem", Kind.GAIN, seat=seat, goods=in_words(taken))
    if short != NOTHING:
        s.push(*(Shortage(seat, kind) for kind, count in enumerate(short) for _ in range(count)))


class Shortage(SeatChoice[SpacePark], frozen=True):
    """One token that the supply lacks comes from whoever holds most. A sole leader goes without."""

    topic = "supply"
    kind: int

    def waits(self, s: SpacePark) -> bool:
        return len(s.donors(self.seat, self.kind)) > 1

    def run(self, s: SpacePark) -> None:
        if donors := s.donors(self.seat, self.kind):
            self.play(s, CLAIM[donors[0]])
        else:
            seat, goods = self.seat, amount(self.kind, 1)
            s.tell(
                "The supply is empty: {seat} went without {goods}", "triangle-alert", Kind.LOSS, seat=seat, goods=goods
            )

    def moves(self, s: SpacePark) -> list[Move]:
        return CLAIM.each(s.donors(self.seat, self.kind))

    def play(self, s: SpacePark, move: Move) -> None:
        token, donor = only(self.kind), move.seat
        s.stock[donor] = less(s.stock[donor], token)
        s.stock[self.seat] = plus(s.stock[self.seat], token)
        s.tell(
            "The supply is empty: {seat} took {goods} from {seat_from}",
            "triangle-alert",
            Kind.TRADE,
            tone=Tone.ALERT,
            seat=self.seat,
            seat_from=donor,
            goods=amount(self.kind, 1),
        )

    def prompt(self, s: SpacePark) -> Message:
        return msg("The supply is empty. Choose who hands you {goods}.", goods=amount(self.kind, 1))

    def describe(self, s: SpacePark, move: Move) -> Message:
        return msg("Take {goods} from {seat}", goods=amount(self.kind, 1), seat=move.seat)
