"""One thing for a seat to try next time: whichever had the most points at stake in this game."""

from collections.abc import Iterator

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.piles import replaced
from boardgames_qt.games.maya.cities import payout, standings, value
from boardgames_qt.games.maya.scoring import city_payout
from boardgames_qt.games.maya.state import Maya
from boardgames_qt.views.maya.chronicle import Chronicle

Tips = Iterator[tuple[float, Message]]
"""Each with the points at stake."""
NEAR = 2
"""The crops that one more tile can show."""


def advice(s: Maya, past: Chronicle, seat: int) -> Message:
    tips = [*_cities(s, past, seat), *_fields(s, past, seat), *_rack(s, seat)]
    otherwise = msg("Expand the cities that you lead, so that they pay you more when they close.")
    return max([(0, otherwise), *tips], key=lambda tip: tip[0])[1]


def _cities(s: Maya, past: Chronicle, seat: int) -> Tips:
    for site, turn, closer, enclosed in past.scorings:
        city, paid = s.cities[site], s.paid[site]
        crops = standings(s, city)
        if not enclosed:
            whole = payout(s, city)[seat]
            words = msg(
                "Close the cities that you lead before the end. {site} stayed open and paid you {points}, not {whole}.",
                site=site,
                points=paid[seat],
                whole=whole,
            )
            yield (whole - paid[seat]) * (crops[seat] == max(crops)), words
            continue
        for more in range(1, NEAR + 1):
            would = city_payout(replaced(crops, seat, crops[seat] + more), value(s, city), ties=s.pack.awards.ties)
            words = msg(
                "Count before a city closes. With %n more crop(s), {site} would have paid you {whole}, not {points}.",
                n=more,
                site=site,
                whole=would[seat],
                points=paid[seat],
            )
            yield would[seat] - paid[seat] - (more - 1), words
        if closer == seat:
            words = msg(
                "Think twice before closing a rival's city. On turn {number} you closed {site}: "
                "{most} for {seat}, {points} for you.",
                number=turn,
                site=site,
                most=max(paid),
                seat=paid.index(max(paid)),
                points=paid[seat],
            )
            # Left open, it would still have paid its part at the end.
            yield (max(paid) - paid[seat]) * (1 - s.pack.rulings.open_city_percent / 100), words


def _fields(s: Maya, past: Chronicle, seat: int) -> Tips:
    best = s.planting_points.index(max(s.planting_points))
    own, theirs = len(past.harvests_of(seat)), len(past.harvests_of(best))
    if own and theirs:
        mean, better = s.planting_points[seat] / own, s.planting_points[best] / theirs
        words = msg(
            "Return to your big groups, which score again each time. A planting earned you {mean} on average, "
            "and {seat} {better}.",
            mean=round(mean, 1),
            seat=best,
            better=round(better, 1),
        )
        yield (better - mean) * own if better - mean >= 1 else 0, words


def _rack(s: Maya, seat: int) -> Tips:
    left = sum(s.pack.tile[tile].symbols for tile in s.racks[seat])
    yield left, msg("Watch your rivals' stacks, and plant out in time. You ended with %n crop(s) on your rack.", n=left)
