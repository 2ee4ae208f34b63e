"""The stories told so far, as a pile of cards. Each holds only the ending that was reached."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.core.messages import Message, Verbatim, msg
from boardgames_qt.games.above_and_below import stories
from boardgames_qt.games.above_and_below.book import FAILED
from boardgames_qt.games.above_and_below.state import Page, Valley
from boardgames_qt.tabletop.board import Piece, Table
from boardgames_qt.tabletop.language import language
from boardgames_qt.tabletop.paint import LEFT, clipped, draw, moved, shadow, text
from boardgames_qt.tabletop.shapes import rounded, seat_mark
from boardgames_qt.views.above_and_below import keys
from boardgames_qt.views.above_and_below.book_pieces import spoils
from boardgames_qt.views.above_and_below.glyphs import BROWN, PARCHMENT, Lettered
from boardgames_qt.views.above_and_below.illustrations import STAGE, Illustration, illustrate
from boardgames_qt.views.above_and_below.pages import FADED, Seal, ShutBook


@dataclass(frozen=True)
class StoryCard(Lettered):
    encounter: str
    setting: str
    title: str
    byline: str
    seat: int
    colour: str
    failed: bool

    size = (224, 126)
    is_card = True

    def paint(self, p: QPainter) -> None:
        shadow(p, self.outline())
        draw(p, self.outline(), PARCHMENT, self.colour, 2.4)
        window, whole = rounded(QRectF(-107, -58, 214, 75), 5), Illustration(self.encounter, self.setting).rect
        with clipped(p, window), moved(p, -0.56 * (whole.left() + STAGE + 6), -20.5, 0.56):
            illustrate(p, whole, self.encounter, self.setting)
        draw(p, window, None, BROWN)
        text(p, QRectF(-105, 20, 210, 20), self.title, 15 * self.text_scale, "#6d2a1e", LEFT, bold=True)
        draw(p, seat_mark(self.seat, 5.5, -99, 50), self.colour, BROWN)
        text(p, QRectF(-89, 41, 166, 18), self.byline, 13 * self.text_scale, FADED, LEFT)
        Seal(self.failed).paint_at(p, 95, 49, 0.33)


def verdict(s: Valley, page: Page) -> Message:
    if page.reached == FAILED:
        return msg("Failed with %n lantern(s)", n=s.total(page))
    return msg("Succeeded with %n lantern(s)", n=s.total(page)) if page.reached else msg("No roll was needed")


def pile(table: Table[Valley]) -> Iterator[Piece]:
    if told := table.view.journal:
        tip = (msg("The stories so far"), msg("Click to lay them out, and point at one to read it."))
        cards = tuple(_card(table, number, page) for number, page in enumerate(told))
        yield Piece(keys.JOURNAL, ShutBook(len(told)), 246, 542, 5, angle=8, tip=tip, contents=cards)


def _card(table: Table[Valley], number: int, page: Page) -> Piece:
    s, words, failed = table.view, table.words, page.reached == FAILED
    outcome, colour = verdict(s, page), table.players[page.seat].colour
    if page.reward and (found := spoils(words, page, page.reward)):
        outcome = msg("{verdict} → {spoils}", verdict=outcome, spoils=tuple(Verbatim(what) for _, what in found))
    title, setting = msg("{name}", name=page.title), "tunnel"
    lines: tuple[Message | str, ...] = (title, outcome)
    if not page.printed:
        encounter = s.pack.encounter[page.encounter]
        story, setting = stories.story(encounter, language()), encounter.setting
        chose = msg("{party} chose “{choice}”.", party=page.party, choice=s.approach(page).id)
        lines = (story.scene, chose, story.ending(page.choice, failed=failed), outcome)
    byline = words.tr("Round {number} · {seat}", number=page.round, seat=page.seat)
    look = StoryCard(page.encounter, setting, words.say(title), byline, page.seat, colour, failed)
    return Piece(f"story:{number}", look, tip=tuple(line for line in lines if line))
