"""The moments at which events can be played, other than between actions."""

from collections.abc import Sequence
from typing import Literal

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.steps import Choice, Pause
from boardgames_qt.games.pandemic.events import describe_event, holder, play_event, playable
from boardgames_qt.games.pandemic.notation import DISCARD
from boardgames_qt.games.pandemic.odds import threatened
from boardgames_qt.games.pandemic.pack import EPIDEMIC
from boardgames_qt.games.pandemic.state import Pandemic

Moment = Literal["before_draw", "before_intensify", "between_epidemics", "before_infection", "between_infections"]


class OpenToEvents(Choice[Pandemic], frozen=True):
    """A decision at which anyone's event is a legal move too."""

    def owner(self, s: Pandemic, move: Move) -> int:
        return holder(s, move.card) if move.verb == "event" else self.actor(s)


class EventWindow(Pause[Pandemic], frozen=True):
    topic = "events"
    moment: Moment

    def waits(self, s: Pandemic) -> bool:
        return bool(self._events(s))

    def moves(self, s: Pandemic) -> list[Move]:
        return [*self._events(s), PASS]

    def owner(self, s: Pandemic, move: Move) -> int:
        return s.active if move == PASS else holder(s, move.card)

    def closes_turn(self, s: Pandemic) -> int | None:
        return s.active if self.moment == "before_draw" else None

    def matters_to(self, s: Pandemic) -> Sequence[int]:
        useful = self._useful_effects(s)
        return [holder(s, move.card) for move in self._events(s) if s.pack.event[move.card].effect in useful]

    def prompt(self, s: Pandemic) -> Message:
        return {
            "before_draw": msg("Two player cards come next. Play an event first, or go on."),
            "before_intensify": msg("The infection discards are about to go back on top. Remove one first?"),
            "between_epidemics": msg("A second epidemic comes next. Play an event first?"),
            "before_infection": msg("%n (city is|cities are) about to be infected. Play an event first?", n=s.rate),
            "between_infections": msg("Another city is about to be infected. Play an event first?"),
        }[self.moment]

    def describe(self, s: Pandemic, move: Move) -> Message:
        return msg("Go on without an event") if move == PASS else describe_event(s, move)

    def play(self, s: Pandemic, move: Move) -> None:
        if move != PASS:
            s.push(self)
            play_event(s, move.card)

    def _events(self, s: Pandemic) -> list[Move]:
        if self.moment == "before_intensify":
            return [move for move in playable(s) if s.pack.event[move.card].effect == "remove_infection"]
        return playable(s)

    def _useful_effects(self, s: Pandemic) -> set[str]:
        """The effects that could avert something now and not later."""
        guarded = any(s.can(seat, "quarantine") or (s.cured and s.can(seat, "treat_all")) for seat in range(s.players))
        airlift = {"move_pawn"} if guarded else set()
        if self.moment in ("before_intensify", "between_epidemics"):
            return {"remove_infection", *airlift}
        if self.moment == "before_infection" and not s.quiet and (EPIDEMIC in s.drawn or threatened(s)):
            return {"skip_infection", "reorder_infections", *airlift}
        return set()


class HandLimit(OpenToEvents, frozen=True):
    topic = "drawing"
    seat: int

    def excess(self, s: Pandemic) -> int:
        return len(s.hands[self.seat]) - s.pack.figures.hand_limit

    def waits(self, s: Pandemic) -> bool:
        return len(s.hands[self.seat]) > s.pack.figures.hand_limit

    def actor(self, s: Pandemic) -> int:
        return self.seat

    def moves(self, s: Pandemic) -> list[Move]:
        return [DISCARD[self.seat, card] for card in s.hands[self.seat]] + playable(s)

    def prompt(self, s: Pandemic) -> Message:
        return msg("Your hand is over the limit. Discard %n card(s), or play an event.", n=self.excess(s))

    def describe(self, s: Pandemic, move: Move) -> Message:
        return describe_event(s, move) if move.verb == "event" else msg("Discard {card}", card=move.card)

    def play(self, s: Pandemic, move: Move) -> None:
        s.push(self)
        if move.verb == "event":
            play_event(s, move.card)
        else:
            s.discard(self.seat, move.card)
            s.tell("{seat} discarded {card}", "layers", Kind.PAY, seat=self.seat, card=move.card)
