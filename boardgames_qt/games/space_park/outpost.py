"""Outpost 13, where badges are completed."""

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.piles import without
from boardgames_qt.core.steps import Choice
from boardgames_qt.games.space_park.badges import points_added
from boardgames_qt.games.space_park.notation import COMPLETE
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.supply import gain
from boardgames_qt.games.space_park.tokens import in_words


class Complete(Choice[SpacePark], frozen=True):
    """Exactly one badge. It raises no curtain: whichever is chosen is turned face up at once."""

    topic = "badges"

    def moves(self, s: SpacePark) -> list[Move]:
        return COMPLETE.each(s.payable(s.active))

    def play(self, s: SpacePark, move: Move) -> None:
        seat, badge = s.active, s.pack.badge[move.card]
        before, cost = s.points[seat], s.price(seat, badge.id)
        s.pay(seat, cost)
        s.hands[seat] = without(s.hands[seat], badge.id)
        s.completed[seat] += (badge,)
        s.promised = False
        s.recount(seat)
        secret = badge.id not in s.shown
        if not secret:
            s.shown = without(s.shown, badge.id)
        s.tell(
            "Completed {badge} for {points} XP",
            "award",
            Kind.FEAT,
            at=s.pack.outpost,
            tone=Tone.GOOD,
            beat=True,
            reveals=secret and not s.solo,
            badge=badge.id,
            points=s.points[seat] - before,
        )
        gain(s, seat, badge.gain.tokens)

    def prompt(self, s: SpacePark) -> Message:
        return msg("Choose the badge to complete.")

    def describe(self, s: SpacePark, move: Move) -> Message:
        return msg(
            "Complete {badge}: pay {cost}, gain {points} XP",
            badge=move.card,
            cost=in_words(s.price(s.active, move.card)),
            points=points_added(s.pack.badge[move.card], s.completed[s.active]),
        )
