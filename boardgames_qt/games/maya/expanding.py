"""Expanding: one tile face down beside a city, then new tiles for the rack."""

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.piles import Pile, without
from boardgames_qt.core.steps import Choice, Draw, Step
from boardgames_qt.games.maya.cities import found, unfounded
from boardgames_qt.games.maya.drawing import DrawTile
from boardgames_qt.games.maya.hexes import Area, spread
from boardgames_qt.games.maya.notation import SPEND, TOP
from boardgames_qt.games.maya.scoring import tiles_drawn
from boardgames_qt.games.maya.state import Maya


def expansion_spaces(s: Maya) -> Area:
    """Empty spaces that touch one city and no other city or site. Failing those, the same beside a bare site."""
    beside_city = beside_site = shared = 0
    for site, space in s.pack.site.items():
        if space & s.pack.land[s.players]:
            around = spread(s.cities.get(site, space))
            shared |= around & (beside_city | beside_site)
            if site in s.cities:
                beside_city |= around
            else:
                beside_site |= around
    room = s.free & ~shared
    return beside_city & room or (beside_site & room if s.pack.rulings.outposts else 0)


def site_beside(s: Maya, space: Area) -> str:
    """The city, or the bare site, that an expansion space belongs to."""
    around = spread(space) & (s.built | unfounded(s))
    return next(site for site, temple in s.pack.site.items() if s.cities.get(site, temple) & around)


def refill(s: Maya) -> int:
    """How many tiles the active seat would draw by expanding now."""
    rack, stack, figures = len(s.racks[s.active]), s.stacks[s.active].size, s.pack.figures
    return tiles_drawn(max(0, rack - 1), stack - (not rack), figures.draw, figures.rack_limit)


def spending(s: Maya, space: str) -> Step[Maya]:
    """The step that finds a tile for the space, or with no space, a tile to put out of the game."""
    return SpendFromRack(space) if s.racks[s.active] else SpendFromStack(space)


def _spend(s: Maya, tile: str, name: str, draws: int) -> None:
    seat = s.active
    s.spent[seat] += (tile,)
    if name:
        space = s.pack.space[name]
        site = site_beside(s, space)
        if site not in s.cities:
            found(s, site)
        s.cover(space)
        s.cities[site] |= space
        s.tell("Expanded {site} onto {space}", "landmark", Kind.PLACE, by=seat, at=name, site=site, space=name.upper())
    else:
        s.tell("Put a tile out of the game, with no room to expand", "archive", Kind.PAY, by=seat)
    if draws:
        s.push(DrawTile(seat, draws))


class SpendFromRack(Choice[Maya], frozen=True):
    topic = "expanding"
    secret = True
    space: str

    def moves(self, s: Maya) -> list[Move]:
        return SPEND.each(sorted(set(s.racks[s.active])))

    def play(self, s: Maya, move: Move) -> None:
        draws = refill(s)
        s.racks[s.active] = without(s.racks[s.active], move.card)
        _spend(s, move.card, self.space, draws)

    def prompt(self, s: Maya) -> Message:
        if self.space:
            return msg("Choose the tile to lay face down on {space}.", space=self.space.upper())
        return msg("Choose the tile to put out of the game.")

    def describe(self, s: Maya, move: Move) -> Message:
        tile = s.pack.tile_name(move.card)
        if self.space:
            return msg("Lay {tile} face down on {space}", tile=tile, space=self.space.upper())
        return msg("Put {tile} out of the game", tile=tile)


class SpendFromStack(Draw[Maya], frozen=True):
    """With an empty rack the stack's top tile is used, and its owner may look at it."""

    topic = "expanding"
    verb = TOP
    space: str

    def closes_turn(self, s: Maya) -> int | None:
        return s.active

    def pile(self, s: Maya) -> Pile:
        return s.stacks[s.active]

    def drawn(self, s: Maya, card: str, rest: Pile) -> None:
        draws = refill(s)
        s.stacks[s.active] = rest
        s.tell(
            "The top tile of the stack was {tile}",
            "eye",
            Kind.DRAW,
            by=s.active,
            only=(s.active,),
            tile=s.pack.tile_name(card),
        )
        _spend(s, card, self.space, draws)
