"""The tracker's page."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from boardgames_qt.core.aid.blocks import Act, Cell
from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import Message, msg, percent
from boardgames_qt.games.pandemic import DIFFICULTIES
from boardgames_qt.games.pandemic.aid.tracker import DIFFICULTY, Tracker
from boardgames_qt.games.pandemic.pack import PandemicPack

TAPS, MODE = "tracker.taps", "tracker.mode"
MOST_BUTTONS = 12
MODES = {
    "epidemic": msg("Epidemic"),
    "forecast": msg("Forecast"),
    "remove": msg("Resilient Population"),
    "another": msg("Another city"),
    "missed": msg("Missed a card"),
}


class Chart(NamedTuple):
    """What the map shows."""

    pack: PandemicPack
    chances: Mapping[str, Fraction]
    likely: tuple[str, ...]


def track(p: Page[PandemicPack]) -> None:
    tracker = Tracker(p.pack, p.players, p.word(DIFFICULTY, DIFFICULTIES, next(iter(DIFFICULTIES))), p.items(TAPS))
    mode, chances = p.word(MODE, MODES, "infect"), tracker.chances()
    likely = _likely(tracker, mode)
    taps = {city: _tap(tracker, mode, city) for city in p.pack.city}
    p.buttons(
        *(Act(title, {MODE: None if name == mode else name}, lit=name == mode) for name, title in MODES.items()),
        Act(msg("One Quiet Night"), {f"{TAPS}+": "quiet", MODE: None}),
    )
    p.heading(_instruction(tracker, mode))
    p.diagram(Chart(p.pack, chances, likely), taps)
    offered = likely if len(likely) <= MOST_BUTTONS or mode == "another" else ()
    p.picker(
        (Act(city, taps[city]) for city in offered),
        (Act(city, taps[city]) for city in p.pack.city if city not in offered),
    )
    p.new_column()
    if not tracker.turn:
        p.choice(DIFFICULTY, None, DIFFICULTIES)
    _epidemics(p, tracker)
    _layers(p, tracker, chances)


def _tap(tracker: Tracker, mode: str, city: str) -> Changes:
    if mode == "infect" and tracker.discards[-1:] == (city,):
        return {}  # a card cannot come up twice running, so this is one tap made twice
    unfinished = mode == "forecast" and _forecast_so_far(tracker) + 1 < tracker.pack.figures.forecast_cards
    return {f"{TAPS}+": f"{'infect' if mode == 'another' else mode}:{city}", MODE: mode if unfinished else None}


def _forecast_so_far(tracker: Tracker) -> int:
    return len(tracker.forecast) % tracker.pack.figures.forecast_cards


def _likely(tracker: Tracker, mode: str) -> tuple[str, ...]:
    layers = tracker.layers() or [()]
    if mode == "epidemic":
        return layers[-1]
    if mode == "remove":
        return tracker.discards or layers[0]
    if mode == "forecast":
        seen = tracker.infections.chances(tracker.pack.figures.forecast_cards)
        return tuple(city for city in seen if city not in tracker.forecast[: _forecast_so_far(tracker)])
    return tuple(city for city in tracker.pack.city if city not in layers[0]) if mode == "another" else layers[0]


def _instruction(tracker: Tracker, mode: str) -> Message:
    if mode != "infect":
        return {
            "epidemic": msg("Tap the bottom infection card's city."),
            "forecast": msg("Tap card {number} from the top, as put back.", number=_forecast_so_far(tracker) + 1),
            "remove": msg("Tap the card that leaves the game."),
            "another": msg("Tap the city that really came up."),
            "missed": msg("Tap the discard that is missing here."),
        }[mode]
    if not tracker.turn and tracker.flips:
        return msg("Setting up: tap %n more infection card(s).", n=tracker.flips)
    return msg(
        "Turn {number}: tap %n infection card(s).",
        number=tracker.turn + (not tracker.flips),
        n=tracker.flips or tracker.rate,
    )


def _epidemics(p: Page[PandemicPack], tracker: Tracker) -> None:
    p.note(msg("Epidemic in the next draw"))
    p.answer(msg("{figure}", figure=percent(tracker.epidemic_within(1))))
    p.line(msg("Within the next round: {percent}", percent=percent(tracker.epidemic_within(p.players))))
    p.counter(TAPS, msg("Player cards left"), tracker.cards_left, 0, tracker.most_cards, "deck:")


def _layers(p: Page[PandemicPack], tracker: Tracker, chances: Mapping[str, Fraction]) -> None:
    all_told = tracker.chances_all_told()

    def row(label: Cell, cities: tuple[str, ...]) -> tuple[Cell, ...]:
        return label, *(percent(odds.get(cities[0], Fraction(0))) for odds in (chances, all_told))

    unseen = tracker.infections.pool.cards
    rows = [
        row(msg("%n card(s) not yet seen", n=len(layer)) if layer == unseen else msg("{cities}", cities=layer), layer)
        for layer in tracker.layers()
    ]
    if tracker.discards:
        rows.append(row(msg("Discarded: {cities}", cities=tracker.discards), tracker.discards))
    p.rows((msg("From the top"), msg("Next"), msg("All told")), rows)
    p.note(msg("Each city's chance of being turned up: with the deck as it is, and allowing for an epidemic first."))
    if tracker.removed:
        p.note(msg("Out of the game: {cities}", cities=tracker.removed))
