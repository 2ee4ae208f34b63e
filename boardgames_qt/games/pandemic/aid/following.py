"""From a session to the board that follows its table."""

from collections.abc import Iterator, Sequence

from boardgames_qt.core.aid.following import HeadStart
from boardgames_qt.core.aid.page import FIRST, Page
from boardgames_qt.core.messages import msg
from boardgames_qt.core.options import RANDOM
from boardgames_qt.games.pandemic.aid.doubts import Line, read_back
from boardgames_qt.games.pandemic.aid.table import OUTBREAKS, TAPS, difficulty, roles, tracker_of, turn_now, whose_turn
from boardgames_qt.games.pandemic.aid.tracker import Tracker
from boardgames_qt.games.pandemic.pack import PandemicPack
from boardgames_qt.games.pandemic.setup import DealCard, DealRole

STILL_TO_DO = msg(
    "The aid does not know the cubes since set-up, the pawns, stations and cures, or the player cards drawn. "
    "Put those right with Correct."
)


def head_start(p: Page[PandemicPack]) -> HeadStart:
    """The set-up's cards are played. Later ones arrange the infection deck, since what was treated is not known."""
    options = {"epidemics": difficulty(p), "roles": [role or RANDOM for role in roles(p)]}
    tracker, lines = tracker_of(p), read_back(p, p.items(TAPS))
    first, turn = _first_infections(lines), turn_now(p, tracker)
    moves = [f"infect {city}" for city in first]
    notes = [msg("The difficulty and any roles are from the table aid. The board will ask for the starting hands.")]
    left_to_do = None
    if len(first) < len(p.pack.figures.first_infections):
        if first:
            notes.append(msg("Then it places the %n infection card(s) of the set-up that you tapped.", n=len(first)))
        if len(lines) > len(first) or turn > 1:
            notes.append(msg("The rest cannot be carried over until History shows all of the set-up's cards."))
    else:
        notes.append(
            msg(
                "Then it places the set-up's cubes, sorts the infection cards and goes to turn {number}.",
                number=turn,
            )
        )
        if turn > tracker.upcoming:
            notes.append(msg("The cards that were not tapped are still in its infection deck."))
        elif tracker.flips:
            tracker = next(line.before for line in lines if line.turn == tracker.turn)
            notes.append(msg("This turn is unfinished, so enter its cards again on the board."))
        if tracker.epidemics > difficulty(p):
            notes.append(msg("More epidemics were tapped than this difficulty has, and the extra ones are left out."))
        moves += _corrections(p, tracker, first, turn)
        if turn > 1:
            notes.append(left_to_do := STILL_TO_DO)
    return HeadStart(options, notes, lambda s: not isinstance(s.step, DealRole | DealCard), moves, left_to_do)


def _first_infections(lines: Sequence[Line]) -> list[str]:
    """As far as they are different cities."""
    cities: list[str] = []
    for line in lines:
        if line.verb in ("infect", "missed") and not line.before.upcoming:
            if line.what in cities or line.what not in line.before.pack.city:
                break
            cities.append(line.what)
    return cities


def _corrections(p: Page[PandemicPack], tracker: Tracker, first: Sequence[str], turn: int) -> Iterator[str]:
    for layer in reversed(tracker.infections.layers):
        if layer.cards:
            yield f"!layer {' '.join(layer.cards)}"
    # Where the discards still begin with the set-up's cards, those are in place.
    placed = len(first) if tracker.discards[: len(first)] == tuple(first) else 0
    yield from (f"!infection {city} discards" for city in tracker.discards[placed:])
    yield from (f"!infection {city} box" for city in tracker.removed)
    if tracker.epidemics:
        yield f"!epidemics {min(tracker.epidemics, difficulty(p))}"
    if outbreaks := p.value(OUTBREAKS, 0, p.pack.figures.outbreak_limit - 1):
        yield f"!outbreaks {outbreaks}"
    if turn > 1 or p.items(FIRST):
        yield f"!turn {turn} {whose_turn(p, turn)}"
