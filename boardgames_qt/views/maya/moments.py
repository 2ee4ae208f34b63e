"""MAYA's big moments: a temple rises, a large field is harvested, a city is walled in and pays, and the sun sets."""

from collections.abc import Iterator, Sequence

from boardgames_qt.core.log import Event
from boardgames_qt.games.maya.cities import gaps, standings
from boardgames_qt.games.maya.deeds import LARGE_PLANTING, Deed, deed_of, details
from boardgames_qt.games.maya.state import Maya
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Table
from boardgames_qt.tabletop.layout import seat_key
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.moments import BOARD, MIDDLE, Moment, Pose, Prop, shown
from boardgames_qt.tabletop.shapes import Point
from boardgames_qt.views.maya.art import COURSES, GOLD, Bead, Site
from boardgames_qt.views.maya.borders import Gap, middle_of, outer_sides
from boardgames_qt.views.maya.jungle import FIELD, HEIGHT, clearing
from boardgames_qt.views.maya.map_pieces import MapPieces, crop_tile
from boardgames_qt.views.maya.props import (
    Calendar,
    Course,
    JadeBead,
    Lintel,
    Macaw,
    Medal,
    Plume,
    Produce,
    Rays,
    SettingSun,
    Shrine,
    Wall,
)

MOST_BEADS = 12
HIGH = 260
"""Above this there is no room over a place for a headline."""


