"""The taps read back: which of them cannot be right, and what was probably meant."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from math import dist
from typing import NamedTuple

from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.pandemic.aid.table import may_be_played, tracker_of
from boardgames_qt.games.pandemic.aid.tracker import SURE, Tracker, parts
from boardgames_qt.games.pandemic.pack import Effect, PandemicPack

EVENTS: dict[str, Effect] = {"remove": "remove_infection", "forecast": "reorder_infections", "quiet": "skip_infection"}
TRIES = 4
"""How many guesses of each kind are played through."""
MOST_SWAPS = 3
FORGOTTEN = 100
"""Forgetting to press Epidemic is taken to be as likely as missing a city by this much on the map."""


class Line(NamedTuple):
    """A tap in its place."""

    at: int
    verb: str
    what: str
    turn: int
    before: Tracker
    doubt: Message | None


class Swap(NamedTuple):
    """Another tap in the place of a line's."""

    distance: float
    line: Line
    verb: str
    city: str

    def made(self, taps: Sequence[str]) -> list[str]:
        return [*taps[: self.line.at], f"{self.verb}:{self.city}", *taps[self.line.at + 1 :]]


def read_back(p: Page[PandemicPack], taps: Sequence[str]) -> list[Line]:
    lines, before, plays = [], tracker_of(p, ()), Counter[str]()
    for at, tap in enumerate(taps):
        (verb, what), after = parts(tap), before.after(tap)
        doubt = None
        if verb in EVENTS and not (verb == "forecast" and before.forecast_so_far):
            plays[verb] += 1
            doubt = _played_too_often(p, EVENTS[verb], plays[verb])
        if what in p.pack.city:
            doubt = doubt or _out_of_place(before, verb, what) or _out_of_time(before, after)
        turn = before.upcoming if verb in ("forecast", "remove", "deck") else after.turn
        lines.append(Line(at, verb, what, turn, before, None if tap.endswith(SURE) else doubt))
        before = after
    return lines


def _played_too_often(p: Page[PandemicPack], effect: Effect, plays: int) -> Message | None:
    cards = [card.id for card in p.pack.events.items if card.effect == effect]
    if not cards or plays <= len(cards):
        return None
    if plays > 2 * len(cards):
        return msg(
            "{card} has been played {count} times. Even the Contingency Planner replays it only once.",
            card=cards[0],
            count=plays,
        )
    if not may_be_played(p, "store_event"):
        return msg("{card} has been played again, but nobody is the Contingency Planner.", card=cards[0])
    return None


def _out_of_place(before: Tracker, verb: str, city: str) -> Message | None:
    if city in before.possible(verb):
        return None
    if city in before.removed:
        return msg("{city} could not have come up: its card has left the game.", city=city)
    if verb == "remove":
        return msg("{city} could not have been removed: it is not among the discards.", city=city)
    if city in before.discards:
        return msg("{city} could not have come up: it is already among the discards.", city=city)
    if verb == "epidemic":
        return msg("{city} could not have been the bottom card: it was shuffled on top.", city=city)
    if verb == "forecast" and city in before.forecast_so_far:
        return msg("{city} is in this Forecast twice.", city=city)
    return None if verb == "missed" else msg("{city} could not have come up: other cards lie above it.", city=city)


def _out_of_time(before: Tracker, after: Tracker) -> Message | None:
    due = after.epidemics_due()
    if after.epidemics > before.epidemics:
        early = after.epidemics >= due.stop
        return msg("No epidemic could come yet. Check the difficulty and the player cards left.") if early else None
    if after.epidemics < due.start > before.epidemics_due().start:
        return msg("An epidemic should have come by now: its pile of player cards is used up.")
    return None


def swaps(p: Page[PandemicPack], taps: Sequence[str], lines: Sequence[Line], doubted: Line) -> list[Swap]:
    """The likeliest single mis-taps, one of each kind, whose mending settles this doubt and raises no other."""
    doubts = {line.at for line in lines if line.doubt} - {doubted.at}

    def settles(swap: Swap) -> bool:
        return all(line.at in doubts for line in read_back(p, swap.made(taps)) if line.doubt)

    def best(guesses: Iterable[Swap]) -> Iterator[Swap]:
        return islice(filter(settles, sorted(guesses, key=lambda swap: swap.distance)[:TRIES]), 1)

    if doubted.what not in p.pack.city:
        return []
    found = [swap for guesses in _guesses(p.pack, lines, doubted) for swap in best(guesses)]
    return sorted(found, key=lambda swap: swap.distance)[:MOST_SWAPS]


def _guesses(pack: PandemicPack, lines: Sequence[Line], doubted: Line) -> Iterator[Iterable[Swap]]:
    city, at = doubted.what, pack.places.at
    earlier = lines[: doubted.at]
    latest = {line.what: line for line in earlier if line.what in pack.city}

    def instead(line: Line, cities: Iterable[str]) -> list[Swap]:
        return [Swap(dist(at[line.what], at[other]), line, line.verb, other) for other in cities if other != line.what]

    # This tap missed its city.
    yield instead(doubted, doubted.before.possible(doubted.verb))
    # An earlier one was meant for this city, and so put another card where this one is.
    expected = doubted.before.possible(doubted.verb)
    yield (swap for other in expected if other in latest for swap in instead(latest[other], [city]))
    # An earlier one hit this city by mistake.
    if city in latest:
        yield instead(latest[city], latest[city].before.possible(latest[city].verb))
    # Epidemic was not pressed before the first card of this turn or the last.
    firsts = (line for line in (doubted, *reversed(earlier)) if line.verb == "infect" and not line.before.flips)
    yield (Swap(FORGOTTEN, line, "epidemic", line.what) for line in islice(firsts, 2) if line.what in pack.city)
