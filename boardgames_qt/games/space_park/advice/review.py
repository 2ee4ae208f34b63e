"""Space Park in the review."""

from boardgames_qt.core.messages import msg
from boardgames_qt.core.results import Row
from boardgames_qt.core.review import Review, lap
from boardgames_qt.games.space_park.advice.evaluation import evaluate, explorer, turns_left, worth
from boardgames_qt.games.space_park.badges import points_added, price
from boardgames_qt.games.space_park.scoring import place_in_round
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.tokens import crystals, less
from boardgames_qt.games.space_park.turn import ChooseRocket


def signs(s: SpacePark, seat: int) -> tuple[float, ...]:
    me, (sun, moon, sea, passes) = explorer(s, seat), s.stock[seat]
    waits = (seat - s.active - (not isinstance(s.step, ChooseRocket))) % s.players
    due = [points_added(badge, me.completed) for badge in me.hand]
    within_reach = [
        max(0, points - crystals(less(price(badge, me.completed), me.stock)))
        for badge, points in zip(me.hand, due, strict=True)
    ]
    return (
        evaluate(s, seat),
        worth(me, 12),
        worth(me, 4),
        s.points[seat],
        sun,
        moon + sea,
        passes,
        min(passes, 1),
        min(len(me.hand), 3),
        sum(due),
        sum(within_reach),
        max(within_reach, default=0),
        sum(bool(badge.discount) for badge in me.completed),
        sum(bool(badge.per_type) for badge in me.completed),
        s.controller == seat,
        waits / s.players,
        place_in_round(seat, s.first, s.players) / s.players,
        turns_left(s, seat),
        1,
    )


def progress(s: SpacePark) -> float:
    return s.round / (s.round + turns_left(s, s.active) + 0.01)


def measures(s: SpacePark) -> tuple[Row, ...]:
    return (
        Row(msg("Crystals held"), tuple(map(crystals, s.stock))),
        Row(msg("Badges completed"), tuple(map(len, s.completed))),
    )


REVIEW = Review(lap, measures, SpacePark.score_rows, signs, progress, lambda s: 2 * s.players)
