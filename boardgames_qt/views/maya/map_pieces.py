"""What lies on MAYA's map: spaces, tiles, temples, who leads each city, and the count of one being scored."""

from collections.abc import Iterator

from boardgames_qt.core.messages import msg
from boardgames_qt.games.maya.cities import gaps, payout, standings, value
from boardgames_qt.games.maya.expanding import SpendFromRack, SpendFromStack, expansion_spaces
from boardgames_qt.games.maya.hexes import Area, connected, spread
from boardgames_qt.games.maya.planting import PlantFirst, PlantMore, group
from boardgames_qt.games.maya.state import Maya
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Piece, Table, Tip
from boardgames_qt.tabletop.layout import seat_key
from boardgames_qt.tabletop.looks import Chip, Look
from boardgames_qt.views.maya import keys
from boardgames_qt.views.maya.art import GOLD, Bead, CityTile, CropTile, Nameplate, Site, Space, Tally, Temple
from boardgames_qt.views.maya.borders import Border, middle_of
from boardgames_qt.views.maya.jungle import FIELD, clearing


def crop_tile(table: Table[Maya], seat: int, tile: str) -> CropTile:
    crop, symbols = table.view.pack.tile[tile]
    return CropTile(crop, list(table.view.crops).index(crop), symbols, table.players[seat].colour, seat)


def city_tip(table: Table[Maya], site: str) -> Tip:
    s = table.view
    city, name = s.cities[site], table.words.name(site)
    crops, (first, second) = standings(s, city), value(s, city)
    ranked = sorted((seat for seat in range(s.players) if crops[seat]), key=lambda seat: -crops[seat])
    if site in s.paid:
        paid = (
            msg("{seat}: %n crop(s), scored {points}", seat=seat, n=crops[seat], points=s.paid[site][seat])
            for seat in ranked
        )
        return name, msg("This city has been scored."), *paid
    awards = payout(s, city)
    return (
        name,
        msg("It pays {first} for the most crops beside it and {second} for second.", first=first, second=second),
        msg("It is enclosed when %n more space(s) (is|are) filled.", n=gaps(s, city).bit_count()),
        *(
            msg("{seat}: %n crop(s), would score {points}", seat=seat, n=crops[seat], points=awards[seat])
            for seat in ranked
        ),
    )


