"""The tracker's page. The map comes first, with all that an ordinary turn needs drawn on it."""

from collections.abc import Mapping
from fractions import Fraction

from boardgames_qt.core.aid.blocks import Act, Cell
from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.walker import round_now
from boardgames_qt.core.messages import Message, msg, percent
from boardgames_qt.games.pandemic import DIFFICULTIES
from boardgames_qt.games.pandemic.aid.chart import Chart, search
from boardgames_qt.games.pandemic.aid.doubts import read_back
from boardgames_qt.games.pandemic.aid.history import KINDS, question, said
from boardgames_qt.games.pandemic.aid.table import DIFFICULTY, TAPS, keeping_step, tracker_of, untapped, whose_turn
from boardgames_qt.games.pandemic.aid.tracker import Tracker
from boardgames_qt.games.pandemic.pack import PandemicPack

MODE = "tracker.mode"
MODES = {kind: title for kind, title in KINDS.items() if kind != "infect"}
LATEST = 4


def track(p: Page[PandemicPack]) -> None:
    tracker, lines = tracker_of(p), read_back(p, p.items(TAPS))
    mode, chances = p.word(MODE, MODES, "infect"), tracker.chances()
    likely, instruction = tracker.possible(mode), _instruction(p, tracker, mode)
    taps = {city: _tap(p, tracker, mode, city) for city in p.pack.city}
    doubted = next((line for line in lines if line.doubt and line.turn >= tracker.turn - 1), None)
    setting_up = not tracker.upcoming and mode == "infect"
    if setting_up:
        p.choice(DIFFICULTY, None, DIFFICULTIES)
    else:
        p.buttons(
            *(Act(title, {MODE: None if name == mode else name}, lit=name == mode) for name, title in MODES.items()),
            Act(msg("One Quiet Night"), _adding(p, tracker, "quiet")),
        )
    figures = (
        (msg("Epidemic next draw"), percent(tracker.epidemic_within(1))),
        (msg("Within a round"), percent(tracker.epidemic_within(p.players))),
        (msg("Player cards left"), str(tracker.cards_left)),
    )
    latest = tuple(map(said, lines[: -LATEST - 1 : -1]))
    p.diagram(Chart(p.pack, instruction, likely, chances, figures, latest, doubted.what if doubted else ""), taps)
    if doubted:
        question(p, lines, doubted)
    elif skips := untapped(p, tracker):
        p.warning(
            msg("The game is at turn {number}. Tap the cards that came before it, or skip them.", number=round_now(p))
        )
        p.buttons(Act(msg("Skip to turn {number}", number=round_now(p)), _adding(p, tracker, *skips)))
    search(p, likely, taps)
    p.counter(TAPS, msg("Player cards left"), tracker.cards_left, 0, tracker.most_cards, "deck:")
    if not setting_up:
        p.choice(DIFFICULTY, None, DIFFICULTIES)
    _layers(p, tracker, chances)
    # The map's words again, for a phone or a screen reader.
    (_, draw), (_, lap), _ = figures
    p.line(msg("Epidemic in the next draw: {next}. Within the next round: {round}.", next=draw, round=lap))
    p.line(instruction)


def _adding(p: Page[PandemicPack], tracker: Tracker, *taps: str) -> Changes:
    return {f"{TAPS}+": taps, MODE: None, **keeping_step(p, tracker, tracker.after(*taps))}


def _tap(p: Page[PandemicPack], tracker: Tracker, mode: str, city: str) -> Changes:
    if mode == "infect" and tracker.discards[-1:] == (city,):
        return {}  # a card cannot come up twice running, so this is one tap made twice
    unfinished = mode == "forecast" and tracker.after(f"{mode}:{city}").forecast_so_far
    return {**_adding(p, tracker, f"{mode}:{city}"), MODE: mode if unfinished else None}


def _instruction(p: Page[PandemicPack], tracker: Tracker, mode: str) -> Message:
    if mode != "infect":
        return {
            "epidemic": msg("Tap the bottom infection card's city."),
            "forecast": msg("Tap card {number} from the top, as put back.", number=len(tracker.forecast_so_far) + 1),
            "remove": msg("Tap the card that leaves the game."),
            "missed": msg("Tap the discard that is missing here."),
        }[mode]
    if not tracker.upcoming:
        return msg("Setting up: tap %n more infection card(s).", n=tracker.flips)
    return msg(
        "Turn {number}, {seat}: tap %n infection card(s).",
        number=tracker.upcoming,
        seat=whose_turn(p, tracker.upcoming),
        n=tracker.flips or tracker.rate,
    )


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
    p.rows((msg("From the top"), msg("As it is"), msg("All told")), rows)
    p.note(msg("Each city's chance of being turned up: with the deck as it is, and allowing for an epidemic first."))
    if tracker.removed:
        p.note(msg("Out of the game: {cities}", cities=tracker.removed))
