"""Treating, curing and eradicating."""

from collections.abc import Sequence

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.steps import Choice
from boardgames_qt.games.pandemic.notation import DISCARD
from boardgames_qt.games.pandemic.state import Pandemic


def treatable(s: Pandemic, colour: str) -> int:
    """How many cubes of this colour the active player's Treat action removes."""
    present = s.cubes.get((s.pawns[s.active], colour), 0)
    return present if colour in s.cured or s.can(s.active, "treat_all") else min(present, 1)


def treat(s: Pandemic, colour: str) -> None:
    city, count = s.pawns[s.active], treatable(s, colour)
    s.tell("Treated %n {colour} cube(s) in {city}", "syringe", Kind.REMOVE, at=city, n=count, colour=colour, city=city)
    _remove(s, city, colour, count)


def sweep(s: Pandemic, seat: int) -> None:
    """The Medic clears cured diseases from his city, without an action and whoever brought him there."""
    if s.cured and s.can(seat, "treat_all"):
        city = s.pawns[seat]
        for colour in s.cured:
            if count := s.cubes.get((city, colour)):
                s.tell(
                    "The {role} cleared %n {colour} cube(s) from {city}",
                    "syringe",
                    Kind.REMOVE,
                    by=seat,
                    at=city,
                    role=s.roles[seat],
                    n=count,
                    colour=colour,
                    city=city,
                )
                _remove(s, city, colour, count)


class PayForCure(Choice[Pandemic], frozen=True):
    """The cards for a cure, one at a time. The cure is discovered with the last."""

    topic = "actions"
    colour: str
    left: int

    def moves(self, s: Pandemic) -> list[Move]:
        return [DISCARD[s.active, card] for card in s.cards_of(s.active, self.colour)]

    def prompt(self, s: Pandemic) -> Message:
        return msg("Choose %n more {colour} card(s) to spend on the cure.", n=self.left, colour=self.colour)

    def describe(self, s: Pandemic, move: Move) -> Message:
        return msg("Spend {card} on the cure", card=move.card)

    def describe_after(self, s: Pandemic, lead: Message, moves: Sequence[Move]) -> Message:
        return msg("{step}, spending {cards}", step=lead, cards=tuple(move.card for move in moves))

    def play(self, s: Pandemic, move: Move) -> None:
        s.discard(s.active, move.card)
        if self.left > 1:
            s.push(PayForCure(self.colour, self.left - 1))
        else:
            _discover(s, self.colour)


def _discover(s: Pandemic, colour: str) -> None:
    s.cured = tuple(sorted((*s.cured, colour)))
    s.tell(
        "Cured the {colour} disease",
        "flask-conical",
        Kind.FEAT,
        at=s.pawns[s.active],
        tone=Tone.GOOD,
        beat=True,
        colour=colour,
    )
    for seat in range(s.players):
        sweep(s, seat)
    _eradicate_if_gone(s, colour)
    if len(s.cured) == len(s.pack.colours):
        s.end(msg("Every disease has its cure."), won=True)


def _remove(s: Pandemic, city: str, colour: str, count: int) -> None:
    s.supply[colour] += count
    s.cubes[city, colour] -= count
    if not s.cubes[city, colour]:
        del s.cubes[city, colour]
        _eradicate_if_gone(s, colour)


def _eradicate_if_gone(s: Pandemic, colour: str) -> None:
    if colour in s.cured and colour not in s.eradicated and all(present != colour for _, present in s.cubes):
        s.eradicated = tuple(sorted((*s.eradicated, colour)))
        s.tell("Eradicated the {colour} disease", "sparkles", Kind.FEAT, tone=Tone.GOOD, beat=True, colour=colour)