class MapPieces:
    def __init__(self, table: Table[Maya]) -> None:
        self.table, self.s = table, table.view
        self.world = clearing(self.s.pack, self.s.players)
        self.growth = (1 + table.text_scale) / 2
        """Figures that lie on tiles grow half as much as other text, or they would hide them."""

    def all(self) -> list[Piece]:
        return [*self._spaces(), *self._crops(), *self._cities(), *self._this_turn(), *self._count()]

    def on(self, space: str, key: str, look: Look, z: float, dx: float = 0, dy: float = 0) -> Piece:
        """A piece on a space. Those further down overlap those behind."""
        (x, y), scale = self.world.at[space], self.world.scale
        return Piece(key, look, x + dx * scale, y + dy * scale, z + y / 1000, scale=scale, part_of=space)

    def border(self, key: str, area: Area, colour: str) -> Piece:
        spots, scale = [self.world.at[name] for name in self.s.pack.named(area)], self.world.scale
        x, y = middle_of(spots)
        centres = tuple((round((across - x) / scale, 2), round((down - y) / scale, 2)) for across, down in spots)
        return Piece(key, Border(centres, colour), x, y, 1.95, scale=scale)

    def beads(self, tiles: Area, colour: str = GOLD) -> Iterator[Piece]:
        """What each of these tiles counts for."""
        for name in self.s.pack.named(tiles):
            figure = str(self.s.symbols(self.s.pack.space[name]))
            bead = self.on(name, f"bead:{name}", Bead(figure, colour), 8, 14, -15)
            yield bead._replace(scale=bead.scale * self.growth)

    def _spaces(self) -> Iterator[Piece]:
        s = self.s
        room = 0 if s.outcome else expansion_spaces(s)
        for name in self.world.at:
            empty, buildable = s.pack.space[name] & s.free, bool(s.pack.space[name] & room)
            about = msg("A city can expand onto this space.") if buildable else msg("An empty space.")
            tip = (name.upper(), about) if empty else ()
            yield self.on(name, name, Space(buildable=buildable), 0 if empty else 3)._replace(tip=tip, part_of="")

    def _origins(self, seat: int, tile: str) -> tuple[str, ...]:
        """The copy that has just left the rack if the rack is on show, and otherwise its owner's panel."""
        rack = self.s.racks[seat]
        return keys.held(seat, tile, rack.count(tile)), seat_key(seat)

    def _crops(self) -> Iterator[Piece]:
        s = self.s
        for seat, owned in enumerate(s.owned):
            for crop, tiles in s.crops.items():
                for name in s.pack.named(owned & tiles):
                    space = s.pack.space[name]
                    tile = f"{crop}{s.symbols(space)}"
                    tip = (
                        msg("{tile} on {space}", tile=s.pack.tile_name(tile), space=name.upper()),
                        msg(
                            "It belongs to {seat}, in a group of %n crop(s).",
                            seat=seat,
                            n=s.symbols(connected(space, owned & tiles)),
                        ),
                    )
                    piece = self.on(name, keys.placed(name), crop_tile(self.table, seat, tile), 1)
                    yield piece._replace(tip=tip, comes_from=self._origins(seat, tile))

    def city(self, site: str) -> Iterator[Piece]:
        """Its temple and its face-down tiles."""
        s, title, tip = self.s, self.table.words.name(site), city_tip(self.table, site)
        origins = self._origins(s.active, s.spent[s.active][-1]) if s.spent[s.active] else ()
        temple = self.on(s.pack.space_name[s.pack.site[site]], keys.temple(site), Temple(title, site in s.paid), 2)
        # An open city is named on the tablet, and a close-up would hide its gaps.
        yield temple._replace(tip=tip, close_up=Nameplate(title, True) if site in s.paid else None)
        for quarter in s.pack.named(s.cities[site] & ~s.pack.site[site]):
            look = CityTile(s.pack.space[quarter].bit_length() % 3, site in s.paid)
            yield self.on(quarter, keys.placed(quarter), look, 1)._replace(tip=tip, comes_from=origins)

    def _cities(self) -> Iterator[Piece]:
        s, words = self.s, self.table.words
        for site, temple in s.pack.site.items():
            name = s.pack.space_name[temple]
            if site in s.cities:
                yield from self.city(site)
                if site not in s.paid and not (s.counting and s.counting[0] == site):
                    yield from self.flags(site)
            elif name in self.world.at:
                tip = (words.name(site), msg("Plant beside this site to found its temple."))
                piece = self.on(name, f"site:{site}", Site(words.name(site)), 1)
                yield piece._replace(tip=tip, close_up=Nameplate(words.name(site), False))

    def flags(self, site: str) -> Iterator[Piece]:
        """Flags beside the temple. A leader who is not tied wears the crown."""
        crops, temple = standings(self.s, self.s.cities[site]), self.s.pack.space_name[self.s.pack.site[site]]
        leaders = [seat for seat, count in enumerate(crops) if count and count == max(crops)]
        for place, seat in enumerate(leaders):
            look = Tally(self.table.players[seat].colour, seat, str(crops[seat]), len(leaders) == 1)
            flag = self.on(temple, f"leader:{site}:{seat}", look, 6, -20 if place % 2 else 20, place // 2 * 19 - 10)
            yield flag._replace(scale=min(1.1, flag.scale * 0.9) * self.growth)

    def _this_turn(self) -> Iterator[Piece]:
        """Borders round the latest tiles, the space that awaits a tile, and the points of a planting so far."""
        s, step = self.s, self.s.step
        if s.outcome or s.counting:
            return
        for seat in ((s.active + 1 + later) % s.players for later in range(s.players)):
            if tiles := s.latest[seat]:
                key = ":".join(("latest", *s.pack.named(tiles)))
                yield self.border(key, tiles, self.table.players[seat].colour)
        if isinstance(step, PlantFirst | SpendFromRack | SpendFromStack) and step.space:
            yield self.on(step.space, "awaiting", Space(theme.ACCENT), 1.9)
        if isinstance(step, PlantMore):
            points = Tally(self.table.players[s.active].colour, s.active, f"+{s.symbols(group(s, step.crop))}")
            yield self.on(s.pack.named(s.latest[s.active])[0], "harvest", points, 7, 0, -31)

    def _count(self) -> Iterator[Piece]:
        """The rest of the map darkens round the city being scored, and its neighbours are counted seat by seat."""
        s = self.s
        if not s.counting:
            return
        site, counted = s.counting
        city = s.cities[site]
        crops, (first, second) = standings(s, city), value(s, city)
        percent = s.pack.rulings.open_city_percent if gaps(s, city) else 100
        awards = payout(s, city, percent)
        for name in s.pack.named(city):
            yield self.on(name, f"counted:{name}", Space(GOLD), 1.9)
        for name in s.pack.named(s.pack.land[s.players] & ~spread(city)):
            yield self.on(name, f"shade:{name}", Space(shaded=True), 7)
        lines = [
            (self.table.words.tr("{site} pays {first} and {second}", site=site, first=first, second=second), GOLD, "")
        ]
        if percent < 100:
            lines.append((self.table.words.tr("Still open, so {percent}%", percent=percent), GOLD, ""))
        for seat in counted:
            colour = self.table.players[seat].colour
            yield from self.beads(spread(city) & s.owned[seat], colour)
            words = self.table.words.tr(
                "{seat}: %n crop(s), scored {points}", seat=seat, n=crops[seat], points=awards[seat]
            )
            lines.append((words, colour, "coins"))
        yield from self._score_board(city, lines)

    def _score_board(self, city: Area, lines: list[tuple[str, str, str]]) -> Iterator[Piece]:
        """Beside the city, on the side with more room, and clear of the tiles being counted."""
        xs, ys = zip(*(self.world.at[name] for name in self.s.pack.named(city)), strict=True)
        side = 1 if (min(xs) + max(xs)) / 2 < FIELD.center().x() else -1
        edge = (max(xs) if side > 0 else min(xs)) + side * 92 * self.world.scale
        grown = self.table.text_scale
        edge = max(FIELD.left() + 200 * grown, edge) if side < 0 else min(FIELD.right() - 290 * grown, edge)
        top = max(150, min(FIELD.bottom() - 230 * grown, (min(ys) + max(ys)) / 2 - 40))
        for row, (words, colour, icon) in enumerate(lines):
            chip = Chip(words, theme.NIGHT, colour, icon=icon, rim=colour, points=17, widest=300)
            yield Piece(
                f"count:{row}", chip, edge + side * chip.with_text(grown).size[0] / 2, top + row * 33 * grown, 10
            )
