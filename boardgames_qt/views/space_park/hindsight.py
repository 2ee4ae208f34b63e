"""What a seat might try next time: the habit that cost it most turns in this game."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.space_park import EXTRA_XP
from boardgames_qt.games.space_park.badges import points_added
from boardgames_qt.games.space_park.pack import Destination
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.tokens import PASSES, crystals
from boardgames_qt.tabletop.endings import Happening
from boardgames_qt.views.space_park.happenings import Deed, deed_of

WORTH_SAYING = 2
"""In turns."""


class Done(NamedTuple):
    deed: Deed
    event: Event
    before: SpacePark


def deeds(story: Sequence[Happening[SpacePark]]) -> list[Done]:
    return [Done(deed, event, move.before) for move in story for event in move.events if (deed := deed_of(event))]


def falls(s: SpacePark) -> Destination:
    return next(place for place in s.pack.destinations.items if place.action == "fuse")


def advice(s: SpacePark, done: Sequence[Done], seat: int) -> Message:
    if s.solo and s.target <= s.points[seat] and s.target < s.pack.figures.target + max(EXTRA_XP.values()):
        return msg(
            "Raise the solo difficulty on the new-game screen, since {target} XP was within reach.", target=s.target
        )
    turns, words = max(_waste(s, done, seat), key=lambda each: each[0])
    return words if turns >= WORTH_SAYING else _pace(s, done, seat)


def _waste(s: SpacePark, done: Sequence[Done], seat: int) -> Iterator[tuple[float, Message]]:
    """Each with roughly the turns that it cost. It need only be true where that is worth saying."""
    hand, stock, outpost = s.hands[seat], s.stock[seat], s.pack.outpost
    own = [each for each in done if each.event.seat == seat]
    if payable := s.payable(seat):
        points, badge = max((points_added(s.pack.badge[each], s.completed[seat]), each) for each in payable)
        yield (
            points,
            msg(
                "Steer a rocket to {place} before the end. You had the crystals for {badge}, worth {points} XP.",
                badge=badge,
                points=points,
                place=outpost,
            ),
        )
    else:
        yield (
            crystals(stock) / 2,
            msg(
                "Choose the badge first, and gather only what it costs. {count} crystals were never spent.",
                count=crystals(stock),
            ),
        )
    yield (
        len(hand),
        msg(
            "Take a badge only when you can see how to pay for it. {count} were left in hand.",
            count=len(hand),
        ),
    )
    yield (
        stock[PASSES] * 0.7,
        msg(
            "Spend a pass whenever it saves waiting for a rocket. {count} were left over.",
            count=stock[PASSES],
        ),
    )
    fusions = sum(each.deed is Deed.FUSION for each in own)
    if falls(s).points == 1:
        yield (
            fusions / 2,
            msg(
                "Work towards one more badge, and keep {place} for the finish. {count} turns went on it, at 1 XP each.",
                count=fusions,
                place=falls(s).id,
            ),
        )
    gifts = sum(each.deed is Deed.BONUS and each.before.active == seat != each.event.seat for each in done)
    yield (
        gifts / 2,
        msg(
            "Take the Controller at {place}, and send Scout ahead of you. Your visits paid rivals {count} times.",
            count=gifts,
            place=s.pack.arcade,
        ),
    )


def _pace(s: SpacePark, done: Sequence[Done], seat: int) -> Message:
    rounds = [each.before.round for each in done if each.deed is Deed.BADGE and each.event.seat == seat]
    if not rounds:
        return msg(
            "Gather the crystals shown down the left of a badge, then visit {place}. None was completed this time.",
            place=s.pack.outpost,
        )
    start, end = max(pairwise([0, *rounds]), key=lambda gap: gap[1] - gap[0])
    return msg(
        "Pick badges that your crystals nearly pay for. The slowest, done in round {number}, took %n round(s).",
        n=end - start,
        number=end,
    )
