"""The rule behind a drop that the table refuses."""

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.aftershock.aftershocks import Flee
from boardgames_qt.games.aftershock.building import Build
from boardgames_qt.games.aftershock.keeping import Keep
from boardgames_qt.games.aftershock.market import Buy
from boardgames_qt.games.aftershock.notation import MARK, MOST_BRIDGES
from boardgames_qt.games.aftershock.planning import Plan
from boardgames_qt.games.aftershock.pledges import Speak
from boardgames_qt.games.aftershock.routes import routes
from boardgames_qt.games.aftershock.scoring import Mark
from boardgames_qt.games.aftershock.state import NOBODY, AfterShock
from boardgames_qt.views.aftershock import keys


def why_not(s: AfterShock, piece: str, target: str) -> Message | None:
    step, (kind, *details) = s.step, piece.split(":")
    space = target.removeprefix("space:")
    if isinstance(step, Keep) and kind == "card" and not target:
        return msg("You cannot pay for that card as well.")
    if isinstance(step, Buy) and kind == "offer":
        return _buying(s, step.seat, int(details[0]), target)
    if isinstance(step, Plan) and space == MOST_BRIDGES:
        return msg("Most Bridges takes only score markers and influence markers.")
    if isinstance(step, Mark) and MARK.word in details and space in s.bay.spaces:
        return msg("You already have a score marker there.")
    if isinstance(step, Build) and kind == "plan":
        return _building(s, target)
    if isinstance(step, Build) and kind == "span":
        return _moving(s, step.seat, int(details[0]), target)
    if isinstance(step, Flee) and kind == "shocked":
        return _fleeing(s, step.seat, target)
    if isinstance(step, Speak) and kind == "pledges" and not target:
        return msg("Nobody can make more pledges than they have score markers.")
    if isinstance(step, Speak) and kind == "pledges" and space in s.bay.spaces:
        return msg("You have already pledged that.")
    return None


def _buying(s: AfterShock, seat: int, seller: int, target: str) -> Message | None:
    if seller == seat:
        return msg("You cannot buy your own cards. If any are left unsold, you take one back for free.")
    if not target:
        return msg("You cannot afford that card with any of your tokens.")
    if not target.startswith("token:"):
        return None
    if target.removeprefix("token:") not in s.tokens[seat]:
        return msg("You have used that token this round.")
    return msg("You cannot afford it with that token.")


def _building(s: AfterShock, target: str) -> Message | None:
    if target == keys.SUPPLY:
        return msg("You may give up a bridge only if you have too few pieces for any space beside its area.")
    if not target.startswith("span:"):
        return None
    if s.bridges[int(target.removeprefix("span:"))] != NOBODY:
        return msg("A bridge already stands there.")
    return msg("A bridge must start from the area you planned it in.")


def _moving(s: AfterShock, seat: int, span: int, target: str) -> Message | None:
    if s.bridges[span] not in (seat, NOBODY):
        return msg("You can dismantle only your own bridges.")
    if target == keys.SUPPLY:
        return msg("A bridge is dismantled only to build another.")
    return _building(s, target)


def _fleeing(s: AfterShock, seat: int, target: str) -> Message | None:
    if not target:
        return msg("Each player moves their own shocked meeples, in turn.")
    if target == s.epicentre:
        return msg("A shocked meeple cannot stay in its area.")
    if target not in s.bay.areas:
        return None
    if any(way.refuge == target for way in routes(s, seat, s.epicentre)):
        return msg("You cannot afford the toll.")
    return msg("No bridges lead there.")