class Staging:
    """One event, as the viewer reads it."""

    def __init__(self, table: Table[Maya], event: Event) -> None:
        self.table, self.s, self.event, self.told = table, table.view, event, details(event)
        self.world = clearing(self.s.pack, self.s.players)
        self.seat = self.s.active if event.seat is None else event.seat
        self.colour = table.players[self.seat].colour
        places = self.s.pack.named(self.s.cities[self.s.counting[0]]) if self.s.counting else event.at
        self.spots = [self.world.at[name] for name in places]

    @property
    def line(self) -> str:
        return self.table.words.say(self.event.message)

    def moment(self) -> Moment | None:
        match deed_of(self.event):
            case Deed.FOUNDED:
                return self._founding()
            case Deed.HARVESTED if self.told["n"] >= LARGE_PLANTING:
                return self._harvest()
            case Deed.ENCLOSED:
                return self._enclosure()
            case Deed.LEFT_OPEN if self.s.counting:
                return self._left_open(self.s.counting[0])
            case Deed.COUNTED if self.s.counting and self.told["points"]:
                return self._payment(self.s.counting[0])
            case Deed.RAN_OUT:
                return self._sunset()
        return None

    def _headline(self, colour: str, words: str, y: float = 0) -> Prop:
        """By default along the top of the map, unless that is where things are happening."""
        y = y or (HEIGHT - 52 if min(y for _, y in self.spots) < HIGH else 52)
        lintel = Lintel(words, colour, 26 * self.table.text_scale)
        half = lintel.size[0] / 2
        x = max(FIELD.left() + half, min(FIELD.right() - half, middle_of(self.spots)[0]))
        return shown(lintel, 0.02, BOARD, x, y)

    def _founding(self) -> Moment:
        """A pyramid is built course by course above its site, and then settles onto it."""
        (x, y), scale, site = self.spots[0], self.world.scale, self.told["site"]
        built, home = Pose(0, BOARD, x, max(y + 30, 190), 4), Pose(0.94, BOARD, x, y + 10 * scale, scale)
        sun = Pose(0.1, BOARD, x, built.y - 90, 0.5, 0)
        risen = sun._replace(at=0.55, scale=1.6, opacity=1, angle=14)
        bare = Pose(0, BOARD, x, y, scale)
        props = [
            Prop(Site(self.table.words.name(site)), (bare, bare._replace(at=0.8), bare._replace(at=0.9, opacity=0))),
            Prop(Rays(GOLD), (sun, risen, risen._replace(at=0.78, angle=20), sun._replace(at=0.92, angle=24))),
        ]
        parts: list[Look] = [*map(Course, range(COURSES)), Shrine()]
        for number, part in enumerate(parts):
            lands = 0.07 + 0.068 * number
            above = built._replace(at=lands - 0.07, y=built.y - 46, opacity=0)
            props.append(Prop(part, (above, built._replace(at=lands), built._replace(at=0.8), home)))
        for number, (dx, dy) in enumerate(((150, -120), (230, -70), (-190, -100))):
            perch = Pose(0.36 + 0.04 * number, BOARD, x + dx / 4, built.y - 70, 0.6, 0, turn=1 if dx > 0 else -1)
            flying = perch._replace(at=0.68, x=x + dx * 0.7, y=perch.y + dy * 0.6, scale=1.2, opacity=1)
            props.append(Prop(Macaw(), (perch, flying, flying._replace(at=1, x=x + dx * 1.3, y=perch.y + dy))))
        words = self.table.words.tr("{seat} founded {site}", seat=self.seat, site=site)
        headline = self._headline(GOLD, words, built.y + 48 if built.y < HEIGHT - 90 else built.y - 230)
        return Moment([*props, headline], "founded", 1800, dim=0.45)

    def _harvest(self) -> Moment:
        """The group's tiles rise in turn under a running count, and their crops go to the planter."""
        s, crop, scale = self.s, self.told["crop"], self.world.scale
        tiles, beads, crops, total = [], [], [], 0
        for number, (name, (x, y)) in enumerate(zip(self.event.at, self.spots, strict=True)):
            symbols, at = s.symbols(s.pack.space[name]), 0.02 + 0.34 * number / len(self.spots)
            look, flat = crop_tile(self.table, self.seat, f"{crop}{symbols}"), Pose(0, BOARD, x, y, scale)
            hop = flat._replace(at=at + 0.07, y=y - 12, scale=scale * 1.25)
            tiles.append(Prop(look, (flat, flat._replace(at=at), hop, flat._replace(at=at + 0.16))))
            total += symbols
            beads.append(shown(Bead(str(total)), at + 0.04, BOARD, x + 14 * scale, y - 15 * scale, scale))
            picked = flat._replace(at=0.62 + at * 0.4)
            crops.append(Prop(Produce(crop, look.number), (picked, *self._to_panel(picked.at + 0.2, scale))))
        x, _ = middle_of(self.spots)
        ys = [y for _, y in self.spots]
        way = -1 if min(ys) > HEIGHT - max(ys) else 1
        y = max(130, min(HEIGHT - 130, min(ys) - 84 if way < 0 else max(ys) + 84))
        words = self.table.words.tr("A great {crop} harvest for {seat}", seat=self.seat, crop=crop)
        glory = shown(Rays(self.colour), 0.38, BOARD, x, y, 0.9)
        medal = shown(Medal(f"+{total}", self.colour), 0.38, BOARD, x, y, 1.15)
        props = [glory, *tiles, *beads, medal, *crops, self._headline(self.colour, words, y + way * 84)]
        return Moment(props, "harvest", 1700, dim=0.45, still=0.6)

    def _enclosure(self) -> Moment:
        """A wall runs round the city."""
        sides, scale = outer_sides(self.spots, self.world.scale), self.world.scale
        # The city is shown again over the ripples, which would wash it out.
        city = sorted(MapPieces(self.table).city(self.told["site"]), key=lambda piece: piece.z)
        props = [
            Prop(each.look.with_text(self.table.text_scale), (Pose(0, BOARD, each.x, each.y, scale),)) for each in city
        ]
        for number, (x, y, facing) in enumerate(sides):
            laid = Pose(0.1 + 0.45 * number / len(sides), BOARD, x, y, scale, angle=facing)
            props.append(Prop(Wall(), (laid._replace(at=laid.at - 0.1, y=y - 34, opacity=0), laid)))
        return Moment([*props, self._headline(GOLD, self.line)], "enclosed", 1700)

    def _left_open(self, site: str) -> Moment:
        """The gaps that were never filled."""
        names = self.s.pack.named(gaps(self.s, self.s.cities[site]))
        marks = [
            shown(Gap(), 0.4 * number / len(names), BOARD, *self.world.at[name], self.world.scale)
            for number, name in enumerate(names)
        ]
        return Moment([*marks, self._headline(theme.TEXT, self.line)], "still_open", 1400)

    def _payment(self, site: str) -> Moment:
        """Jade goes to the seat. For the most crops, a headdress opens over the temple as well."""
        crops = standings(self.s, self.s.cities[site])
        x, y = self.world.at[self.s.pack.space_name[self.s.pack.site[site]]]
        points, medal = self.told["points"], Medal(f"+{self.told['points']}", self.colour)
        if crops[self.seat] < max(crops):
            return Moment([*self._jade((x, y), points, 0.1), shown(medal, 0, BOARD, x, y, 0.75)], "", 950, still=0.9)
        y = max(y, 100)
        furled = Pose(0.04, BOARD, x, y, 0.3)
        plumes = [
            Prop(Plume(self.colour), (furled, furled._replace(at=0.3, scale=1.15, angle=angle)))
            for spread in range(80, -1, -20)
            for angle in {-spread, spread}
        ]
        if crops.count(max(crops)) > 1:
            words = self.table.words.tr("{seat} shares {site}", seat=self.seat, site=site)
        else:
            words = self.table.words.tr("{seat} takes {site}", seat=self.seat, site=site)
        props = [*plumes, *self._jade((x, y), points, 0.36), shown(medal, 0, BOARD, x, y)]
        return Moment([*props, self._headline(self.colour, words)], "crowned", 1800, still=0.34)

    def _jade(self, start: Point, points: int, at: float) -> Iterator[Prop]:
        count = min(points, MOST_BEADS)
        for number in range(count):
            leaves = at + 0.25 * number / count
            yield Prop(JadeBead(), (Pose(leaves, BOARD, *start), *self._to_panel(leaves + 0.32, 1)))

    def _to_panel(self, at: float, scale: float) -> Sequence[Pose]:
        there = Pose(at, f"{seat_key(self.seat)}:score", scale=scale)
        return there, there._replace(at=at + 0.03, opacity=0)

    def _sunset(self) -> Moment:
        """The calendar turns to its last day."""
        wheel = Pose(0.12, MIDDLE, 0, -60, 1.1, angle=-70)
        turning = (wheel._replace(at=0, opacity=0, angle=-80), wheel, wheel._replace(at=0.62, angle=0))
        line = Lintel(self.line, theme.COSTLY, 26 * self.table.text_scale)
        props = [Prop(Calendar(), turning), shown(SettingSun(), 0.03, y=-60, scale=1.1), shown(line, 0.1, y=160)]
        return Moment(props, "last_round", 2200, dim=0.6)
