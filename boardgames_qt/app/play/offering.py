"""The gestures on offer at the screen, worked out again only when something that they depend on changes."""

from dataclasses import replace
from typing import Any

from boardgames_qt.app.table.session import Session
from boardgames_qt.tabletop.board import Board, Gesture, Table
from boardgames_qt.tabletop.layout import offers


class Offering:
    def __init__(self, session: Session, board: Board[Any]) -> None:
        self._session, self._board = session, board
        self._key: object = None
        self._gestures: list[Gesture] = []

    def gestures(self, table: Table[Any]) -> list[Gesture]:
        """They are worked out from the deciding seat's view, even while its cards are face down on the screen."""
        session, moves = self._session, self._session.moves_on_offer()
        room = table.width, table.height
        key = session.position, moves, table.deciding, table.correcting, table.focus, table.draft, table.talk, room
        if moves and key != self._key:
            if session.decider not in (None, table.viewer) and session.match.game.secrets:
                table = replace(table, view=session.position.seen_by(session.decider))
            self._key, self._gestures = key, offers(self._board, table, moves)
        return self._gestures if moves else []
