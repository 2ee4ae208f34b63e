"""What has been said at a table, and after which move, so that undo takes the words back too."""

from collections.abc import Sequence
from typing import Any

from boardgames_qt.core.log import Event
from boardgames_qt.core.match import Entry, Match
from boardgames_qt.core.talk import Opening, Remark, Reply, Talk, Wish


class Conversation:
    def __init__(self, match: Match) -> None:
        self._match, self._talker = match, match.game.engine.talker
        self.remarks: list[tuple[int, Remark]] = []
        """Each with the number of moves made by then."""
        self._unsaid: dict[int, int] = {}
        self._undone: list[tuple[Any, Any, Any]] = []
        self._wishes: list[tuple[int, tuple[Wish, ...]]] = []

    @property
    def talk(self) -> Talk:
        """Bots talk only where there is a person to hear them."""
        people = self._match.people
        bots = frozenset(range(len(self._match.seats))).difference(people) if people else frozenset()
        return Talk(bots, self._wishes[-1][1] if self._wishes else ())

    def told(self) -> list[tuple[int, Event]]:
        """The match's log, with the remarks among its lines."""
        return sorted([*self._match.told(), *self.remarks], key=lambda line: line[0])

    def openings(self, seat: int) -> list[Opening]:
        talk = self.talk
        return self._talker.openings(self._match.state.seen_by(seat), seat, talk) if talk.bots else []

    def answer(self, wish: Wish) -> Reply:
        return self._talker.hear(self._match.state.seen_by(wish.to), wish.to, wish, self.talk)

    def take(self, reply: Reply) -> None:
        made = len(self._match.entries)
        self.remarks += [(made, each) for each in reply.remarks]
        if reply.wishes is not None:
            self._wishes.append((made, reply.wishes))

    def follow(self, entries: Sequence[Entry]) -> None:
        self._undone.clear()
        for bot in sorted(self.talk.bots):
            events = [seen for entry in entries for event in entry.events if (seen := event.seen_by(bot))]
            self.take(self._talker.follow(self._match.state.seen_by(bot), bot, events, self.talk))

    def lead_to_moves(self) -> None:
        """What is said from here until the next move is taken back with that move."""
        self._unsaid[len(self._match.entries)] = len(self.remarks)

    def rewind(self) -> None:
        made = len(self._match.entries)
        self._undone.append((self.remarks, self._wishes, self._unsaid))
        self.remarks = [each for each in self.remarks[: self._unsaid.get(made)] if each[0] <= made]
        self._unsaid = {index: count for index, count in self._unsaid.items() if index < made}
        self._wishes = [each for each in self._wishes if each[0] <= made]

    def redo(self) -> None:
        if self._undone:
            self.remarks, self._wishes, self._unsaid = self._undone.pop()

    def forget(self, seat: int) -> None:
        """Whoever takes a seat over has asked and promised nothing."""
        self._wishes = [
            (made, tuple(wish for wish in wishes if seat not in (wish.seat, wish.to))) for made, wishes in self._wishes
        ]
