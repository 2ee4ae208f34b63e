"""The ways a pawn moves for one action."""

from collections.abc import Sequence
from functools import lru_cache

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.steps import Choice
from boardgames_qt.games.pandemic.cures import sweep
from boardgames_qt.games.pandemic.notation import CHARTER, DIRECT, DISCARD, DRIVE, FLY, GATHER, SHUTTLE
from boardgames_qt.games.pandemic.state import Pandemic

JOURNEYS = frozenset({"drive", "direct", "charter", "shuttle", "gather", "fly"})


def movable(s: Pandemic) -> range:
    """The seats whose pawns the active player may move."""
    return range(s.players) if s.can(s.active, "dispatch") else range(s.active, s.active + 1)


def journeys(s: Pandemic, pawn: int, here: str, hand: tuple[str, ...]) -> list[Move]:
    """Where one action takes that seat's pawn from `here`, paid for from the active player's `hand`."""
    pack = s.pack
    cities = pack.colour
    moves = list(_drives(pawn, pack.neighbours[here]))
    at_station = here in s.stations
    if at_station:
        moves += [SHUTTLE[pawn, city] for city in s.stations if city != here]
    ability = pack.role[s.roles[s.active]].ability
    if ability == "dispatch":
        company = {city for seat, city in enumerate(s.pawns) if seat != pawn and city != here}
        moves += [GATHER[pawn, city] for city in sorted(company)]
    moves += [DIRECT[pawn, card] for card in hand if card in cities and card != here]
    if here in hand:
        moves += _flights(pawn, here, pack.city_ids)
    if at_station and ability == "build_free" and not s.flown and any(card in cities for card in hand):
        moves += _flights(None, here, pack.city_ids)
    return moves


@lru_cache(maxsize=1024)
def _drives(pawn: int, neighbours: tuple[str, ...]) -> tuple[Move, ...]:
    return tuple(DRIVE[pawn, city] for city in neighbours)


@lru_cache(maxsize=1024)
def _flights(pawn: int | None, here: str, cities: tuple[str, ...]) -> tuple[Move, ...]:
    """To every other city: chartered for a pawn, or with none, the Operations Expert's own."""
    return tuple(FLY[city] if pawn is None else CHARTER[pawn, city] for city in cities if city != here)


def fare(move: Move, here: str) -> str | None:
    """The card that a journey from `here` names as its price. `fly` names none: its card is chosen afterwards."""
    return move.place if move.verb == "direct" else here if move.verb == "charter" else None


def travel(s: Pandemic, move: Move) -> None:
    verb, city = move.verb, move.place
    pawn = s.active if verb == "fly" else move.seat
    card = fare(move, s.pawns[pawn])
    if card:
        s.discard(s.active, card)
    if pawn != s.active and card:
        s.tell(
            "Flew {seat} to {city}, spending {card}",
            "plane",
            Kind.MOVE,
            by=s.active,
            at=city,
            seat=pawn,
            city=city,
            card=card,
        )
    elif pawn != s.active:
        s.tell("Moved {seat} to {city}", "radio-tower", Kind.MOVE, by=s.active, at=city, seat=pawn, city=city)
    elif verb == "drive":
        s.tell("Drove to {city}", "footprints", Kind.MOVE, at=city, city=city)
    elif verb == "shuttle":
        s.tell("Shuttled to {city}", "plane", Kind.MOVE, at=city, city=city)
    elif verb == "gather":
        s.tell("Joined a team-mate in {city}", "radio-tower", Kind.MOVE, at=city, city=city)
    elif verb == "direct":
        s.tell("Flew direct to {city}", "plane", Kind.MOVE, at=city, city=city)
    elif verb == "charter":
        s.tell("Chartered a flight to {city}, spending {card}", "plane", Kind.MOVE, at=city, city=city, card=card)
    else:
        s.tell("Flew from a station to {city}", "plane", Kind.MOVE, at=city, city=city)
        s.flown = True
        s.push(PayForFlight())
    arrive(s, pawn, city)


def arrive(s: Pandemic, pawn: int, city: str) -> None:
    s.pawns[pawn] = city
    sweep(s, pawn)


def describe_journey(s: Pandemic, move: Move) -> Message:
    city = move.place
    if move.verb == "fly":
        return msg("Fly to {city}, spending any city card", city=city)
    pawn = move.seat
    words = {
        "drive": msg("Drive to {city}", city=city),
        "shuttle": msg("Shuttle to {city}", city=city),
        "gather": msg("Join a team-mate in {city}", city=city),
        "direct": msg("Fly direct to {city}, spending its card", city=city),
        "charter": msg("Charter a flight to {city}, spending {card}", city=city, card=s.pawns[pawn]),
    }[move.verb]
    return words if pawn == s.active else msg("{seat}'s pawn: {journey}", seat=pawn, journey=words)


class PayForFlight(Choice[Pandemic], frozen=True):
    topic = "roles"

    def moves(self, s: Pandemic) -> list[Move]:
        return [DISCARD[s.active, card] for card in s.hands[s.active] if card in s.pack.city]

    def prompt(self, s: Pandemic) -> Message:
        return msg("Choose the city card that pays for the flight.")

    def describe(self, s: Pandemic, move: Move) -> Message:
        return msg("Spend {card} on the flight", card=move.card)

    def describe_after(self, s: Pandemic, lead: Message, moves: Sequence[Move]) -> Message:
        return msg("{step}, spending {cards}", step=lead, cards=moves[0].card)

    def play(self, s: Pandemic, move: Move) -> None:
        s.discard(s.active, move.card)
        s.tell("Spent {card} on the flight", "layers", Kind.PAY, card=move.card)
