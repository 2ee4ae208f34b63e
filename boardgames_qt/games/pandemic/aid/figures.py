"""The figures for the scoreboard and the review."""

from boardgames_qt.core.aid.blocks import Cell
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import Message, msg, percent
from boardgames_qt.core.results import Row
from boardgames_qt.games.pandemic.aid.table import CURES, OUTBREAKS, TAPS, difficulty, tracker_of, untapped
from boardgames_qt.games.pandemic.pack import PandemicPack


def glance(p: Page[PandemicPack]) -> list[tuple[Message, Cell]]:
    """Of a game that has gone on without the tracker, only the player deck's count is known."""
    tracker = tracker_of(p)
    skips = untapped(p, tracker)
    figures: list[tuple[Message, Cell]] = [(msg("Player cards left"), tracker.after(*skips).cards_left)]
    if not skips:
        figures += [
            (msg("Epidemic next draw"), percent(tracker.epidemic_within(1))),
            (msg("Epidemics"), f"{tracker.epidemics}/{difficulty(p)}"),
            (msg("Infection rate"), tracker.rate),
        ]
    typed = {CURES: msg("Cures discovered"), OUTBREAKS: msg("Outbreaks")}
    return figures + [(label, p.value(key, 0)) for key, label in typed.items() if p.items(key)]


def measures(p: Page[PandemicPack]) -> list[Row]:
    """At the end of each turn, except the chance, which is that of its draw."""
    tracker = tracker_of(p, ())
    ends = {0: tracker}
    for tap in p.items(TAPS):
        tracker = tracker.after(tap)
        ends[tracker.turn] = tracker
    *befores, _ = ends.values()
    _, *turns = ends.values()
    rows = [
        Row(msg("Chance of an epidemic (%)"), tuple(round(100 * each.epidemic_within(1)) for each in befores)),
        Row(msg("Epidemics"), tuple(each.epidemics for each in turns)),
        Row(msg("Infection rate"), tuple(each.rate for each in turns)),
        Row(msg("Player cards left"), tuple(each.cards_left for each in turns)),
    ]
    return rows if turns else []
