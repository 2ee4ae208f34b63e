"""Why a hinted line is good, in one sentence."""

from collections.abc import Sequence
from random import Random

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.maya.cities import open_cities, standings
from boardgames_qt.games.maya.expanding import refill
from boardgames_qt.games.maya.state import Maya


def merits(view: Maya, seat: int, line: Sequence[Move]) -> list[Merit]:
    return [Merit(tuple(line), 1, reason(view, seat, line))]


def reason(view: Maya, seat: int, line: Sequence[Move]) -> Message:
    after = view.guess(Random(0)).after(*line)  # the guess fills other racks only, which these moves do not touch
    planted = after.planting_points[seat] - view.planting_points[seat]
    gained = after.score(seat) - view.score(seat)
    if gained > planted:
        return msg("It brings you %n point(s) now, cities included.", n=gained)
    led = _leading(view, seat)
    if won := [site for site in _leading(after, seat) if site not in led]:
        return msg("It puts you in the lead at {site}.", site=won[0])
    if planted:
        return msg("It scores %n point(s) for planting.", n=planted)
    if drawn := refill(view):
        return msg("It draws about %n tile(s) for bigger plantings later.", n=drawn)
    return msg("It gives the others the least to work with.")


def _leading(s: Maya, seat: int) -> list[str]:
    crops = {site: standings(s, city) for site, city in open_cities(s).items()}
    return [site for site, each in crops.items() if each[seat] == max(each) > 0 and each.count(each[seat]) == 1]
