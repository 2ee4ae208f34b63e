"""The spaces that can score on the owner's board."""

from typing import NamedTuple

from boardgames_qt.core.aid.figures import figure_at, is_printed
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.aftershock.notation import MOST_BRIDGES
from boardgames_qt.games.aftershock.pack import MARKERS, AfterShockPack, space_name

SIDE = "side"
SIDES = {"bay": msg("San Francisco board"), "venice": msg("Venice board")}
PRINTED = ("san_rafael", "oakland", "fremont")
"""The areas that the printed rules name."""


class Space(NamedTuple):
    id: str
    name: Message | str
    awards: str
    """The path of its awards in the pack."""
    threshold: int = MARKERS
    blank: str = ""
    """The path of the blank that holds it, if the owner names it."""

    def is_named(self, pack: AfterShockPack) -> bool:
        return not self.blank or is_printed(pack, f"{self.blank}.label")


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
        if area.id in PRINTED or is_printed(pack, f"areas.items.{area.id}")
    ]
    for index, blank in enumerate(figure_at(pack, f"boards.{side}")):
        path, name = f"boards.{side}.{index}", blank.label or msg("Area {number}", number=len(found) + 1)
        space = Space(f"{side}{index}", name, f"{path}.awards", blank.markers, path)
        if area := mapped.get(blank.label.casefold()):
            space = space._replace(name=area.id, awards=f"areas.items.{area.id}.awards")
        found.append(space)
    bridges = "supplies.bridge_awards" if side == "bay" else "boards.venice_bridge_awards"
    return [*found, Space(MOST_BRIDGES, space_name(MOST_BRIDGES), bridges)]


def ask_awards(p: Page[AfterShockPack], space: Space) -> bool:
    """Whether they are known."""
    question = msg("What does {space} pay? Type first place, then second place.", space=space.name)
    return p.figures(space.awards, question) is not None
