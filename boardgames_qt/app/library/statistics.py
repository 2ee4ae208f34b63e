"""Plays, wins and scores, for any player, game and way of playing."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import TypeVar

from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QScrollArea, QWidget

from boardgames_qt.app.desk.players import player_name
from boardgames_qt.app.desk.seat_rows import combo
from boardgames_qt.app.library import plots
from boardgames_qt.app.library.bookmark import Bookmark
from boardgames_qt.app.library.dialogs import narrow, refill
from boardgames_qt.app.library.words import game_titles, said_of, value_name
from boardgames_qt.app.widgets.style import column, empty, label, panel, row
from boardgames_qt.core.aid.any_game import OTHER
from boardgames_qt.core.messages import isolated
from boardgames_qt.core.options import OneOf, PerSeat
from boardgames_qt.games import GAMES
from boardgames_qt.storage.index import Listing
from boardgames_qt.storage.roster import Who, spellings
from boardgames_qt.storage.statistics import Showing, Tally, by_month, showings, tally, value_of
from boardgames_qt.tabletop.language import tr, wording

K = TypeVar("K")
MOST_BARS = 12
MOST_LINES = 6


class StatisticsPage(QWidget):
    def __init__(self, bookmark: Bookmark, scale: float) -> None:
        super().__init__()
        self._bookmark, self._scale = bookmark, scale
        self._listings: Sequence[Listing] = ()
        self._names: dict[Who, str] = {}
        self._titles: dict[str, str] = {}
        self.game, self.player = narrow(combo(tr("Game"), {}), 16), narrow(combo(tr("Player"), {}), 12)
        self.options: dict[str, QComboBox] = {}
        self._option_row = row()
        self.settings: dict[str, QCheckBox] = {}
        for setting, name, meaning in (
            ("physical", tr("Physical"), tr("Table-aid sessions, followed tables and logged plays")),
            ("human", tr("People only"), tr("Games on screen with no bot")),
            ("bot", tr("With bots"), tr("Games on screen with at least one bot")),
        ):
            self.settings[setting] = QCheckBox(name)
            self.settings[setting].setToolTip(meaning)
        self.game.activated.connect(self._change_game)
        self.player.activated.connect(self._read_filters)
        for tick in self.settings.values():
            tick.clicked.connect(self._read_filters)
        self._tiles, self._grid = row(), QGridLayout()
        self._grid.setSpacing(10)
        self.figures: dict[str, str] = {}
        self.charts: dict[str, QWidget] = {}
        page = QScrollArea(widgetResizable=True)
        page.setWidget(panel("", column(self._tiles, self._grid)))
        self.setLayout(column(row(self.game, self.player, self._option_row, None, *self.settings.values()), page))
        self.setFocusProxy(self.game)

    def present(self, listings: Sequence[Listing]) -> None:
        self._listings = listings
        known = sorted(spellings(listings).items(), key=lambda each: (each[0].bot, each[0].name))
        self._names = {player: player_name(player, spelling) for player, spelling in known}
        if self._bookmark.counted.player not in self._names:
            self._bookmark.counted = replace(self._bookmark.counted, player=None)
        self._titles = game_titles(listings)
        refill(self.game, {"": tr("All games"), **self._titles}, self._bookmark.counted.game)
        wanted = self._bookmark.counted = replace(self._bookmark.counted, game=self.game.currentData())
        self.player.clear()
        self.player.addItems([tr("Everyone"), *self._names.values()])
        self.player.setCurrentIndex([None, *self._names].index(wanted.player))
        for setting, tick in self.settings.items():
            tick.setChecked(setting in wanted.settings)
        self._offer_options()
        self._draw()

    def leave(self) -> None:
        self._clear()

    def _change_game(self) -> None:
        self._bookmark.counted = replace(self._bookmark.counted, game=self.game.currentData(), options={})
        self._offer_options()
        self._draw()

    def _offer_options(self) -> None:
        wanted = self._bookmark.counted
        empty(self._option_row)
        self.options = {}
        for option in GAMES.get(wanted.game, OTHER).options:
            if isinstance(option, OneOf):
                words = wording(wanted.game)
                texts = {str(value): words.say(text) for value, text in option.values.items()}
                name = words.say(option.label)
                box = combo(name, {"": tr("{option}: any", option=name), **texts}, wanted.options.get(option.key))
                box.activated.connect(self._read_filters)
                self._option_row.addWidget(box)
                self.options[option.key] = box

    def _read_filters(self) -> None:
        self._bookmark.counted = replace(
            self._bookmark.counted,
            player=[None, *self._names][self.player.currentIndex()],
            settings=frozenset(setting for setting, tick in self.settings.items() if tick.isChecked()),
            options={key: box.currentData() for key, box in self.options.items() if box.currentData()},
        )
        self._draw()

    def _clear(self) -> None:
        for chart in self.charts.values():
            chart.close()
        self.figures, self.charts = {}, {}
        empty(self._tiles)
        empty(self._grid)

    def _draw(self) -> None:
        self._clear()
        wanted = self._bookmark.counted
        found = showings(self._listings, wanted)
        if not found:
            nothing = label(tr("No finished game matches. Finish one, or log a past play."), "muted")
            self._grid.addWidget(panel("card", row(None, nothing, None)), 0, 0, 1, 2)
            return
        # Among rivals somebody always wins, so wins say something only of one player, or of a team.
        wins = wanted.player is not None or (bool(wanted.game) and found[-1].listing.cooperative)
        self.figures = dict(self._headlines(found, wins=wins))
        for name, figure in self.figures.items():
            self._tiles.addWidget(
                panel("card", column(label(name, "muted"), label(figure, "display"), spacing=2, margins=(16, 10)))
            )
        self.charts = {chart.accessibleName(): chart for chart in self._charts(found, wins=wins)}
        for number, (title, chart) in enumerate(self.charts.items()):
            card = panel("card", column(label(title, "title"), chart, margins=(16, 12)))
            alone = number == len(self.charts) - 1 and number % 2 == 0
            self._grid.addWidget(card, number // 2, number % 2, 1, 2 if alone else 1)
        for place in (0, 1):
            self._grid.setColumnStretch(place, 1)

    def _headlines(self, found: Sequence[Showing], *, wins: bool) -> Iterator[tuple[str, str]]:
        total = tally(found, lambda showing: True)[True]
        yield tr("Plays"), str(total.plays)
        if wins:
            yield tr("Wins"), str(total.wins)
            yield tr("Win rate"), total.percentage
        else:
            yield tr("Different players"), str(len({showing.who for showing in found}))
        if self._bookmark.counted.game and total.scores:
            yield tr("Mean score"), f"{fmean(total.scores):.1f}"
            yield tr("Best score"), str((min if found[-1].listing.details.scoring == "lowest" else max)(total.scores))

    def _charts(self, found: Sequence[Showing], *, wins: bool) -> Iterator[QWidget]:
        wanted, scale = self._bookmark.counted, self._scale
        players = tally(found, lambda showing: showing.who)
        if wanted.player is None:
            title = tr("By player") if len(players) <= MOST_BARS else tr("The %n most frequent players", n=MOST_BARS)
            yield plots.bars(title, _ranked(players, self._names.__getitem__), scale, wins=True)
        if not wanted.game:
            games = tally(found, lambda showing: showing.listing.subject)
            title = tr("By game") if len(games) <= MOST_BARS else tr("The %n most played games", n=MOST_BARS)
            yield plots.bars(title, _ranked(games, self._titles.__getitem__), scale, wins=wins)
        else:
            yield from self._by_option(found, wins=wins)
        yield plots.months(
            tr("Plays and wins by month") if wins else tr("Plays by month"), by_month(found), scale, wins=wins
        )
        if wanted.game:
            scorers = sorted((each for each in players if players[each].scores), key=lambda each: -players[each].plays)
            series = [
                (
                    self._names[player],
                    [(s.listing.played, s.score) for s in found if s.who == player and s.score is not None],
                )
                for player in scorers[:MOST_LINES]
            ]
            if series:
                yield plots.scores(tr("Scores over time"), series, scale)

    def _by_option(self, found: Sequence[Showing], *, wins: bool) -> Iterator[QWidget]:
        game = self._bookmark.counted.game
        roles = tally(found, lambda showing: said_of(showing.listing.details.roles, showing.seat) or None)
        if roles and game not in GAMES:
            yield plots.bars(tr("Role"), _ranked(roles, isolated), self._scale, wins=True)
        for option in GAMES.get(game, OTHER).options:
            tallies = tally(found, partial(value_of, option))
            if tallies and (wins or isinstance(option, PerSeat)):
                name = partial(value_name, game, option)
                if isinstance(option, OneOf):
                    rows = [(name(value), tallies[value]) for value in map(str, option.values) if value in tallies]
                else:
                    rows = _ranked(tallies, name)
                yield plots.bars(wording(game).say(option.label), rows, self._scale, wins=True)


def _ranked(tallies: Mapping[K, Tally], name: Callable[[K], str]) -> list[tuple[str, Tally]]:
    most = sorted(tallies.items(), key=lambda each: (-each[1].plays, -each[1].wins))[:MOST_BARS]
    return [(name(key), total) for key, total in most]
