"""Scout and the Controller."""

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.steps import Choice, SeatChoice
from boardgames_qt.games.space_park.notation import BONUS, SCOUT
from boardgames_qt.games.space_park.rockets import flown
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.supply import gain
from boardgames_qt.games.space_park.tokens import KINDS, Tokens, amount, covers, only


def can_pay(s: SpacePark, place: str, held: Tokens) -> bool:
    """Whether these tokens pay for the active seat's action at a destination."""
    destination = s.pack.destination[place]
    if destination.action == "complete":
        return bool(s.payable(s.active, held))
    return covers(held, destination.cost.tokens)


def stops_away(s: SpacePark, place: str) -> int:
    """How far the nearest rocket will be from a place, once the one that sends Scout there has flown on."""
    rockets = flown(s.ring, s.rockets, s.pack.arcade)
    return min((s.ring.index(place) - s.ring.index(rocket)) % len(s.ring) for rocket in rockets)


class Bonus(SeatChoice[SpacePark], frozen=True):
    """Before anyone's action at Scout's destination, the Controller's holder takes a Sun or a pass."""

    topic = "scout"

    def moves(self, s: SpacePark) -> list[Move]:
        needs_sun = self.seat == s.active and not can_pay(s, s.scout, s.stock[self.seat])
        return BONUS.each(("sun",) if needs_sun else ("sun", "pass"))

    def play(self, s: SpacePark, move: Move) -> None:
        s.tell("Scout paid {seat} a bonus", "bot", Kind.PLAY, at="piece:scout", seat=self.seat)
        gain(s, self.seat, only(KINDS.index(move.kind)))

    def prompt(self, s: SpacePark) -> Message:
        return msg("Scout has a visitor, and you hold the Controller. Choose your bonus.")

    def describe(self, s: SpacePark, move: Move) -> Message:
        return msg("Take {goods}", goods=amount(KINDS.index(move.kind), 1))


class SendScout(Choice[SpacePark], frozen=True):
    """Scout must leave the destination it is on."""

    topic = "scout"

    def moves(self, s: SpacePark) -> list[Move]:
        return SCOUT.each(place for place in s.ring if place != s.scout)

    def play(self, s: SpacePark, move: Move) -> None:
        s.scout = move.place
        s.tell("Sent Scout to {place}", "bot", Kind.MOVE, at=s.scout, place=s.scout)
        gain(s, s.active, s.pack.destination[s.pack.arcade].gain.tokens)

    def prompt(self, s: SpacePark) -> Message:
        return msg("Choose another destination for Scout. Every visit there will earn you a bonus.")

    def describe(self, s: SpacePark, move: Move) -> Message:
        return msg("Send Scout to {place}", place=move.place)
