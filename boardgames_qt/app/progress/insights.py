"""Am I getting better, and what do I keep getting wrong?"""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from PySide6.QtWidgets import QGridLayout, QLayout, QProgressBar, QWidget

from boardgames_qt.app.progress.pupil import Pupil, card, day_of
from boardgames_qt.app.widgets.style import button, column, label, named, panel, row
from boardgames_qt.app.widgets.wrapping import Wrapping
from boardgames_qt.bots.analysis.sentences import share
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.progress.insights import FEW_EXAMPLES, FEW_GAMES, Cost, Estimate, Insights
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.language import say, tr, wording

PHASES = (msg("Opening third"), msg("Middle third"), msg("Last third"))
TRENDS = {
    None: msg("Too few games to tell whether you are getting better."),
    -1: msg("You are getting better: your later games gave clearly less away."),
    0: msg("No clear change between your earlier and later games."),
    1: msg("Your later games gave clearly more away. Were they harder?"),
}
HABITS, EXAMPLES, MOST_BARS, AVERAGED = 3, 4, 6, 5


def insights_page(pupil: Pupil) -> QLayout:
    insights, words = pupil.insights, wording(pupil.game.id)
    if not insights.outings:
        about = tr("Finish a game on the screen. It is analysed while this screen or the library is open.")
        return column(card(tr("Nothing to show yet"), label(about, "muted", wrap=True)), None)
    phases = {each.key: each.share for each in insights.costs(lambda slip: slip.phase)}
    decisions = [(words.say(Message(each.key)), each.share) for each in insights.costs(lambda slip: slip.decision)]
    losses = card(
        tr("Where your mistakes cost most"),
        _bars([(say(title), phases.get(at, 0)) for at, title in enumerate(PHASES)], decisions[:MOST_BARS]),
        None,
    )
    trend = card(
        tr("Given away per turn, game by game"),
        _chart(insights, pupil.scale),
        label(tr("A dot is a game, and the line is the mean of the last five."), "reason", wrap=True),
        label(say(TRENDS[insights.trend()]), wrap=True),
    )
    charts = row(trend, losses, spacing=12)
    charts.setStretch(0, 1)
    charts.setStretch(1, 1)
    few = tr("Only %n game(s) so far. Expect these figures to change a lot.", n=len(insights.outings))
    caveat = [label(few, "warning", wrap=True)] if len(insights.outings) < FEW_GAMES else []
    return column(*caveat, _figures(insights), _habits(pupil), charts, None, spacing=12)


def _figures(insights: Insights) -> QLayout:
    count = len(insights.outings)
    figures = (
        (tr("Winning chance given away per turn"), *_with_margin(insights.loss_per_turn(), 1)),
        (
            tr("Win rate"),
            share(insights.wins() / count),
            tr("{wins} of {count}", wins=f"{insights.wins():.3g}", count=count),
        ),
        (tr("Win rate with luck taken out"), *_with_margin(insights.wins_without_luck(), 0)),
    )
    tiles = (
        column(
            label(title, "muted", wrap=True),
            None,
            row(label(figure, "display"), label(note, "muted"), None),
            spacing=0,
            margins=(18, 8),
        )
        for title, figure, note in figures
    )
    line = row(*(panel("card", tile) for tile in tiles), spacing=12)
    for place in range(len(figures)):
        line.setStretch(place, 1)
    return line


def _with_margin(estimate: Estimate, places: int) -> tuple[str, str]:
    return f"{estimate.mean:.{places}%}", "" if estimate.margin is None else f"± {min(1, estimate.margin):.{places}%}"


def _habits(pupil: Pupil) -> QWidget:
    costs = pupil.insights.costs(lambda slip: slip.habit)[:HABITS]
    nothing = [] if costs else [label(tr("The engine has found no mistake of yours."), "muted")]
    return card(tr("Your costliest habits"), *nothing, *(_habit(pupil, each) for each in costs))


def _habit(pupil: Pupil, cost: Cost[str]) -> QLayout:
    count, examples = len(cost.examples), Wrapping()
    said = tr("%n time(s), and {loss} of what your mistakes cost", n=count, loss=share(cost.share))
    said += " · " + tr("too few to be sure that it is a habit") if count < FEW_EXAMPLES else ""
    for each in cost.examples[:EXAMPLES]:
        verdict = each.slip.verdict
        opener = button(
            share(-verdict.loss, signed=True),
            partial(pupil.ways.reviewed.emit, each.listing.path, verdict.at),
            icon="eye",
        )
        opener.setToolTip(tr("{day}, turn {number}", day=day_of(each.listing), number=each.slip.turn))
        opener.setAccessibleDescription(opener.toolTip())
        examples.addWidget(opener)
    words = label(wording(pupil.game.id).say(Message(cost.key)), "prompt", wrap=True)
    line = row(column(words, label(said, "reason", wrap=True), None, spacing=0), panel("", examples))
    line.setStretch(0, 3)
    line.setStretch(1, 2)
    return line


def _bars(*groups: Sequence[tuple[str, float]]) -> QLayout:
    """To one scale, with a gap between the groups."""
    grid, most = QGridLayout(), max(figure for group in groups for _, figure in group) or 1
    grid.setVerticalSpacing(4)
    grid.setColumnStretch(1, 1)
    for number, group in enumerate(groups):
        grid.setRowMinimumHeight(grid.rowCount(), 8 * bool(number))
        for title, figure in group:
            bar, line = named(QProgressBar(textVisible=False), "measure", spoken=title), grid.rowCount()
            bar.setValue(round(100 * figure / most))
            for place, cell in enumerate((label(title, "deed"), bar, label(share(figure), "reason"))):
                grid.addWidget(cell, line, place)
    return grid


def _chart(insights: Insights, scale: float) -> QWidget:
    """Each game, and the mean of the last few."""
    from boardgames_qt.app.widgets import charts

    losses = [100 * each.loss_per_turn for each in insights.outings]
    numbers, chart = list(range(1, len(losses) + 1)), charts.plot(tr("Given away per turn, game by game"), scale)
    means = [fmean(losses[max(0, end - AVERAGED) : end]) for end in numbers]
    chart.plot(numbers, losses, pen=None, symbol="o", symbolSize=7, symbolBrush=theme.MUTED, symbolPen=None)
    chart.plot(numbers, means, pen=charts.pen(0, theme.ACCENT))
    shown = numbers[:: -(-len(numbers) // 4)]
    chart.getAxis("bottom").setTicks([[(each, day_of(insights.outings[each - 1].listing)[5:]) for each in shown]])
    top = max(1, round(max(losses) + 0.5))
    chart.getAxis("left").setTicks([[(each, f"{each}%") for each in range(0, top + 1, -(-top // 4))]])
    chart.setRange(xRange=(0.5, len(losses) + 0.5), yRange=(0, top), padding=0.06)
    chart.setMinimumHeight(round(150 * scale))
    chart.setMaximumHeight(round(230 * scale))
    chart.setAccessibleDescription(", ".join(f"{each:.1f}%" for each in losses))
    made: QWidget = chart
    return made
