"""Which note is due. That follows from the table, the log and the notes already read, so nothing else is kept."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from boardgames_qt.app.rulebook.text import sections
from boardgames_qt.app.table.session import Session
from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import msg
from boardgames_qt.core.state import State
from boardgames_qt.host.flow import AskConsent, AskPerson, Curtain
from boardgames_qt.tabletop.language import language, say
from boardgames_qt.tabletop.lessons import Lesson
from boardgames_qt.views import parts_of

RECENT = 40
"""How many of the log's last lines may still be explained, as when a game is continued."""

HELP, END_TURN, CONSENT = (Lesson(name, ()) for name in ("help", "end_turn", "consent"))
COMMON = {
    HELP.id: (
        msg("You cannot go far wrong"),
        msg(
            "The bar above the table always says what to do, and pointing at anything explains it. "
            "**Hint** suggests a move and says why, **Undo** takes one back, and **F1** opens the rules. "
            "The **arrow keys** and **Enter** can stand in for the mouse."
        ),
    ),
    END_TURN.id: (
        msg("Ending your turn"),
        msg("Until you press **End turn**, you can undo your moves and try another plan. Press it when you are happy."),
    ),
    CONSENT.id: (
        msg("A bot is asking you"),
        msg("A bot never uses what is yours without asking. If you **refuse**, it chooses another move."),
    ),
}
"""The notes that every game shares, each a title and its text. They point at the prompt bar."""


class Note(NamedTuple):
    lesson: Lesson
    topic: str
    """The section of the rulebook that says more."""
    places: tuple[str, ...] = ()

    def words(self, game: str) -> tuple[str, str]:
        """Its title, and its text in Markdown."""
        if self.lesson.id in COMMON:
            title, text = COMMON[self.lesson.id]
            return say(title), say(text)
        found = next(each for each in sections(game, language(), "lessons") if each.topic == self.lesson.id)
        return found.title, found.text.strip()


def due(session: Session) -> list[Note]:
    """The unread notes that fit this moment, in the order to read them."""
    match, asking = session.match, session.asking
    if match.taught is None or isinstance(asking, Curtain) or (session.position.outcome and session.caught_up):
        return []
    lessons = parts_of(match.game.id).lessons
    notes = [Note(each, each.topic or "goal") for each in lessons if not (each.steps or each.told)]
    notes.append(Note(HELP, ""))
    notes += of_events(lessons, [seen for event in session.told[-RECENT:] if (seen := event.seen_by(session.viewer))])
    if isinstance(asking, AskConsent):
        notes.append(Note(CONSENT, ""))
    elif isinstance(asking, AskPerson):
        notes += of_step(lessons, session.position.seen_by(asking.seat)) if asking.moves else [Note(END_TURN, "")]
    return [note for note in notes if note.lesson.id not in match.taught]


def of_events(lessons: Collection[Lesson], events: Sequence[Event]) -> list[Note]:
    latest = {event.message.source: event.at for event in events}
    return [Note(each, each.topic, at) for source, at in latest.items() for each in lessons if each.told == source]


def of_step(lessons: Collection[Lesson], view: State) -> Iterator[Note]:
    step = view.step
    assert step is not None
    for each in lessons:
        if type(step) in each.steps and (each.when is None or each.when(view)):
            yield Note(each, each.topic or step.topic)
