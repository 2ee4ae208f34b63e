"""Research stations."""

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.piles import without
from boardgames_qt.core.steps import SeatChoice
from boardgames_qt.games.pandemic.notation import RAZE
from boardgames_qt.games.pandemic.state import Pandemic


def build(s: Pandemic, seat: int, city: str) -> None:
    s.stations = tuple(sorted((*s.stations, city)))
    s.tell("Built a station in {city}", "house-plus", Kind.PLACE, by=seat, at=city, city=city)
    if len(s.stations) > s.pack.figures.stations:
        s.push(Raze(seat, city))


class Raze(SeatChoice[Pandemic], frozen=True):
    """With none left in the supply, a new station is one moved from elsewhere."""

    topic = "actions"
    built: str

    def moves(self, s: Pandemic) -> list[Move]:
        return RAZE.each(without(s.stations, self.built))

    def prompt(self, s: Pandemic) -> Message:
        return msg("Every station is in use. Choose the one that moves to {city}.", city=self.built)

    def describe(self, s: Pandemic, move: Move) -> Message:
        return msg("Give up the station in {city}", city=move.place)

    def play(self, s: Pandemic, move: Move) -> None:
        s.stations = without(s.stations, move.place)
        s.tell("Gave up the station in {city}", "house", Kind.REMOVE, at=move.place, city=move.place)
