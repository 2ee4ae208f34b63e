"""The middle of the table: posters, rockets, Scout, the supply and the Station's badges."""

from collections.abc import Iterator
from math import dist

from boardgames_qt.core.messages import Wording, msg
from boardgames_qt.core.piles import HIDDEN
from boardgames_qt.games.space_park.descriptions import SCOUTS_RULE, action_in_words, explanation
from boardgames_qt.games.space_park.pack import Destination
from boardgames_qt.games.space_park.rockets import next_free
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.tokens import PASSES
from boardgames_qt.games.space_park.turn import Turn
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Piece, Table, Tip
from boardgames_qt.tabletop.layout import seat_key
from boardgames_qt.tabletop.looks import Caption, Chip, Plate
from boardgames_qt.tabletop.shapes import Point
from boardgames_qt.views.space_park import keys
from boardgames_qt.views.space_park.badge_pieces import card
from boardgames_qt.views.space_park.prints import BADGE, BadgeBack, Poster
from boardgames_qt.views.space_park.toys import Controller, Dock, Rocket, Scout, Tally
from boardgames_qt.views.space_park.world import CREAM, NAVY, SITES, Site

TOKEN_NAMES = (msg("Sun crystals"), msg("Moon crystals"), msg("Sea crystals"), msg("Fast Travel passes"))
PASS_RULE = msg("Before you visit, spend a pass to move any rocket to the next free destination.")
CONTROLLER_TIP = (
    msg("Controller"),
    msg("Its holder gains 1 Sun or 1 pass whenever anyone visits Scout's destination."),
)
DISPLAY_X, DISPLAY_YS = 86, (117, 304, 491)


def site(s: SpacePark, place: str) -> Site:
    return SITES[s.ring.index(place)]


def poster(place: Destination, at: Site, words: Wording, *, solo: bool) -> Poster:
    action = words.say(action_in_words(place, solo=solo))
    return Poster(place.id, words.name(place.id), action, tall=at == SITES[0], title_below=at in SITES[4:])


def scouts_spot(at: Site) -> Point:
    x, y = at.window
    return (x - 76, y - 36) if at == SITES[0] else (x + 94, y + 32)


def scouts_way(s: SpacePark, start: str, end: str) -> tuple[Point, Point]:
    """It stops short, so that Scout does not stand on the arrowhead."""
    (x, y), (to_x, to_y) = ends = scouts_spot(site(s, start)), scouts_spot(site(s, end))
    share = 1 - 24 / dist(*ends)
    return (x, y), (x + (to_x - x) * share, y + (to_y - y) * share)


def closed_sign(words: Wording) -> Chip:
    return Chip(words.tr("Closed"), NAVY, theme.ALERT, icon="ban", rim=theme.ALERT, points=17)


def display_slots(count: int, words: Wording) -> Iterator[Piece]:
    yield Piece("display:title", Caption(words.tr("Face-up badges"), 150, 14, CREAM), DISPLAY_X, 15)
    for slot in range(count):
        yield Piece(f"display:{slot}", Plate(*BADGE, NAVY, 0.5, "#3b3480"), DISPLAY_X, DISPLAY_YS[slot], -3)


def posters(table: Table[SpacePark]) -> Iterator[Piece]:
    s, words = table.view, table.words
    for place, at in zip(s.ring, SITES, strict=False):
        destination = s.pack.destination[place]
        look = poster(destination, at, words, solo=s.solo)
        tip: Tip = look.title, look.action, *explanation(destination, solo=s.solo)
        yield Piece(place, look, *at.centre, -5, tip=tip, comes_from=(s.pack.station,))
        yield Piece(f"dock:{place}", Dock(place in s.rockets), *at.dock, -2, tip=tip, part_of=place)


def rocket(s: SpacePark, key: str, place: str) -> Piece:
    at = site(s, place)
    return Piece(key, Rocket(at.heading), *at.dock, 10)


def rockets(s: SpacePark) -> Iterator[Piece]:
    for number, place in enumerate(s.rockets if len(s.ring) == len(SITES) else ()):
        landing = next_free(s.ring, s.rockets, place)
        tip = (
            msg("Rocket"),
            msg("Anyone may use it to visit {place}. Its next stop is {landing}.", place=place, landing=landing),
        )
        yield rocket(s, keys.rocket(number), place)._replace(tip=tip)


