"""A game's puzzles: a person's own mistakes, and those that come with it."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import groupby
from time import time

from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from boardgames_qt.app.progress.pupil import Pupil, card, day_of
from boardgames_qt.app.widgets.style import button, column, label, panel, row
from boardgames_qt.app.widgets.wrapping import Wrapping
from boardgames_qt.bots.analysis.sentences import share
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.messages import msg
from boardgames_qt.progress.exercises import DIFFICULTIES, Exercise, own_exercise, shipped_exercise
from boardgames_qt.progress.puzzles import shipped_puzzles
from boardgames_qt.storage.attempts import History, histories
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.language import say, tr
from boardgames_qt.tabletop.paint import qicon

MOST_SHOWN = 24
MARKS = {True: ("check", theme.ACCENT, msg("Solved")), False: ("x", theme.COSTLY, msg("Missed"))}


def puzzles_page(pupil: Pupil) -> QLayout:
    try:
        tried, problem = histories(), []
    except UserError as error:
        tried, problem = {}, [label(say(error.message), "warning", wrap=True)]
    about = tr("Any line as good as the engine's counts. One that you miss comes back the next day, and a week later.")
    return column(
        *problem, _own(pupil, tried), _shipped(pupil, tried), label(about, "reason", wrap=True), None, spacing=14
    )


def _own(pupil: Pupil, tried: Mapping[str, History]) -> QWidget:
    examples = {each.slip.puzzle: each for each in pupil.insights.examples if each.slip.puzzle}.values()
    exercises = [own_exercise(each, day_of(each.listing)) for each in examples]
    if not exercises:
        about = tr("When a finished game has been analysed, its mistakes and blunders come back here.")
        return card(tr("Your own mistakes"), label(about, "muted", wrap=True))
    titles = [
        tr("{day}, turn {number}", day=day_of(each.listing), number=each.slip.turn)
        + f" · {share(-exercise.verdict.loss, signed=True)}"
        for each, exercise in zip(examples, exercises, strict=True)
    ]
    buttons = _buttons(pupil, exercises, tried, dict(enumerate(titles[:MOST_SHOWN])))
    return card(tr("Your own mistakes"), _summary(pupil, exercises, tried, primary=True), buttons)


def _shipped(pupil: Pupil, tried: Mapping[str, History]) -> QWidget:
    puzzles, lines = list(enumerate(shipped_puzzles(pupil.game.id))), list[QBoxLayout]()
    exercises = [shipped_exercise(pupil.game, puzzle, at + 1) for at, puzzle in puzzles]
    for difficulty, group in groupby(puzzles, lambda each: each[1].difficulty):
        title = label(say(DIFFICULTIES[difficulty]), "muted")
        title.setFixedWidth(round(90 * pupil.scale))
        buttons = _buttons(pupil, exercises, tried, {at: str(at + 1) for at, _ in group})
        lines.append(row(title, buttons))
        lines[-1].setStretchFactor(buttons, 1)
    return card(tr("From games between bots"), _summary(pupil, exercises, tried, primary=False), *lines)


def _due(exercises: Sequence[Exercise], tried: Mapping[str, History]) -> list[Exercise]:
    """Those that have come back go first."""
    due = [each for each in exercises if tried.get(each.key, History()).is_due(time())]
    return sorted(due, key=lambda each: each.key not in tried)


def _summary(pupil: Pupil, exercises: Sequence[Exercise], tried: Mapping[str, History], *, primary: bool) -> QLayout:
    due, solved = _due(exercises, tried), sum(bool(tried.get(each.key, History()).solved) for each in exercises)
    start = button(tr("Solve the next"), lambda: pupil.ways.puzzled.emit(due), primary=primary, icon="play")
    start.setEnabled(bool(due))
    said = tr("{solved} of {total} solved, {due} waiting", solved=solved, total=len(exercises), due=len(due))
    return row(start, label(said, "muted"), None)


def _buttons(
    pupil: Pupil, exercises: Sequence[Exercise], tried: Mapping[str, History], titles: dict[int, str]
) -> QWidget:
    wrapping = Wrapping()
    for at, title in titles.items():
        chosen = [exercises[at], *_due(exercises[at + 1 :], tried)]
        made = button(title, partial(pupil.ways.puzzled.emit, chosen))
        if (solved := tried.get(exercises[at].key, History()).solved) is not None:
            made.setIcon(qicon(*MARKS[solved][:2]))
            made.setAccessibleDescription(say(MARKS[solved][2]))
        wrapping.addWidget(made)
    return panel("", wrapping)
