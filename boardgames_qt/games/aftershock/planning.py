"""Playing the cards, and planning in secret where their pieces go."""

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.steps import Automatic, SeatChoice
from boardgames_qt.games.aftershock.notation import BRIDGE, MEEPLE, PLAN, TREMORS
from boardgames_qt.games.aftershock.state import AfterShock

PIECES = (BRIDGE, MEEPLE, *TREMORS)
"""In the order in which they are planned."""


def piece_name(piece: str) -> Message:
    if piece in TREMORS:
        return msg("Aftershock +{bonus}", bonus=TREMORS.index(piece))
    return msg("Bridge") if piece == BRIDGE else msg("Meeple")


def planned(piece: str, area: str) -> Message:
    return msg("{piece} in {area}", piece=piece_name(piece), area=area)


class Populate(Automatic[AfterShock], frozen=True):
    def run(self, s: AfterShock) -> None:
        s.begin("populate", msg("Populating"))
        for seat in s.order:
            hand, pieces = s.hand(seat), list(s.unplanned[seat])
            cards = [s.pack.card[card] for card in hand]
            for card in cards:
                if card.kind == "area":
                    s.add_meeples(card.area, seat, card.meeples)
                elif card.kind == "bridge":
                    pieces += (BRIDGE, MEEPLE)
                elif card.kind == "aftershock":
                    pieces.append(TREMORS[card.bonus])
                else:
                    s.influence[seat] += 1
            s.unplanned[seat] = tuple(sorted(pieces, key=PIECES.index))
            s.hands[seat], s.shown[seat], s.paid[seat] = (), (), 0
            s.discards += hand
            areas, labels = tuple(card.area for card in cards if card.area), s.labels(hand) or msg("no cards")
            s.tell(
                "{seat} played {cards}", "users", Kind.PLAY, at=areas, beat=True, reveals=True, seat=seat, cards=labels
            )


class Planning(Automatic[AfterShock], frozen=True):
    def run(self, s: AfterShock) -> None:
        if any(s.unplanned):
            s.begin("plan", msg("Planning"))
            s.push(*map(Plan, s.order))


class Plan(SeatChoice[AfterShock], frozen=True):
    """One piece at a time, in a fixed order, since the order changes nothing."""

    topic = "planning"
    secret = together = True

    def waits(self, s: AfterShock) -> bool:
        return bool(s.unplanned[self.seat])

    def moves(self, s: AfterShock) -> list[Move]:
        piece = s.unplanned[self.seat][0]
        return [PLAN[piece, area] for area in s.bay.areas]

    def play(self, s: AfterShock, move: Move) -> None:
        seat = self.seat
        s.unplanned[seat] = s.unplanned[seat][1:]
        s.plans[seat] += ((move.piece, move.place),)
        if s.unplanned[seat]:
            s.push(self)
            return
        public, plan = msg("{seat} has made a plan", seat=seat), tuple(planned(*each) for each in s.plans[seat])
        s.tell("{seat} planned: {plan}", "eye-off", Kind.NOTE, only=(seat,), public=public, seat=seat, plan=plan)

    def prompt(self, s: AfterShock) -> Message:
        return msg("Choose an area for every piece.")

    def describe(self, s: AfterShock, move: Move) -> Message:
        return planned(move.piece, move.place)
