"""Table talk before the score markers: public pledges, which bind nobody."""

from collections.abc import Sequence

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.steps import Automatic, Pause
from boardgames_qt.games.aftershock.notation import PLEDGE
from boardgames_qt.games.aftershock.pack import space_name
from boardgames_qt.games.aftershock.state import AfterShock


class Talks(Automatic[AfterShock], frozen=True):
    """Twice round the table, so that everyone can answer everyone. The last turn is open to all."""

    def run(self, s: AfterShock) -> None:
        s.revealed = ()
        s.begin("talk", msg("Pledges"))
        *turns, last = s.order * 2
        s.push(*map(Speak, turns), OpenFloor(last))


class Speak(Pause[AfterShock], frozen=True):
    topic = "pledges"
    personal = True
    seat: int
    latest: str = ""
    """The space last pledged during this turn to speak."""

    def speakers(self, s: AfterShock) -> Sequence[int]:
        return (self.seat,)

    def matters_to(self, s: AfterShock) -> Sequence[int]:
        return ()

    def actor(self, s: AfterShock) -> int:
        return self.seat

    def owner(self, s: AfterShock, move: Move) -> int:
        return self.seat if move == PASS else move.seat

    def moves(self, s: AfterShock) -> list[Move]:
        bay = s.bay
        able = (seat for seat in self.speakers(s) if len(s.pledges[seat]) < bay.score_markers)
        return [*(PLEDGE[seat, space] for seat in able for space in bay.spaces if space not in s.pledges[seat]), PASS]

    def play(self, s: AfterShock, move: Move) -> None:
        if move != PASS:
            seat, space = move.seat, move.place
            s.pledges[seat] += (space,)
            s.tell(
                "{seat} pledged to mark {space}", "handshake", Kind.TALK, at=space, seat=seat, space=space_name(space)
            )
            s.push(type(self)(self.seat, space))

    def prompt(self, s: AfterShock) -> Message:
        return msg("Talk it over. You may pledge to mark an area; it binds nobody.")

    def describe(self, s: AfterShock, move: Move) -> Message:
        if move == PASS:
            return msg("Pledge nothing more")
        return msg("{seat} pledges to mark {space}", seat=move.seat, space=space_name(move.place))


class OpenFloor(Speak, frozen=True):
    def speakers(self, s: AfterShock) -> Sequence[int]:
        return s.order

    def matters_to(self, s: AfterShock) -> Sequence[int]:
        return s.order
