"""What the pad holds: a list of lines, each a kind, the walker's turn and every seat's points: `plant@7:0:5:0`."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.maya.pack import MayaPack

Kind = Literal["plant", "city", "open"]
"""In the order of `categories`."""
KINDS: tuple[Kind, ...] = get_args(Kind)
PAD = "pad"


class Line(NamedTuple):
    kind: Kind
    turn: int
    points: Sequence[int]

    def written(self) -> str:
        return ":".join(map(str, (f"{self.kind}@{self.turn}", *self.points)))

    def gains(self) -> tuple[Message, ...]:
        return tuple(
            msg("{seat} +{points}", seat=seat, points=points) for seat, points in enumerate(self.points) if points
        )

    def describe(self) -> Message:
        if self.kind == "plant":
            return msg("Planting: {gains}", gains=self.gains())
        return msg("City: {gains}", gains=self.gains())


def lines(p: Page[MayaPack]) -> list[Line]:
    """A player who joins has nothing on the earlier lines. Any line that an edited file has spoilt is left out."""
    found: list[Line] = []
    for head, *figures in (item.split(":") for item in p.items(PAD)):
        kind, _, turn = head.partition("@")
        if kind in KINDS and all(each.isdecimal() and len(each) < 5 for each in (turn or "0", *figures)):
            points = [*map(int, figures), *[0] * p.players][: p.players]
            found.append(Line(kind, int(turn or 0) or _earliest(p, found, kind, points), points))
    return found


def adding(line: Line) -> Changes:
    return {f"{PAD}+": line.written()} if any(line.points) else {}


def _earliest(p: Page[MayaPack], before: Sequence[Line], kind: Kind, points: Sequence[int]) -> int:
    """Version 0.1.0 wrote no turn, so its lines get the first at which they could have been made."""
    latest = before[-1].turn if before else 0
    if kind != "plant":
        return max(1, latest)
    return latest + 1 + (points.index(max(points)) - p.first - latest) % p.players
