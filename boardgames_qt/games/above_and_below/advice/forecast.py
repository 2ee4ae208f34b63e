"""A village's final points as foreseen when a round begins: `evaluate`, corrected by a fit to bot games."""

import json
from functools import cache

from boardgames_qt.data import RESOURCES
from boardgames_qt.games.above_and_below import scoring
from boardgames_qt.games.above_and_below.advice.evaluation import evaluate
from boardgames_qt.games.above_and_below.pack import CIDER, HAMMER, POTION
from boardgames_qt.games.above_and_below.state import Valley

WEIGHTS = RESOURCES / "games" / "above_and_below" / "forecast.json"
"""By rounds left, a weight for each of `features`. `python -m tests.benchmarks.above_and_below_fit` writes it."""


def features(s: Valley, seat: int) -> tuple[float, ...]:
    people, amenities = [s.pack.villager[name] for name in s.villagers(seat)], s.amenities[seat]
    cards = [s.pack.building[name] for name in s.buildings[seat]]
    return (
        1,
        evaluate(s, seat),
        sum(scoring.points(s, seat)),
        s.coins[seat],
        max(0, s.coins[seat] - 10),
        s.income(seat),
        len(s.ready[seat]),
        len(people),
        min(len(people), amenities.beds),
        amenities.beds,
        len(s.injured[seat]),
        sum(villager.tool == HAMMER for villager in people),
        sum(villager.faces[-1][1] for villager in people),
        amenities.rerolls,
        s.count(seat, (CIDER,)),
        s.count(seat, (POTION,)),
        min(2, s.empty_caves(seat)),
        len(s.track[seat]),
        len(s.goods(seat)),
        sum(s.stock.get(card.id, 0) for card in cards),
        sum(card.renews for card in cards),
        s.reputation[seat],
        seat == s.leader,
    )


@cache
def _weights() -> dict[str, list[float]]:
    weights: dict[str, list[float]] = json.loads(WEIGHTS.read_text("utf-8"))
    return weights


def forecast(s: Valley, seat: int) -> float:
    weights = _weights().get(str(s.pack.figures.rounds - s.round))
    if s.outcome or weights is None:
        return evaluate(s, seat)
    return sum(weight * feature for weight, feature in zip(weights, features(s, seat), strict=True))
