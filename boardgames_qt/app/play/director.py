"""Stages each beat: its moment, its sound and whatever is said in it, and the chimes between beats."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.table.beats import Beat
from boardgames_qt.app.table.frame import TableFrame
from boardgames_qt.app.table.session import Session
from boardgames_qt.core.log import Event, Kind
from boardgames_qt.core.talk import Remark
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Table
from boardgames_qt.tabletop.changes import WEIGHTS
from boardgames_qt.tabletop.faces import Bubble, Face
from boardgames_qt.tabletop.moments import Moment, banner

BUBBLE_MS = 6000


class Scene(NamedTuple):
    events: Sequence[Event]
    """As the viewer reads them."""
    moment: Moment


class Director:
    def __init__(self, session: Session, frame: TableFrame, preferences: Preferences) -> None:
        self._session, self._frame, self._preferences = session, frame, preferences
        self._was_away = session.others_look_away
        self._called: int | None = None

    def watched(self, beat: Beat) -> int | None:
        """The seat whose personal board should be in view."""
        events = self._seen(beat) if self._session.pace else []
        view = beat.position.seen_by(self._session.viewer) if events else None
        seats = (self._frame.board.watched(view, event) for event in reversed(events) if not isinstance(event, Remark))
        return next((seat for seat in seats if seat is not None), None)

    def prepare(self, beat: Beat, table: Table[Any]) -> Scene:
        """Before the table is drawn, since a moment can say where pieces come from and how long the beat lasts."""
        events = self._seen(beat)
        deeds = [event for event in reversed(events) if self._session.pace and not isinstance(event, Remark)]
        if moment := next(filter(None, (self._frame.board.moment(table, event) for event in deeds)), None):
            self._session.dwell(moment.milliseconds, moment.waits)
        return Scene(events, moment or Moment(milliseconds=beat.milliseconds))

    def perform(self, beat: Beat, scene: Scene) -> None:
        frame, (events, moment) = self._frame, scene
        if not events:
            frame.view.performer.clear()
            return
        last = events[-1]
        if beat.news and moment == Moment(milliseconds=moment.milliseconds):
            moment = moment._replace(
                props=[banner(frame.words.say(last.message), last.icon, theme.TONES[last.tone], self._clear_of(last))]
            )
        if not self._session.wait:
            moment = moment._replace(waits=None)
        frame.view.performer.play(moment, last.at, theme.TONES[last.tone], self._session.pace, calm=frame.view.calm)
        if moment.dim or (not self._session.pace and any(event.kind is Kind.PHASE for event in events)):
            frame.view.speech.clear()
        if isinstance(last, Remark):
            self._speak(last)
        loudest = sorted(events, key=lambda event: WEIGHTS.get(event.kind, 0))[::-1]
        self._preferences.speaker.play(moment.sound or next(filter(None, map(frame.board.sound, loudest)), ""))

    def chime(self, *, news: bool) -> None:
        """When the others may look again, and when a person is asked after someone else has acted."""
        session = self._session
        called = len(session.match.entries) if news and len(session.match.seats) > 1 else self._called
        if self._was_away and not session.others_look_away:
            self._preferences.speaker.play("look_back")
        elif called != self._called:
            self._preferences.speaker.play("your_turn")
        self._was_away, self._called = session.others_look_away, called

    def _seen(self, beat: Beat) -> list[Event]:
        return [seen for event in beat.events if (seen := event.seen_by(self._session.viewer))]

    def _clear_of(self, event: Event) -> float:
        """A height for its banner."""
        stage = self._frame.view.stage
        height = stage.camera.area.height()
        crowded = any(stage.centre(key).y() < height * 0.3 for key in event.at if key in stage.pieces)
        return height / stage.camera.unit * (0.26 if crowded else -0.4)

    def _speak(self, remark: Remark) -> None:
        frame, seat = self._frame, remark.seat
        assert seat is not None
        player = frame.players[seat]
        speaker = Face(player.colour, remark.mood) if player.bot else frame.board.token(player.colour, seat)
        bubble = Bubble(frame.words.say(remark.message), player.colour, speaker)
        frame.view.speech.say(seat, bubble, remark.at, frame.text_scale, round(BUBBLE_MS * max(1, self._session.pace)))
