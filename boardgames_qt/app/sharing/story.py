"""A record as the data of a page. `resources/phone/shared/types.js` describes it."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from boardgames_qt.app.phones.server.scene import Data
from boardgames_qt.app.review.grades import sign_of
from boardgames_qt.app.review.variations import name_of
from boardgames_qt.app.sharing.album import Album, as_json
from boardgames_qt.app.sharing.commentary import Commentary, legend_of
from boardgames_qt.app.sharing.film import Camera, Frame, splices
from boardgames_qt.app.sharing.phrases import about, page_words
from boardgames_qt.app.sharing.secrecy import reach_of
from boardgames_qt.bots.analysis.sentences import headline
from boardgames_qt.bots.analysis.turns import Findings
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.match import Match
from boardgames_qt.core.messages import isolated
from boardgames_qt.storage.lines import MAIN, Lines
from boardgames_qt.storage.record_format import Variation
from boardgames_qt.storage.records import Record

ROOM = 4_900_000
"""In bytes. With the page's own code, it is under 5 MB."""
KEPT_FOR_VARIATIONS = 500_000
MOST_VARIATIONS = 50


class Told(NamedTuple):
    number: int
    """Its place among the page's lines."""
    frames: list[Frame]
    """From the start of the game."""


class Story:
    """The game is always told whole. Its variations follow while there is room, the nearest to it first."""

    def __init__(self, record: Record, viewer: int | None, findings: dict[str, Findings]) -> None:
        self._record, self._viewer, self._findings = record, viewer, findings
        self._lines, self._album = Lines(record), Album()
        self._camera = Camera(record.match, viewer, self._album)
        self._commentary = Commentary(record.match, record.match, viewer, findings)
        self._told: dict[int, Told] = {}
        self._written: list[Data] = []
        self._size = self._kept = 0
        """The bytes of the lines, and how much of the album they use."""

    @property
    def left_out(self) -> int:
        """How many variations are."""
        return sum(bool(each.moves) and each.id not in self._told for each in self._lines.variations.values())

    def tell(self) -> Iterator[None]:
        """Yields after each of the game's own positions."""
        game = self._record.match
        yield from self._tell(MAIN, game, Told(-1, []), len(game.entries), "")
        waiting = deque(self._branches(MAIN))
        self._album.shrink_to(ROOM - self._size - KEPT_FOR_VARIATIONS * bool(waiting))
        while waiting and len(self._told) <= MOST_VARIATIONS and not self._is_full():
            variation = waiting.popleft()
            try:
                match = self._lines.match(variation.id)
            except UserError:
                continue
            parent, reach = self._told[variation.parent], reach_of(match, variation.index, self._viewer)
            if variation.index < min(reach, len(parent.frames)):
                shared = Told(parent.number, parent.frames[: variation.index + 1])
                for _ in self._tell(variation.id, match, shared, reach, isolated(name_of(self._lines, variation))):
                    if self._is_full():
                        return
                waiting += self._branches(variation.id)

    def data(self) -> Data:
        record, words = self._record, self._camera.words
        return {
            "title": words.say(record.match.game.title),
            "about": about(record, self._viewer, self.left_out, words),
            "words": page_words(),
            "charts": list(map(legend_of, self._commentary.charts)),
            "lines": self._written,
            "album": self._album.first(self._kept),
        }

    def _branches(self, line: int) -> list[Variation]:
        return [each for each in self._lines.variations.values() if each.parent == line]

    def _is_full(self) -> bool:
        return self._size + self._album.size > ROOM

    def _tell(self, line: int, match: Match, shared: Told, reach: int, name: str) -> Iterator[None]:
        """`shared` is as much of its parent as it has in common."""
        game, words, number = self._record.match, self._camera.words, self._album.number
        commentary = Commentary(game, match, self._viewer, self._findings) if line != MAIN else self._commentary
        frames, steps = shared.frames, []
        own = range(len(frames), reach + 1)
        for index, (frame, log) in zip(own, self._camera.shots(match, own), strict=True):
            remarks = commentary.remarks(index, words)
            steps.append((splices(frames[-1] if frames else [], frame), log, list(map(number, remarks))))
            frames.append(frame)
            yield
        written = {
            "name": name,
            "parent": shared.number,
            "first": own.start,
            "steps": steps,
            "turns": commentary.turns(own),
            "mistakes": [
                (each.at, words.say(headline(match, each)), sign_of(each).colour) for each in commentary.mistakes(own)
            ],
            "notes": [
                (note.index, note.text) for note in self._record.notes if note.line == line and note.index in own
            ],
            "points": [commentary.points(chart, own) for chart in commentary.charts],
        }
        self._size += len(as_json(written))
        if line == MAIN or not self._is_full():
            self._told[line], self._kept = Told(len(self._written), frames), len(self._album)
            self._written.append(written)
