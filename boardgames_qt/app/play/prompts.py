"""What the bar says while no move is being asked for."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from boardgames_qt.app.table.prompt_bar import Press
from boardgames_qt.app.table.sentences import END_TURN, consent_request, latest_news, waiting_for
from boardgames_qt.app.table.session import CALL_BACK, Session
from boardgames_qt.app.teaching.tutor import Tutor
from boardgames_qt.core.messages import Message, Wording, msg
from boardgames_qt.core.steps import Pause
from boardgames_qt.host.flow import AskBot, AskConsent, AskPerson, Await, Curtain
from boardgames_qt.tabletop.language import tr


class Prompt(NamedTuple):
    seat: int | None
    message: Message
    presses: tuple[Press, ...] = ()


def between_moves(session: Session, tutor: Tutor, acting: int | None, words: Wording) -> Prompt:
    def having_read(then: Callable[[], None]) -> None:
        tutor.dismiss()
        then()

    if session.wait:
        press = Press(words.say(session.wait), partial(having_read, session.go_on), True)
        said = Prompt(None, msg("Everyone, look back now")) if session.wait == CALL_BACK else _latest_news(session)
        return said._replace(presses=(press,))
    if session.replaying:
        return _latest_news(session)._replace(presses=(Press(tr("Stop watching"), session.skip, True),))
    match session.asking:
        case Curtain(seat):
            return Prompt(seat, msg("Your turn to look."), (Press(tr("Ready to look"), session.lift_curtain, True),))
        case AskConsent(seat) as asked:
            refuse, allow = (
                partial(having_read, partial(session.answer_consent, allowed=way)) for way in (False, True)
            )
            request = consent_request(asked)
            return Prompt(seat, request, (Press(tr("Refuse"), refuse), Press(tr("Allow"), allow, True)))
        case AskPerson(seat):
            end = Press(tr("End turn"), partial(having_read, session.end_turn), True)
            return Prompt(seat, END_TURN, (end,))
        case Await(seats) as awaited:
            waiting, gone = waiting_for(awaited), tuple(seat for seat in seats if seat in session.absent)
            absence = msg("{waiting} Not connected: {seats}.", waiting=waiting, seats=gone)
            return Prompt(None, absence if gone else waiting)
    if tutor.note:
        return Prompt(None, msg("The game waits while you read."))
    if session.paused:
        return Prompt(acting, msg("Paused."), (Press(tr("Resume"), partial(session.set_paused, False), True),))
    if isinstance(session.asking, AskBot) and not isinstance(session.position.step, Pause):
        return Prompt(session.asking.seat, msg("Thinking…"))
    return _latest_news(session)


def _latest_news(session: Session) -> Prompt:
    seen = (event.seen_by(session.viewer) for event in reversed(session.told))
    return Prompt(*latest_news(seen, staged=session.beat.watched))
