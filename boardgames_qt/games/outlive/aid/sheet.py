"""The score sheet, which starts from the shelters as they were kept."""

from collections.abc import Sequence
from functools import partial

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.figures import is_printed
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.sheet import Count, conclude, is_recorded
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.results import Row
from boardgames_qt.games.outlive.aid.bills import ask_gauge, tonight
from boardgames_qt.games.outlive.aid.days import ask_points, day_now, known_points, solutions
from boardgames_qt.games.outlive.aid.shelters import Shelter, has_entries, nights
from boardgames_qt.games.outlive.arithmetic import CATEGORIES, Score, room_points, verdict
from boardgames_qt.games.outlive.pack import ROOMS, OutlivePack

MOST = 199
OVER = "score.over"
Known = dict[str, int]
"""What the tools know of one seat, by the sheet's rows. `rooms` is how many are full."""


def score(p: Page[OutlivePack]) -> None:
    kept, day = tonight(p), day_now(p)
    playing = bool(kept) and day < p.pack.rounds and not p.value(OVER) and not is_recorded(p)
    begun = not playing or any(has_entries(p, "night", day, seat) for seat in p.seats)
    shelters = {seat: night.end if begun else night.dusk for seat, night in kept.items()}
    known = [_known(p, seat, day, shelters.get(seat)) for seat in p.seats]
    for name in solutions(p):
        ask_points(p, name)
    if kept:
        ask_gauge(p)
    events = _row(p, known, "events", msg("SP of the events solved"), 0, MOST)
    full = _row(p, known, "rooms", msg("Number of full rooms"), 0, ROOMS)
    rooms = [room_points(count, p.pack.figures.room_points) for count in full]
    p.by_seat(msg("SP for those rooms"), rooms)
    radiation = _row(p, known, "radiation", msg("SP on the gauge, + or −"), -MOST, MOST)
    counted = [
        _row(p, known, row, label, 0, MOST) for row, label in zip(Score._fields[3:], CATEGORIES[3:], strict=True)
    ]
    judge = partial(verdict, list(map(Score, events, rooms, radiation, *counted)))
    if playing:
        p.running = judge((0,) * p.players, (0,) * p.players)
        p.by_seat(msg("Total"), p.running.scores, strong=True)
        p.buttons(Act(msg("End the game here"), {OVER: 1}), label=msg("These are the totals on day {day}.", day=day))
        return
    conclude(
        p,
        judge,
        Count("tie.supplies", msg("Supplies left after cleaning up")),
        Count("tie.others", msg("Materials and ammo left")),
    )


def totals_by_night(p: Page[OutlivePack]) -> list[Row]:
    """The last row is the sheet's, with any corrections."""
    kept, sheet = [nights(p, seat) for seat in p.seats], p.afresh()
    score(sheet)
    totals = {
        day: tuple(
            _total(p, _known(p, seat, day, kept[seat][day].end if day in kept[seat] else None)) for seat in p.seats
        )
        for day in range(1, day_now(p))
        if any(day in each for each in kept)
    }
    if sheet.running:
        totals[day_now(p)] = sheet.running.scores
    return [Row(msg("Night {round}", round=day), values) for day, values in totals.items()]


def _total(p: Page[OutlivePack], known: Known) -> int:
    return sum((known | {"rooms": room_points(known.get("rooms", 0), p.pack.figures.room_points)}).values())


def _known(p: Page[OutlivePack], seat: int, day: int, shelter: Shelter | None) -> Known:
    """A row is left out while it needs a figure that the owner has yet to give."""
    known, solved, board = Known(), solutions(p), p.pack.shelter
    points = [known_points(p, name) for name, by in solved.items() if by.seat == seat and by.day <= day]
    if (shelter or solved) and None not in points:
        known["events"] = sum(filter(None, points))
    if shelter is None:
        return known
    if is_printed(p.pack, "shelter.best_level") and is_printed(p.pack, "shelter.gauge"):
        known["radiation"] = board.gauge[shelter.level - board.best_level]
    return known | {
        "rooms": min(ROOMS, len(shelter.full)),
        "survivors": shelter.survivors,
        "equipment": shelter.items,
        "symbols": shelter.symbols,
    }


def _row(p: Page[OutlivePack], known: Sequence[Known], row: str, label: Message, low: int, high: int) -> list[int]:
    """An empty field counts as what is known, and the sheet does not wait for it."""
    figures = [each.get(row) for each in known]
    return list(p.per_seat(f"score.{row}", label, low, high, optional=[row in each for each in known], known=figures))
