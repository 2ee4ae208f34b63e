"""The keys with which a player enters what the printed book says, and the page that names the paragraph."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from PySide6.QtGui import QPainter

from boardgames_qt.core.messages import Wording
from boardgames_qt.core.moves import Move
from boardgames_qt.games.above_and_below import printed_book as book
from boardgames_qt.games.above_and_below import printed_notation as n
from boardgames_qt.games.above_and_below.book import FAILED, NOTHING, RECRUIT
from boardgames_qt.games.above_and_below.state import Page, Printed, Valley
from boardgames_qt.tabletop.board import Piece, Table
from boardgames_qt.tabletop.looks import Caption
from boardgames_qt.tabletop.paint import LEFT, draw, text
from boardgames_qt.tabletop.shapes import box
from boardgames_qt.views.above_and_below import keys
from boardgames_qt.views.above_and_below.glyphs import BROWN, GOLD, Lettered, glyph
from boardgames_qt.views.above_and_below.pages import FADED, GREEN, MARGIN, MIDDLE, RED, Passage, Seal, Z

WIDTH, TITLES, PITCH = 536, 112, 43


@dataclass(frozen=True)
class Key(Lettered):
    words: str = ""
    symbol: str = ""
    lit: bool = False
    width: float = 39
    height: float = 39

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    def paint(self, p: QPainter) -> None:
        draw(p, self.outline(), GOLD if self.lit else "#fdf7e6", BROWN if self.lit else "#b59c6c", 1.4)
        if self.symbol:
            glyph(p, self.symbol, 28)
        else:
            points = self.height * 0.42 * self.text_scale
            text(p, box(self.width - 6, self.height - 4), self.words, points, BROWN, bold=True)


@dataclass(frozen=True)
class Numeral(Lettered):
    heading: str
    number: str

    size = (WIDTH, 200)

    def paint(self, p: QPainter) -> None:
        text(p, box(WIDTH, 36, 0, -80), self.heading, 26 * self.text_scale, FADED, bold=True)
        text(p, box(WIDTH, 164, 0, 18), self.number, 132, "#6d2a1e", bold=True)


def paragraph(table: Table[Valley], page: Page, leaf: Printed) -> Iterator[Piece]:
    """The left page."""
    step, words = table.view.step, table.words
    number = f"{step.typed or ''}_" if isinstance(step, book.Dial) else str(leaf.paragraph)
    yield Piece("book:paragraph", Numeral(words.tr("Paragraph"), number), 344, 164, Z + 0.5)
    if isinstance(step, book.Transcribe):
        yield Piece("book:note", Passage(_origin(words, leaf), 92), 344, 320, Z + 0.5)
    elif isinstance(step, book.Outcome) and page.reached != FAILED and not leaf.has_cave:
        note = words.tr("The cave for a success comes by itself. Click an item twice to gain two.")
        yield Piece("book:note", Passage(note, 92), 344, 320, Z + 0.5)


def _origin(words: Wording, leaf: Printed) -> str:
    if leaf.by_lot:
        return words.tr(
            "This number is our stand-in, drawn by lot, because the cave card is not in My box. "
            "If it begins in the middle of a story, draw another."
        )
    told = words.tr("Have it read from your encounter book, without the rewards.")
    return (
        words.tr("Your cave card names it for a roll of {roll}. {then}", roll=leaf.roll, then=told)
        if leaf.roll
        else told
    )


def keypad(table: Table[Valley], page: Page, leaf: Printed) -> Iterator[Piece]:
    """The right page, while something is being entered."""
    step = table.view.step
    assert isinstance(step, book.Entering)
    pad = _Pad(table, step)
    if isinstance(step, book.Dial):
        for at, digit in enumerate((*range(1, 10), 0)):
            row, column = divmod(at + (not digit), 3)
            yield pad.key(
                n.DIGIT[digit], Key(str(digit), width=84, height=76), MIDDLE + 94 * (column - 1), 126 + 86 * row
            )
    elif isinstance(step, book.Transcribe):
        yield from _choice(pad, page, leaf)
    else:
        yield from _outcome(pad, page, leaf)


class _Pad:
    def __init__(self, table: Table[Valley], step: book.Entering) -> None:
        self.s, self.words, self.step, self.legal = table.view, table.words, step, step.moves(table.view)

    def key(self, move: Move, look: Key, x: float, y: float) -> Piece:
        opacity = 1 if look.lit or move in self.legal else 0.35
        return Piece(keys.entry(move), look, x, y, Z + 1, opacity=opacity, tip=(self.step.describe(self.s, move),))

    def row(
        self, title: str, y: float, moves: Sequence[Move], lit: Iterable[object], sign: str = ""
    ) -> Iterator[Piece]:
        if moves:
            caption = Caption(title, TITLES - 8, 15, BROWN, LEFT, True)
            yield Piece(f"book:row:{y}", caption, MARGIN + TITLES / 2 - 4, y, Z + 1)
        for at, move in enumerate(moves):
            if "kind" in move.fields:
                look = Key(symbol=move.kind, lit=move.kind in lit)
            else:
                look = Key(format(move.number, sign), lit=move.number in lit)
            yield self.key(move, look, MARGIN + TITLES + PITCH * (at + 0.5) - 4, y)

    def worded(self, moves: Sequence[Move], top: float, columns: int, lit: Sequence[Move] = ()) -> Iterator[Piece]:
        width = WIDTH / columns
        for at, move in enumerate(moves):
            row, column = divmod(at, columns)
            look = Key(self.words.say(self.step.describe(self.s, move)), lit=move in lit, width=width - 5, height=36)
            yield self.key(move, look, MARGIN + width * (column + 0.5), top + 41 * row)


def _heading(words: str, ink: str) -> Piece:
    return Piece("book:heading", Caption(words, 470, 19, ink, LEFT, True), MARGIN + 235, 48, Z + 1)


def _choice(pad: _Pad, page: Page, leaf: Printed) -> Iterator[Piece]:
    words = pad.words
    yield _heading(words.tr("What does the book say of your choice?"), FADED)
    yield from pad.row(words.tr("Thresholds"), 100, n.NEEDS.each(book.THRESHOLDS), leaf.thresholds)
    yield from pad.row(words.tr("Bonus lanterns"), 150, n.BONUS.each(book.BONUSES), [page.bonus], "+")
    yield from pad.row(words.tr("Fee"), 200, n.FEE.each(book.FEES), [leaf.fee])
    yield from pad.worded([move for move in (n.JUMP, n.REDRAW, n.BORROW) if move in pad.legal], 356, 1)


def _outcome(pad: _Pad, page: Page, leaf: Printed) -> Iterator[Piece]:
    s, words, reward, failed = pad.s, pad.words, page.reward or NOTHING, page.reached == FAILED
    if failed:
        yield _heading(words.tr("Failed with %n lantern(s)", n=s.total(page)), RED)
    elif page.reached:
        yield _heading(words.tr("Success: the reward at {needs}", needs=page.reached), GREEN)
    else:
        yield _heading(words.tr("No roll was needed"), GREEN)
    yield Piece(keys.SEAL, Seal(failed), 1204, 48, Z + 2, scale=0.7)
    items = [each.id for each in (*s.pack.goods.items, *s.pack.drinks.items)]
    yield from pad.row(words.tr("Coins"), 98, n.EARN.each(book.GAINS), [reward.coins], "+")
    yield from pad.row("", 141, n.EARN.each(book.LOSSES), [reward.coins], "+")
    yield from pad.row(words.tr("Reputation"), 184, n.REPUTATION.each(book.REPUTATIONS), [reward.reputation], "+")
    yield from pad.row(words.tr("Items gained"), 227, n.GAIN.each(items), reward.items)
    yield from pad.row(words.tr("Items lost"), 270, n.LOSE.each(dict.fromkeys(s.items[page.seat])), leaf.lost)
    rare = [n.CLAIM, n.HURT, *n.JOIN.each((RECRUIT, *s.specials))]
    lit = [*[n.CLAIM] * reward.caves, *[n.HURT] * reward.injury, n.JOIN[reward.villager or ""]]
    yield from pad.worded(rare, 316, max(4, ceil(len(rare) / 2)), lit)
