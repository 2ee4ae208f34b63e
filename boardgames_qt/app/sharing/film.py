"""The table after each move, as a phone would be sent it, written as the difference from the one before."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from boardgames_qt.app.desk.players import players_of
from boardgames_qt.app.phones.notes import Feed
from boardgames_qt.app.phones.server.gallery import Picture
from boardgames_qt.app.phones.server.phrases import touch_wording
from boardgames_qt.app.phones.server.scene import Data, Scene, log_line
from boardgames_qt.app.sharing.album import Album
from boardgames_qt.app.sharing.secrecy import is_blind
from boardgames_qt.core.log import EVERYTHING, Event, Tone
from boardgames_qt.core.match import Match
from boardgames_qt.core.moves import PASS
from boardgames_qt.core.state import State
from boardgames_qt.core.talk import Talk
from boardgames_qt.core.transcript import numbered_log
from boardgames_qt.host.flow import Await
from boardgames_qt.tabletop.board import Piece
from boardgames_qt.tabletop.language import language
from boardgames_qt.views import board_for

Frame = list[int]
"""Numbers in the album: one for each of the GROUPS, and then one for each piece."""
GROUPS = (
    ("size", "backdrop", "main", "panels", "result"),
    ("own", "notes", "me", "focus"),
    ("seats",),
    ("progress", "prompt", "about", "places"),
)
"""The parts of a scene, with those together that change together."""


class Shot(NamedTuple):
    frame: Frame
    log: list[int]
    """The lines that the move added."""


class Camera:
    def __init__(self, game: Match, viewer: int | None, album: Album) -> None:
        self._viewer, self._album, self._board = viewer, album, board_for(game.game.id)
        self.players = players_of(game.seats)
        self.words = touch_wording(game.game.id, game.pack.names, [each.name for each in self.players], language())
        self._scenes = {seat: Scene(game.game.id, seat, album.show) for seat in (None, *range(len(game.seats)))}

    def shots(self, match: Match, indexes: range) -> Iterator[Shot]:
        told: dict[int, list[Event]] = {}
        for index, event in numbered_log(match, self._viewer):
            told.setdefault(index, []).append(event)
        log = [event for index, events in told.items() if index < indexes.start for event in events]
        for index in indexes:
            log += (news := told.get(index, []))
            lines = [self._album.number(log_line(event, self.words, self.players)) for event in news]
            deeds = [event for event in news if event.tone is not Tone.HEADING] or self._unlogged(match, index)
            yield Shot(self._frame(match.state_at(index), log, deeds), lines)

    def _unlogged(self, match: Match, index: int) -> list[Event]:
        """A choice that the log tells of later or never, unless it may have been a secret."""
        seat, move = (match.entries[index - 1].actor, match.entries[index - 1].move) if index else (None, PASS)
        if not isinstance(seat, int) or move == PASS or (is_blind(match, self._viewer) and seat != self._viewer):
            return []
        return [Event(self._board.describe(match.state_at(index - 1).seen_by(seat), move), seat=seat)]

    def _frame(self, position: State, log: Sequence[Event], deeds: Sequence[Event]) -> Frame:
        """The only way from a full state to a picture: through the viewer's eyes."""
        if self._viewer == EVERYTHING:
            view, scene = position.copy(), self._scenes[self._board.acting(position.seen_by(None)) or 0]
        else:
            view, scene = position.seen_by(self._viewer), self._scenes[self._viewer]
        data = scene.lay_out(Feed(view, Talk(), Await((), ()), None, False), log, self.players, self.words)
        if deeds and not view.outcome:
            data |= self._caption(deeds)
        groups = [self._album.number({name: data[name] for name in names}) for names in GROUPS]
        return groups + [self._piece(placed, scene.pieces[placed["key"]]) for placed in data["pieces"]]

    def _caption(self, deeds: Sequence[Event]) -> Data:
        """All that the move did. A player has watched that happen, and so a phone says only the last of it."""
        seat = deeds[0].seat
        return {
            "prompt": " · ".join(self.words.say(event.message) for event in deeds),
            "about": None if ("seat", seat) in deeds[0].message.args else seat,
            "places": [place for event in deeds for place in event.at],
        }

    def _piece(self, placed: Data, piece: Piece) -> int:
        """Its key, its kind, its tooltip and its place, since each of them is shared with many others."""
        number = self._album.number
        key, x, y = (placed.pop(name) for name in ("key", "x", "y"))
        inside = [card.tip[0] for card in piece.contents if card.tip]
        lines = [number(self.words.line(line)) for line in (*piece.tip, *inside)]
        if piece.close_up or piece.look.is_card:
            placed["card"] = self._album.show(Picture(piece.close_up)) if piece.close_up else placed["picture"]
        return number((number(key), number(placed), number(lines), x, y))


def splices(before: Frame, after: Frame) -> list[list[int]]:
    """Where to cut, how many to take out, and what to put in. The last comes first, so that none moves another.

    >>> splices([1, 2, 3, 4], [1, 5, 3])
    [[3, 1], [1, 1, 5]]
    """
    changes = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    return [[at, end - at, *after[start:stop]] for kind, at, end, start, stop in changes[::-1] if kind != "equal"]
