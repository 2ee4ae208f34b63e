"""What a screen reader is told of a game that is being played."""

from boardgames_qt.app.table.frame import TableFrame
from boardgames_qt.app.table.session import CALL_BACK, Session
from boardgames_qt.host.flow import AskBot, Curtain
from boardgames_qt.tabletop import announcing


class Narrating:
    def __init__(self, session: Session, frame: TableFrame) -> None:
        self._session, self._frame = session, frame
        self._told = len(session.told)

    def jump(self) -> None:
        """What has been undone, or was played before the game was opened, is no news."""
        self._told = len(self._session.told)
        self._frame.narrator.start_afresh()

    def follow(self) -> None:
        """Speech is heard by the whole room, so where people share the screen it has only the public log."""
        session, frame, narrator = self._session, self._frame, self._frame.narrator
        events, self._told = session.told[self._told :], len(session.told)
        if not announcing.listening():
            return
        listener = session.viewer if len(session.host.desk.people) < 2 else None
        news = [seen for event in events if (seen := event.seen_by(listener))]
        if isinstance(session.asking, Curtain) or session.wait == CALL_BACK:
            narrator.relate(news)
            narrator.start_afresh(keep_news=True)
        elif session.position.outcome and session.caught_up:
            narrator.relate(news, [frame.words.say(frame.verdict(session.position.outcome))])
        elif session.awaits_person or session.wait or session.paused:
            narrator.relate(news, frame.bar.spoken)
        else:
            if isinstance(session.asking, AskBot):
                narrator.repeat()
            narrator.relate(news)
