"""Scoring the areas of the owner's board, a space at a time.

What is entered is kept by round and space, so any of it can be corrected later.
"""

from typing import NamedTuple

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.figures import figure_at, is_printed
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.rankings import gains
from boardgames_qt.games.aftershock.aid.guide import round_buttons, rounds, this_round
from boardgames_qt.games.aftershock.notation import MOST_BRIDGES
from boardgames_qt.games.aftershock.pack import MARKERS, AfterShockPack, space_name
from boardgames_qt.games.aftershock.scoring import is_scored, leaders, payouts

SIDE, SPACE = "side", "space"
SIDES = {"bay": msg("San Francisco board"), "venice": msg("Venice board")}
PRINTED = ("san_rafael", "oakland", "fremont")
"""The areas that the printed rules name."""
MOST = 99


class Space(NamedTuple):
    id: str
    name: Message | str
    awards: str
    """The path of its awards in the pack."""
    threshold: int = MARKERS
    blank: str = ""
    """The path of the blank that holds it, if the owner names it."""


def side_now(p: Page[AfterShockPack]) -> str:
    """The printed Bay is not for three players."""
    return p.word(SIDE, SIDES, "venice" if p.players == 3 else "bay")


def spaces(p: Page[AfterShockPack]) -> list[Space]:
    """The spaces of the side in use, blanks and all. An area that the pack's own map has too shares its awards."""
    pack, side = p.pack, side_now(p)
    mapped = {area.name.casefold(): area for area in pack.areas.items if side == "bay"}
    found = [
        Space(area.id, area.id, f"areas.items.{area.id}.awards", area.markers)
        for area in mapped.values()
        if area.id in PRINTED or pack.areas.source == "printed"
    ]
    for index, blank in enumerate(figure_at(pack, f"boards.{side}")):
        path, name = f"boards.{side}.{index}", blank.label or msg("Area {number}", number=len(found) + 1)
        space = Space(f"{side}{index}", name, f"{path}.awards", blank.markers, path)
        if area := mapped.get(blank.label.casefold()):
            space = space._replace(name=area.id, awards=f"areas.items.{area.id}.awards")
        found.append(space)
    bridges = "supplies.bridge_awards" if side == "bay" else "boards.venice_bridge_awards"
    return [*found, Space(MOST_BRIDGES, space_name(MOST_BRIDGES), bridges)]


def track_points(p: Page[AfterShockPack], last: int) -> list[int]:
    """What the spaces entered so far have paid, up to the end of that round."""
    paid = [_paid(p, number, space) for number in rounds(p)[:last] for space in spaces(p)]
    return [sum(points[seat] for points in paid if points) for seat in p.seats]


def score_areas(p: Page[AfterShockPack]) -> None:
    number, every = this_round(p), spaces(p)
    named = [space for space in every if not space.blank or is_printed(p.pack, f"{space.blank}.label")]
    spare = [space for space in every if space not in named][:1]
    offered = {space.id: space for space in (*named[:-1], *spare, named[-1])}
    space = offered[p.word(SPACE, offered, next(iter(offered)))]
    sides = (Act(title, {SIDE: side, SPACE: None}, lit=side == side_now(p)) for side, title in SIDES.items())
    p.buttons(*round_buttons(p), *sides)
    p.choice(SPACE, None, {key: msg("Add an area") if each in spare else each.name for key, each in offered.items()})
    question = msg("What is this area called on your board?")
    if not space.blank or p.printed_name(f"{space.blank}.label", question) is not None:
        _score(p, number, space)
        following = (*offered, *offered)[list(offered).index(space.id) + 1 :]
        onward = next((key for key in following if offered[key] in named), space.id)
        acts = [Act(msg("Next space"), {SPACE: onward}, primary=True)]
        if clearing := p.cleared(_prefix(number, space)):
            acts.append(Act(msg("Clear this space"), clearing))
        p.buttons(*acts)
    paid = {each.name: points for each in named if (points := _paid(p, number, each))}
    if paid:
        p.by_seat(msg("This round"), map(sum, zip(*paid.values(), strict=True)), strong=True)
        p.note(msg("Scored so far: {spaces}", spaces=tuple(paid)))


def _score(p: Page[AfterShockPack], number: int, space: Space) -> None:
    prefix, most, bridges = _prefix(number, space), max(MARKERS, space.threshold), space.id == MOST_BRIDGES
    options: dict[int, Message] = {count: msg("%n marker(s)", n=count) for count in range(most)}
    markers = p.choice(f"{prefix}markers", None, options | {most: msg("%n marker(s) or more", n=most)}, most)
    if markers == 1 and space.blank and side_now(p) == "venice":
        question = msg("How many markers does {space} need to score?", space=space.name)
        if p.ruling(f"{space.blank}.markers", question, {1: 1, MARKERS: MARKERS}) is None:
            return
    if not is_scored(markers, space.threshold):
        p.answer(msg("{space} has too few markers", space=space.name))
        return
    label = msg("Bridge pieces on the board") if bridges else msg("Meeples (a house is 3)")
    counts = p.per_seat(f"{prefix}count", label, 0, MOST, steppers=True)
    question = msg("What does {space} pay? Type first place, then second place.", space=space.name)
    if not any(counts) or (awards := p.figures(space.awards, question)) is None:
        return
    paid = gains(payouts(counts, awards), p.seats) or msg("nobody is there")
    p.answer(msg("{space} scores: {gains}", space=space.name, gains=paid))
    if not bridges:
        p.heading(msg("Take one meeple back: {seats}", seats=tuple(leaders(counts))))


def _prefix(number: int, space: Space) -> str:
    return f"area.{number}.{space.id}."


def _paid(p: Page[AfterShockPack], number: int, space: Space) -> tuple[int, ...]:
    """Empty unless the space has been entered, and scores."""
    prefix = _prefix(number, space)
    counts = tuple(p.value(f"{prefix}count.{seat}", 0, MOST) for seat in p.seats)
    scored = is_scored(p.value(f"{prefix}markers", default=space.threshold), space.threshold)
    if any(counts) and scored and is_printed(p.pack, space.awards):
        return payouts(counts, figure_at(p.pack, space.awards))
    return ()
