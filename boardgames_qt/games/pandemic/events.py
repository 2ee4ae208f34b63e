"""Event cards: which can be played, and what each does."""

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.piles import Pile, without
from boardgames_qt.core.steps import Draw, SeatChoice
from boardgames_qt.games.pandemic.movement import arrive
from boardgames_qt.games.pandemic.notation import AIRLIFT, EVENT, GRANT, PEEK, REMOVE, STACK
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.games.pandemic.stations import build


def playable(s: Pandemic) -> list[Move]:
    """The events that anyone holds and that have something to act on."""
    events = s.pack.event
    if not s.stored and all(map(events.keys().isdisjoint, s.hands)):
        return []
    held = [card for hand in s.hands for card in hand if card in events]
    held += [card for _, card in s.stored]
    return [EVENT[card] for card in held if _has_target(s, events[card].effect)]


def _has_target(s: Pandemic, effect: str) -> bool:
    if effect == "remove_infection":
        return bool(s.infected)
    if effect == "build_station":
        return len(s.stations) < len(s.pack.city)
    return not (effect == "skip_infection" and s.quiet)


def holder(s: Pandemic, card: str) -> int:
    return next(seat for seat, hand in enumerate(s.hands) if card in hand or (seat, card) in s.stored)


def describe_event(s: Pandemic, move: Move) -> Message:
    return msg("Play {seat}'s {card}", seat=holder(s, move.card), card=move.card)


def play_event(s: Pandemic, card: str) -> None:
    seat = holder(s, card)
    if card in s.hands[seat]:
        s.discard(seat, card)
    else:
        s.stored = without(s.stored, (seat, card))
        s.boxed += (card,)
    s.tell("{seat} played {card}", "zap", Kind.PLAY, tone=Tone.GOOD, seat=seat, card=card)
    match s.pack.event[card].effect:
        case "move_pawn":
            s.push(Airlift(seat))
        case "build_station":
            s.push(Grant(seat))
        case "remove_infection":
            s.push(Remove(seat))
        case "reorder_infections":
            s.push(*[Peek()] * s.pack.figures.forecast_cards, Reorder(seat))
        case "skip_infection":
            s.quiet = True


class FollowUp(SeatChoice[Pandemic], frozen=True):
    """A choice that an event's owner makes."""

    topic = "events"
    completes = True


class Airlift(FollowUp, frozen=True):
    def moves(self, s: Pandemic) -> list[Move]:
        return [AIRLIFT[pawn, city] for pawn, here in enumerate(s.pawns) for city in s.pack.city if city != here]

    def prompt(self, s: Pandemic) -> Message:
        return msg("Choose any pawn, and the city that it flies to.")

    def describe(self, s: Pandemic, move: Move) -> Message:
        return msg("Airlift {seat} to {city}", seat=move.seat, city=move.place)

    def consent(self, s: Pandemic, move: Move) -> int:
        return move.seat

    def play(self, s: Pandemic, move: Move) -> None:
        pawn, city = move.seat, move.place
        s.tell("Airlifted {seat} to {city}", "plane", Kind.MOVE, by=self.seat, at=city, seat=pawn, city=city)
        arrive(s, pawn, city)


class Grant(FollowUp, frozen=True):
    def moves(self, s: Pandemic) -> list[Move]:
        return GRANT.each(city for city in s.pack.city if city not in s.stations)

    def prompt(self, s: Pandemic) -> Message:
        return msg("Choose the city that gets a station.")

    def describe(self, s: Pandemic, move: Move) -> Message:
        return msg("Build a station in {city}", city=move.place)

    def play(self, s: Pandemic, move: Move) -> None:
        build(s, self.seat, move.place)


class Remove(FollowUp, frozen=True):
    def moves(self, s: Pandemic) -> list[Move]:
        return REMOVE.each(s.infected)

    def prompt(self, s: Pandemic) -> Message:
        return msg("Choose the infection card that leaves the game.")

    def describe(self, s: Pandemic, move: Move) -> Message:
        return msg("Remove {city} from the game", city=move.card)

    def play(self, s: Pandemic, move: Move) -> None:
        city = move.card
        s.infected = without(s.infected, city)
        s.boxed += (city,)
        s.tell("{city}'s infection card left the game", "shield-check", Kind.REMOVE, at=city, city=city)


class Peek(Draw[Pandemic], frozen=True):
    topic = "events"
    verb = PEEK

    def pile(self, s: Pandemic) -> Pile:
        return s.infections

    def drawn(self, s: Pandemic, card: str, rest: Pile) -> None:
        s.infections = rest
        s.forecast += (card,)


class Reorder(FollowUp, frozen=True):
    """The cards of a Forecast are named from the top down, and go back together after the last."""

    placed: int = 0

    def waits(self, s: Pandemic) -> bool:
        return self.placed < len(s.forecast)

    def run(self, s: Pandemic) -> None:
        order, s.forecast = s.forecast, ()
        s.infections = s.infections.stacked(order)
        s.tell("The next infections are {cities}", "telescope", Kind.REVEAL, by=self.seat, at=order, cities=order)

    def moves(self, s: Pandemic) -> list[Move]:
        return STACK.each(s.forecast[self.placed :])

    def prompt(self, s: Pandemic) -> Message:
        return msg("Put the infection cards in the order they will come.")

    def describe(self, s: Pandemic, move: Move) -> Message:
        return msg("Make {city} card {number} from the top", city=move.card, number=self.placed + 1)

    def play(self, s: Pandemic, move: Move) -> None:
        s.forecast = (*s.forecast[: self.placed], move.card, *without(s.forecast[self.placed :], move.card))
        s.push(Reorder(self.seat, self.placed + 1))
