"""What every screen says while its own people are not choosing a move."""

from collections.abc import Iterable

from boardgames_qt.core.log import Event, Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.host.flow import AskConsent, Await

END_TURN = msg("Happy with your turn? You can undo freely until you end it.")


def latest_news(newest_first: Iterable[Event | None], *, staged: bool = False) -> tuple[int | None, Message]:
    """The last line of the log, and the seat that it is about, which need not be the one to move."""
    seen = next(filter(None, newest_first), None)
    if seen is None:
        return None, msg("Setting up…")
    return seen.seat, msg(
        "To move."
    ) if seen.kind is Kind.PHASE and seen.seat is not None and not staged else seen.message


def consent_request(asked: AskConsent) -> Message:
    return msg("{seat} asks for your agreement: {move}", seat=asked.asker, move=asked.words)


def waiting_for(awaited: Await) -> Message:
    if awaited.ready:
        return msg("Waiting for {seats}. Ready: {seats_ready}.", seats=awaited.seats, seats_ready=awaited.ready)
    return msg("Waiting for {seats}.", seats=awaited.seats)
