"""The ladder, today's deal, and a friend's."""

from datetime import date
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QLineEdit, QWidget

from boardgames_qt.app.desk.rungs import REACHED, Peg
from boardgames_qt.app.progress.pupil import Pupil, card
from boardgames_qt.app.progress.results import outcome_of
from boardgames_qt.app.widgets.style import button, column, label, named, row
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.match import Match, Seat, fresh_seed
from boardgames_qt.host.first_game import first_game
from boardgames_qt.progress.deals import Deal
from boardgames_qt.progress.ladder import Reached, Rung, sitters, standings
from boardgames_qt.storage.roster import who_sat
from boardgames_qt.tabletop.language import say, tr, wording
from boardgames_qt.tabletop.sprites import picture

DAILY_RIVALS = "hard"
TEAM_MATES = "normal"


def challenges_page(pupil: Pupil) -> QLayout:
    both = row(column(_ladder(pupil), None), column(_daily(pupil), _from_a_friend(pupil), None, spacing=14), spacing=14)
    both.setStretch(0, 3)
    both.setStretch(1, 2)
    return both


def _table(pupil: Pupil, level: str) -> list[Seat]:
    game = pupil.game
    return [pupil.seat, *[Seat("", TEAM_MATES if game.cooperative else level)] * (max(2, game.players[0]) - 1)]


def _climb(pupil: Pupil, rung: Rung) -> None:
    if rung.level or rung.options:
        pupil.ways.played.emit(Match(pupil.game, _table(pupil, rung.level), rung.options, seed=fresh_seed()))
    else:
        pupil.ways.played.emit(first_game(pupil.game, pupil.seat.name))


def _ladder(pupil: Pupil) -> QWidget:
    words, grid = wording(pupil.game.id), QGridLayout()
    grid.setSpacing(14)
    grid.setColumnStretch(1, 1)
    found = standings(pupil.game, sitters(pupil.game.id, pupil.listings, pupil.who))
    following = next((each for each in found if each.reached is not Reached.UNAIDED), None)
    for place, each in enumerate(found):
        peg, title = label(), words.say(each.rung.title)
        peg.setPixmap(picture(Peg(each.reached), 1.5 * pupil.scale, peg.devicePixelRatioF()))
        notes = " · ".join(map(words.say, filter(None, (REACHED[each.reached], each.best))))
        play = button(
            tr("Take it on") if place else tr("Learn to play"),
            partial(_climb, pupil, each.rung),
            primary=each is following,
        )
        play.setAccessibleName(title)
        grid.addWidget(peg, place, 0)
        grid.addLayout(column(label(title, "prompt", wrap=True), label(notes, "muted", wrap=True), spacing=2), place, 1)
        grid.addWidget(play, place, 2)
    about = tr(
        "Every game on the screen counts. Hints, a marked undo, a look at hidden cards, teaching notes "
        "and a deal that you have had before are help."
    )
    return card(tr("The ladder"), grid, label(about, "reason", wrap=True))


def _daily(pupil: Pupil) -> QWidget:
    deal = Deal.daily(pupil.game, date.today())
    tried = [
        outcome_of(listing.winners, listing.points, listing.turns, [seat])
        for listing in deal.attempts(pupil.listings, pupil.game.shipped_pack())
        for seat, who in enumerate(who_sat(listing.seats))
        if who == pupil.who
    ]
    about = tr("Everyone has the same cards today, and the same bots.")
    play = button(
        tr("Play this deal again") if tried else tr("Play today's deal"),
        lambda: pupil.ways.played.emit(deal.match(_table(pupil, DAILY_RIVALS))),
        icon="sun",
    )
    return card(tr("Today's deal"), label(about, "muted", wrap=True), *map(label, tried[:3]), row(play, None))


def _from_a_friend(pupil: Pupil) -> QWidget:
    code, problem = named(QLineEdit(maxLength=80), spoken=tr("A deal's code")), label(style="warning", wrap=True)
    code.setPlaceholderText(tr("A deal's code"))

    def go() -> None:
        try:
            deal = Deal.read(code.text())
        except UserError as error:
            problem.setText(say(error.message))
        else:
            pupil.ways.dealt.emit(deal.game.id, deal.code)

    code.returnPressed.connect(go)
    about = label(tr("At the end of any game, “Same deal” shows its code."), "muted", wrap=True)
    return card(tr("A friend's deal"), about, row(code, button(tr("Deal it"), go)), problem)