def scout(table: Table[SpacePark]) -> Iterator[Piece]:
    s = table.view
    if s.scout not in s.ring:
        return
    x, y = scouts_spot(site(s, s.scout))
    colour, rule = CREAM, msg("Nobody holds the Controller yet, so Scout pays no bonus.")
    if s.solo:
        colour, rule = theme.ALERT, msg("You cannot visit the destination where Scout stands.")
        sign = closed_sign(table.words)
        yield Piece("scout:sign", sign, *site(s, s.scout).window, 3, tip=(msg("Scout"), rule), part_of=s.scout)
    elif s.controller is not None:
        colour = table.players[s.controller].colour
        rule = msg("{seat} gains 1 Sun or 1 pass whenever anyone visits {place}.", seat=s.controller, place=s.scout)
        sign = Chip(table.players[s.controller].name, NAVY, colour, rim=colour, points=12, widest=74)
        yield Piece("scout:sign", sign, x, y - 56, 3, tip=(msg("Scout"), rule), part_of=s.scout)
    yield Piece(keys.SCOUT, Scout(colour), x, y, 8, tip=(msg("Scout"), rule), part_of=s.scout)


def supply(s: SpacePark) -> Iterator[Piece]:
    """Each kind of token lies on the first destination that gives it, or on the Outpost if none does."""
    if len(s.ring) < len(SITES):
        return
    homes: list[str] = []
    shortage = msg("When none is left, take one from a rival who holds most. If you alone hold most, you get none.")
    for kind, count in enumerate(s.supply):
        home = next((place for place in s.ring if s.pack.destination[place].gain.tokens[kind]), s.pack.outpost)
        x, y = site(s, home).window
        tip = TOKEN_NAMES[kind], msg("In the supply: {count}", count=count), PASS_RULE if kind == PASSES else shortage
        y += 62 - 34 * homes.count(home)
        yield Piece(keys.supply(kind), Tally(kind, count), x - 92, y, 2, scale=1.15, tip=tip, part_of=home)
        homes.append(home)
    if s.controller is None and not s.solo:
        x, y = site(s, s.pack.arcade).window
        yield Piece(keys.CONTROLLER, Controller(), x + 38, y + 46, 2, tip=CONTROLLER_TIP, part_of=s.pack.arcade)


def station(table: Table[SpacePark]) -> Iterator[Piece]:
    s, words = table.view, table.words
    x = SITES[0].centre[0]
    yield from display_slots(s.pack.figures.display, words)
    for badge, y in zip(s.display, DISPLAY_YS, strict=False):
        yield card(table, badge)._replace(
            x=DISPLAY_X, y=y, z=1, comes_from=(keys.DRAWN, keys.DECK), goes_to=(seat_key(s.active),)
        )
    left = msg("The game ends when Scout has no card to turn over.") if s.solo else msg("Badges are drawn from here.")
    deck = Piece(keys.DECK, BadgeBack(s.deck.size), x - 58 * s.solo, 494, 1, scale=0.7, tip=(msg("Badge deck"), left))
    yield deck._replace(part_of=s.pack.station)
    if s.solo:
        yield from _discards(table, x + 58)
    if s.drawn:
        drawn = Piece(keys.DRAWN, BadgeBack()) if s.drawn == HIDDEN else card(table, s.drawn)
        yield drawn._replace(x=x - 12, y=262, z=12, scale=1.25, comes_from=(keys.DECK,), goes_to=(seat_key(s.active),))


def _discards(table: Table[SpacePark], x: float) -> Iterator[Piece]:
    s = table.view
    tip = (
        msg("Scout's discards"),
        SCOUTS_RULE,
        msg("Click to look through them."),
    )
    cards = tuple(card(table, badge, to_complete=False)._replace(key=f"discard:{badge}") for badge in s.discards)
    yield Piece(keys.DISCARDS, BadgeBack(0), x, 494, 1, scale=0.7, tip=tip, contents=cards)
    sign = Chip(table.words.tr("Scout's discards"), NAVY, CREAM, points=12, widest=118)
    yield Piece("discards:sign", sign, x, 416, 2, tip=tip, part_of=keys.DISCARDS)
    landed = cards[:-1] if isinstance(s.step, Turn) else cards  # Until the next turn begins, the last is in the air.
    for top in landed[-1:]:
        yield top._replace(key=f"top:{top.key}", x=x, y=494, z=2, scale=0.7, tip=tip)
