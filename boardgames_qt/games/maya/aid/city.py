"""One city's majorities, paid by the owner's printed awards and rules."""

from collections.abc import Sequence
from typing import get_args

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.figures import is_printed
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.maya.aid.lines import Kind, Line, adding
from boardgames_qt.games.maya.aid.pad import MOST, show_totals
from boardgames_qt.games.maya.aid.turns import enclosing_turn, plays_next
from boardgames_qt.games.maya.pack import MayaPack
from boardgames_qt.games.maya.scoring import Ties, city_payout, city_value

CITY = "city."
LARGEST = 99


def score_city(p: Page[MayaPack]) -> None:
    size = p.number("city.size", msg("Face-down tiles, not counting the temple"), 0, LARGEST, default=1)
    show_totals(p)
    crops = p.per_seat("city.crops", msg("Crops beside the city"), 0, LARGEST, steppers=True)
    special = p.several(
        "city.special", None, {"open": msg("Still open at the end"), "own": msg("Enter the points myself")}
    )
    kind: Kind = "open" if "open" in special else "city"
    points: Sequence[int] | None = None
    if "own" in special:
        points = p.per_seat("city.points", msg("Points"), 0, MOST, steppers=True)
    elif any(crops):
        points = _work_out(p, crops, size, kind)
    else:
        p.note(msg("Count the crops of every kind on each player's face-up tiles that touch the city."))
    clearing = p.cleared(CITY)
    acts = [Act(msg("Clear for the next city"), clearing)] if clearing else []
    if points is not None:
        line = Line(kind, enclosing_turn(p), points)
        p.answer(msg("{gains}", gains=line.gains()) if any(points) else msg("Nobody scores"))
        if any(points):
            following = {"city.special": "open"} if kind == "open" else {}
            acts.insert(0, Act(msg("Add to the score"), {**adding(line), **clearing, **following}, primary=True))
    p.buttons(*acts)
    if kind == "city":
        p.note(msg("It counts for turn {number}. {seat} plays next.", number=enclosing_turn(p), seat=plays_next(p)))


def _work_out(p: Page[MayaPack], crops: Sequence[int], size: int, kind: Kind) -> list[int] | None:
    """None until the owner has answered whatever this city needs, one question at a time."""
    percent: int | None = 100
    if kind == "open":
        question = msg("What percentage of its awards does an open city pay at the end? Type 0 if it pays nothing.")
        percent = p.figure("rulings.open_city_percent", question)
    if percent is None:
        return None
    value = _value(p, size) if percent else (0, 0)
    if value is None:
        return None
    if any(value):
        p.line(msg("First place is worth {first}, and second place {second}.", first=value[0], second=value[1]))
    if percent < 100:
        p.note(msg("An open city pays {percent}% of each award, rounded down.", percent=percent))
    ties: Ties | None = "split"
    if len({tuple(city_payout(crops, value, percent, rule)) for rule in get_args(Ties)}) > 1:
        ties = p.ruling("awards.ties", msg("What do players who are tied in a city get?"), _tie_rules())
        if ties:
            p.note(msg("Tied players: {rule}", rule=_tie_rules()[ties]))
    return city_payout(crops, value, percent, ties) if ties else None


def _value(p: Page[MayaPack], size: int) -> tuple[int, int] | None:
    awards = p.pack.awards
    if not size and not any(awards.by_size[0]):
        return 0, 0  # as in the printed game
    if size < len(awards.by_size):
        question = msg("What does a city with %n face-down tile(s) pay? Type first place, then second place.", n=size)
        if p.figures(f"awards.by_size.{size}", question) is None:
            return None
    elif not is_printed(p.pack, "awards.further"):
        first = p.number("city.first", msg("Printed award for first place"), 0, MOST)
        second = p.number("city.second", msg("Printed award for second place"), 0, MOST)
        return (first, second) if first else None
    return city_value(size, awards.by_size, awards.further)


def _tie_rules() -> dict[Ties, Message]:
    return {
        "split": msg("Their places split, rounded down"),
        "split_up": msg("Their places split, rounded up"),
        "full": msg("The full award, skipping the next place"),
        "full_and_second": msg("The full award, skipping no place"),
        "lower": msg("The award of the place below"),
        "nothing": msg("No points"),
    }
