"""Village points."""

from collections.abc import Sequence

from boardgames_qt.core.messages import msg
from boardgames_qt.core.rankings import decide
from boardgames_qt.core.results import Result, Row
from boardgames_qt.games.above_and_below import sums
from boardgames_qt.games.above_and_below.state import Valley

CATEGORIES = (
    msg("Advancement track"),
    msg("Buildings"),
    msg("Reputation: rank"),
    msg("Reputation: space"),
    msg("Card bonuses"),
)
TIE_BREAKS = (
    msg("Level on points, so the most coins wins."),
    msg("Level on points and coins, so the most villagers wins."),
    msg("Level on points, coins and villagers, so the most buildings wins."),
)


def bonus(s: Valley, seat: int, name: str) -> int:
    card = s.pack.building[name]
    return sums.card_bonus(card.points, card.each, s.count(seat, card.per))


def points(s: Valley, seat: int) -> tuple[int, ...]:
    """The seat's points as things stand, in each of CATEGORIES."""
    figures, tracks = s.pack.figures, s.pack.tracks
    return (
        sums.track_points([count for _, count in s.track[seat]], tracks.slot_points),
        len(s.buildings[seat]),
        sums.reputation_awards(s.reputation, figures.reputation_awards, figures.two_player_award)[seat],
        tracks.reputation_points[s.reputation[seat]],
        sum(bonus(s, seat, name) for name in s.buildings[seat]),
    )


def rank(by_seat: Sequence[Sequence[int]], tie_breaks: Sequence[Sequence[int]]) -> Result:
    """The result, from each seat's points in CATEGORIES and its coins, villagers and buildings."""
    rows = map(Row, CATEGORIES, zip(*by_seat, strict=True))
    return decide(list(rows), list(map(Row, TIE_BREAKS, zip(*tie_breaks, strict=True))))


def final_result(s: Valley) -> Result:
    seats = range(s.players)
    tie_breaks = [(s.coins[seat], len(s.villagers(seat)), len(s.buildings[seat])) for seat in seats]
    return rank([points(s, seat) for seat in seats], tie_breaks)
