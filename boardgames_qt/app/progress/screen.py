"""Getting better at one game: its challenges, its puzzles, and what a person's games show."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QScrollArea

from boardgames_qt.app.desk.assessor import Assessor
from boardgames_qt.app.desk.indexer import Indexer
from boardgames_qt.app.desk.menus import Menus
from boardgames_qt.app.desk.players import player_name
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.desk.screen import Screen
from boardgames_qt.app.desk.seat_rows import combo
from boardgames_qt.app.progress.challenges import challenges_page
from boardgames_qt.app.progress.insights import insights_page
from boardgames_qt.app.progress.pupil import Pupil, Ways
from boardgames_qt.app.progress.puzzle_list import puzzles_page
from boardgames_qt.app.widgets.style import button, column, label, panel, restyle, row, tool_button
from boardgames_qt.core.match import Seat
from boardgames_qt.games import GAMES
from boardgames_qt.progress.assessments import is_assessed
from boardgames_qt.progress.insights import Insights
from boardgames_qt.storage.roster import Who, spellings, who_sat
from boardgames_qt.tabletop.language import tr, wording
from boardgames_qt.tabletop.theme import SEAT_COLOURS

PAGES = {"challenges": challenges_page, "puzzles": puzzles_page, "insights": insights_page}
WIDEST = 1240


@dataclass
class Bookmark:
    """It outlives the screen. Until a game and a player are chosen, they are those of the latest game."""

    tab: str = "challenges"
    game: str = ""
    player: Who | None = None


class ProgressScreen(Screen):
    def __init__(self, bookmark: Bookmark, preferences: Preferences, menus: Menus) -> None:
        super().__init__()
        self._bookmark, self._scale = bookmark, preferences.text_scale
        self.ways, self.indexer, self.assessor = Ways(self), Indexer(self), Assessor(self)
        self._people: dict[Who, str] = {}
        self._shown: object = None
        self.game = combo(tr("Game"), {game.id: wording(game.id).say(game.title) for game in GAMES.values()})
        self.player, self.status = combo(tr("Player"), {}), label(style="muted")
        self.player.setMaximumWidth(200)
        for box in (self.game, self.player):
            box.activated.connect(self._choose)
        titles = {"challenges": tr("Challenges"), "puzzles": tr("Puzzles"), "insights": tr("Insights")}
        self._tabs = {tab: button(title, partial(self.turn_to, tab)) for tab, title in titles.items()}
        self.body = QScrollArea(widgetResizable=True)
        home = tool_button(menus.actions["home"], named=False)
        top = row(home, self.game, label(" "), *self._tabs.values(), None, self.status, self.player, margins=(10, 6))
        self.setLayout(column(panel("top", top), self.body, spacing=0))
        self.indexer.changed.connect(self._list_people)
        self.assessor.progressed.connect(self._present)
        self.indexer.refresh()

    def turn_to(self, tab: str) -> None:
        self._bookmark.tab = tab
        self._present()

    def leave(self) -> None:
        self.indexer.stop()
        self.assessor.stop()

    def _list_people(self) -> None:
        listings, mark = self.indexer.index.listings, self._bookmark
        self.assessor.follow(listings)
        played = sorted(filter(is_assessed, listings), key=lambda each: -each.saved)
        names = spellings(played)
        self._people = {who: names[who] for each in played for who in who_sat(each.seats) if not who.bot}
        mark.game = mark.game or next((each.game for each in played), next(iter(GAMES)))
        mark.player = mark.player if mark.player in self._people else next(iter(self._people), None)
        self.game.setCurrentIndex(self.game.findData(mark.game))
        self.player.clear()
        self.player.addItems([player_name(*each) for each in self._people.items()])
        self.player.setCurrentIndex(list(self._people).index(mark.player) if mark.player else -1)
        self.player.setVisible(bool(self._people))
        self._present()

    def _choose(self) -> None:
        mark = self._bookmark
        mark.game, mark.player = self.game.currentData(), [*self._people, None][self.player.currentIndex()]
        self._present()

    def _present(self) -> None:
        """A page is made again only when what it shows has changed, so that typing and clicks are not lost."""
        mark, listings = self._bookmark, self.indexer.index.listings
        self.assessor.first = mark.game
        self.status.setText(self.assessor.status)
        assessed = self.assessor.assessed(mark.game)
        shown = mark.tab, mark.game, mark.player, len(listings), mark.tab != "challenges" and len(assessed)
        if shown == self._shown:
            return
        self._shown, who = shown, mark.player or Who("")
        for name, widget in self._tabs.items():
            restyle(widget, "lit" if name == mark.tab else "")
        seat = Seat(self._people.get(who, ""), None, who.default if who.default in SEAT_COLOURS else "")
        pupil = Pupil(GAMES[mark.game], who, seat, listings, Insights(assessed, who), self.ways, self._scale)
        page = panel("", PAGES[mark.tab](pupil))
        page.setMaximumWidth(round(WIDEST * self._scale))
        middle = row(None, page, None, spacing=0, margins=(18, 14))
        middle.setStretchFactor(page, 100)
        if old := self.body.takeWidget():
            old.deleteLater()
        self.body.setWidget(panel("", middle))
