"""Above and Below's board, as the kit sees it."""

from collections import Counter
from collections.abc import Sequence

from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.above_and_below import scoring
from boardgames_qt.games.above_and_below.state import Valley
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Area, Board, Changes, Gesture, Panel, Piece, Status, Table
from boardgames_qt.tabletop.moments import Moment
from boardgames_qt.views.above_and_below import book_pieces, journal, moments, news, prices, village_pieces
from boardgames_qt.views.above_and_below.gestures import gestures
from boardgames_qt.views.above_and_below.glyphs import Label
from boardgames_qt.views.above_and_below.landscape import HEIGHT, WIDTH, Landscape
from boardgames_qt.views.above_and_below.prompts import prompt
from boardgames_qt.views.above_and_below.refusals import why_not

HOME = (Area(0, 386, 650, 124), Area(650, 386, 650, 124), Area(272, 510, 626, 92), Area(898, 510, 402, 92))
"""The meadow in two halves, the advancement track and the store."""
STORY, OUTCOME = Area(60, 20, 590, 480), Area(650, 20, 600, 480)
"""The book's two pages."""


class ValleyBoard(Board[Valley]):
    size = (WIDTH, HEIGHT)

    def backdrop(self, table: Table[Valley]) -> Landscape:
        return Landscape()

    def pieces(self, table: Table[Valley]) -> list[Piece]:
        page = table.view.page if table.view.reading else None
        if page and page.printed and not page.choice and table.players[page.seat].bot and not table.deciding:
            page = None  # It is about to take one of our stories.
        return [
            *village_pieces.offers(table),
            *village_pieces.village(table),
            *village_pieces.meadow(table, page.party if page else ()),
            *village_pieces.holdings(table),
            *village_pieces.tracks(table),
            *journal.pile(table),
            *prices.tray(table),
            *(book_pieces.book(table, page) if page else ()),
        ]

    def own_areas(self, table: Table[Valley]) -> list[Area]:
        return [OUTCOME] if table.view.reading else list(HOME)

    def main_area(self, table: Table[Valley]) -> Area | None:
        return STORY if table.view.reading else None

    def panel(self, table: Table[Valley], seat: int) -> Panel:
        s, words = table.view, table.words
        figures = [
            ("coins", s.coins[seat], msg("Coins")),
            ("villager", len(s.ready[seat]), msg("Ready")),
            ("exhausted", len(s.exhausted[seat]), msg("Exhausted")),
            ("injured", len(s.injured[seat]), msg("Injured")),
            ("bed", s.amenities[seat].beds, msg("Beds")),
            ("house", len(s.buildings[seat]), msg("Buildings")),
            ("cave", s.empty_caves(seat), msg("Empty caves")),
            *((item, count, msg("{name}", name=item)) for item, count in Counter(s.items[seat]).items()),
        ]
        chips = [
            Piece(f"chip:{seat}:{symbol}", Label(symbol, str(count), 14, theme.TEXT), tip=(tip,))
            for symbol, count, tip in figures
            if count or symbol in ("coins", "villager")
        ]
        notes = [words.tr("Income {income}", income=s.income(seat))]
        notes += [words.tr("Goes first")] * (seat == s.leader) + [words.tr("Passed")] * s.passed[seat]
        points = scoring.points(s, seat)
        rows = (msg("{row}: {points}", row=row, points=n) for row, n in zip(scoring.CATEGORIES, points, strict=True))
        return Panel(" · ".join(notes), (*rows, msg("Click to see this village.")), str(sum(points)), chips)

    def status(self, table: Table[Valley]) -> Status:
        s = table.view
        return Status(msg("Round {number} of {rounds}", number=max(1, s.round), rounds=s.pack.figures.rounds))

    def gestures(self, table: Table[Valley]) -> list[Gesture]:
        return list(gestures(table))

    def prompt(self, table: Table[Valley]) -> Message:
        return prompt(table) or super().prompt(table)

    def why_not(self, table: Table[Valley], piece: str, target: str) -> Message | None:
        return why_not(table.view, piece, target)

    def sound(self, event: Event) -> str:
        return moments.SOUNDS.get(event.icon, super().sound(event))

    def moment(self, table: Table[Valley], event: Event) -> Moment | None:
        return moments.moment(table, event)

    def watched(self, view: Valley, event: Event) -> int | None:
        return news.watched(view, event)

    def recap(self, table: Table[Valley], before: Valley, events: Sequence[Event]) -> list[Event]:
        return news.recap(table.view, before, events)

    def changes(self, table: Table[Valley], before: Valley, events: Sequence[Event]) -> Changes:
        return news.changes(table.view, before, events)
