"""What lies on the map: towns and their people, bridges, revealed plans, and an aftershock under way."""

from collections.abc import Iterator
from math import atan2, degrees, hypot

from boardgames_qt.core.messages import msg
from boardgames_qt.games.aftershock.aftershocks import Flee
from boardgames_qt.games.aftershock.building import span_key
from boardgames_qt.games.aftershock.notation import MOST_BRIDGES
from boardgames_qt.games.aftershock.pack import PLAQUE, TOWN
from boardgames_qt.games.aftershock.rounds import BANK
from boardgames_qt.games.aftershock.scoring import would_pay
from boardgames_qt.games.aftershock.state import NOBODY, AfterShock
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Piece
from boardgames_qt.tabletop.figures import Die
from boardgames_qt.tabletop.layout import seat_key
from boardgames_qt.tabletop.looks import Caption, Chip, Look, Plate
from boardgames_qt.tabletop.shapes import Point, row
from boardgames_qt.views.aftershock import keys, parts
from boardgames_qt.views.aftershock.art import (
    DUSK,
    GOLD,
    Bridge,
    BridgePiece,
    EmptySpan,
    House,
    Resident,
    Tremble,
    Tremor,
)
from boardgames_qt.views.aftershock.faces import Face, Town, effect, title
from boardgames_qt.views.aftershock.parts import Scene
from boardgames_qt.views.aftershock.planning_board import items

PAYOUTS = "payouts"
HOUSE = 3
MOST_HOUSES = 4


def place(s: AfterShock, space: str) -> Point:
    return PLAQUE if space == MOST_BRIDGES else s.pack.places[s.players].at[space]


def foot(s: AfterShock, space: str, *, paying: bool) -> float:
    """The height at which pieces wait below a town."""
    return min(588, place(s, space)[1] + TOWN[1] / 2 + (34 if paying else 17))


def _is_paying(table: Scene) -> bool:
    return table.view.phase in ("talk", "mark", "score") or PAYOUTS in table.overlays


def town(table: Scene, space: str) -> Iterator[Piece]:
    """With the people in it."""
    s, faded = table.view, parts.is_passed_over(table.view, space)
    name, awards = parts.space_title(table, space), parts.awards_line(s, space)
    look = Town(space, name, awards, s.pack.threshold[space], parts.scored_rim(s, space))
    yield Piece(space, look, *place(s, space), opacity=0.6 if faded else 1, tip=parts.space_tip(table, space))
    yield from _crowds(table, space, paying=_is_paying(table) and not faded)


def towns(table: Scene) -> Iterator[Piece]:
    s, paying = table.view, _is_paying(table)
    for space in s.bay.spaces:
        x, y = place(s, space)
        yield from town(table, space)
        visitors = list(_visitors(table, space))
        above, below = y - TOWN[1] / 2 - 13, foot(s, space, paying=paying)
        places = row(len(visitors), x, 62 * table.text_scale if s.phase == "market" else 36, 230)
        if visitors and s.phase not in ("keep", "market") and not paying:
            # Without a mat, a piece is lost against a bridge of its own colour.
            mat = Plate(round(places[-1] - places[0]) + 46, 40, DUSK, 0.82, radius=20)
            yield Piece(f"mat:{space}", mat, x, below, -0.5)
        for piece, across in zip(visitors, places, strict=True):
            yield piece._replace(x=across, y=above if s.phase in ("keep", "market") else below)


def _crowds(table: Scene, space: str, *, paying: bool) -> Iterator[Piece]:
    s = table.view
    (x, y), counts = place(s, space), s.standings(space)
    points = s.scored.get(space) or would_pay(s, space)
    seats = [seat for seat, count in enumerate(counts) if count or (paying and points[seat])]
    wanted = [40 if space == MOST_BRIDGES else 21 + 17 * sum(_housed(counts[seat])) for seat in seats]
    squeeze = min(1.1, (TOWN[0] - 8) / max(1, sum(wanted)))
    left = x - sum(wanted) * squeeze / 2
    for seat, room in zip(seats, wanted, strict=True):
        key, colour, width = keys.crowd(space, seat), table.players[seat].colour, round(room * squeeze)
        across = left + width / 2
        left += room * squeeze
        name = f"{table.players[seat].name} {counts[seat]}"
        yield Piece(key, Plate(width - 4, 52, radius=8), across, y + 21, 1, name=name)
        yield from _figures(table, space, seat, (across, y + 12), width)
        yield Piece(f"{key}:count", Caption(str(counts[seat]), width, 14, colour, bold=True), across, y + 36, 9)
        if paying and points[seat]:
            fill, ink = (GOLD, theme.INK) if space in s.scored else (DUSK, GOLD)
            chip = Chip(f"+{points[seat]}", fill, ink, rim=colour, points=13, widest=max(30, width) / table.text_scale)
            yield Piece(
                f"{key}:points",
                chip,
                across,
                y + 43 + 14 * table.text_scale,
                10,
                part_of=space,
                goes_to=(f"{seat_key(seat)}:score",),
            )


def _figures(table: Scene, space: str, seat: int, at: Point, width: float) -> Iterator[Piece]:
    """Houses, then loose meeples, huddled into the width."""
    s, key, colour, (x, y) = table.view, keys.crowd(space, seat), table.players[seat].colour, at
    if space == MOST_BRIDGES:
        yield Piece(f"{key}:piece", BridgePiece(colour, seat), x, y, 2, scale=min(1, width / 42))
        return
    houses, meeples = _housed(s.population[space][seat])
    source = (f"shocked:{seat}:{s.shocked[seat]}", f"plan:{seat}:meeple:{space}:0", seat_key(seat))
    figures: list[tuple[str, Look, float]] = [(f"house:{n}", House(colour, seat), 0.95) for n in range(houses)]
    figures += [(f"meeple:{n}", Resident(colour, seat), 0.76) for n in range(meeples)]
    shrink = min(1, width / (14 + 14 * len(figures)))
    pitch = min(20, (width - 29 * shrink) / max(1, len(figures) - 1))
    for index, (name, look, scale) in enumerate(figures):
        across, feet = x + (index - (len(figures) - 1) / 2) * pitch, y + 14 - 15 * scale * shrink
        yield Piece(f"{key}:{name}", look, across, feet, 2 + index / 10, scale=scale * shrink, comes_from=source)


def _housed(population: int) -> tuple[int, int]:
    """The houses and the loose meeples that show it."""
    return min(MOST_HOUSES, population // HOUSE), population % HOUSE


def _visitors(table: Scene, space: str) -> Iterator[Piece]:
    """Whatever waits at the foot of a town."""
    s = table.view
    for seat in s.revealed:
        for key, (piece, area) in zip(keys.plans(s, seat), s.plans[seat], strict=True):
            if area == space:
                yield parts.token(table, key, seat, piece)
    for item in items(table):
        if item.space == space:
            yield parts.token(table, item.on_map, parts.owner(table), item.kind)._replace(comes_from=(item.key,))
    if space == s.epicentre:
        yield from _shocked(table)
    for pledge in parts.pledges(table, space, "pledge"):
        if s.phase != "score":
            yield pledge._replace(scale=0.9, part_of=space)
    for seat in s.order if s.phase == "score" else ():
        for index, (kind, marked) in enumerate(zip(parts.marker_kinds(s, seat), s.marks[seat], strict=True)):
            if marked == space:
                yield parts.token(table, f"vote:{seat}:{index}", seat, kind)._replace(scale=0.85, comes_from=())
    if s.phase in ("keep", "market") and table.viewer is not None:
        for seat in (table.viewer, *s.shown_to(table.viewer)):
            yield from _coming(table, space, seat)


def _coming(table: Scene, space: str, seat: int) -> Iterator[Piece]:
    """The meeples that a hand which the viewer knows will put there."""
    s = table.view
    cards = s.hand(seat)
    if s.phase == "keep":
        cards = (*s.picks[seat], *(card for _, card in table.draft or ()))
    if coming := sum(s.pack.card[card].meeples for card in cards if s.pack.card[card].area == space):
        chip = Chip(f"+{coming}", table.players[seat].colour, theme.INK, icon="user", points=15)
        tip = msg("{seat}'s cards will put %n meeple(s) here.", seat=seat, n=coming)
        yield Piece(f"coming:{space}:{seat}", chip, z=15, tip=(tip,))


def _shocked(table: Scene) -> Iterator[Piece]:
    s = table.view
    for seat in s.order:
        look = Resident(table.players[seat].colour, seat)
        tip = msg("Shocked meeple"), msg("It must flee over bridges, or go back to the supply.")
        for key in keys.shocked(s, seat):
            yield Piece(key, look, z=22, angle=-28, tip=tip, comes_from=(keys.crowd(s.epicentre, seat),))


def quake(table: Scene) -> Iterator[Piece]:
    s, step = table.view, table.view.step
    if not s.epicentre:
        return
    x, y = place(s, s.epicentre)
    top = y - TOWN[1] / 2 - 22
    yield Piece("quake:rings", Tremble(), x, y, -3)
    yield Piece("quake:marker", Tremor(s.bonus), x + 22, top, 20, scale=1.15, tip=(msg("The aftershock under way"),))
    if s.die is not None:
        yield Piece("quake:die", Die(s.die), x - 24, top, 20, angle=-10, tip=(msg("The die shows {die}", die=s.die),))
    if isinstance(step, Flee) and table.deciding and s.shocked[step.seat] > 1:
        colour = table.players[step.seat].colour
        chip = Chip(
            table.words.tr("All {count}", count=s.shocked[step.seat]), colour, theme.INK, icon="users", points=15
        )
        below = y + TOWN[1] / 2 + 56
        at = (x, below) if below < 590 else (x - 100, top)
        yield Piece(keys.ALL_SHOCKED, chip, *at, 23, tip=(msg("Drag this to move all your shocked meeples together."),))


def reach(*towns: Point) -> tuple[float, float, int, float]:
    """The middle, length and angle of a bridge between two."""
    (x0, y0), (x1, y1) = sorted(towns)
    across, down = x1 - x0, y1 - y0
    covered = min(TOWN[0] / max(1, across), TOWN[1] / max(1, abs(down)))
    length = round(max(30, hypot(across, down) * (1 - covered) - 2))
    return (x0 + x1) / 2, (y0 + y1) / 2, length, degrees(atan2(down, across))


def spans(table: Scene) -> Iterator[Piece]:
    s = table.view
    for index, (span, builder) in enumerate(zip(s.bay.spans, s.bridges, strict=True)):
        x, y, length, angle = reach(*(place(s, end) for end in span.ends))
        size = msg("Takes %n bridge piece(s).", n=span.sections)
        if builder == NOBODY:
            look: Look = EmptySpan(length, span.sections)
            status = msg("An empty bridge space.")
        else:
            look = Bridge(table.players[builder].colour, builder, length, span.sections)
            status = msg("{seat}'s bridge. Others pay $1M for each meeple that crosses.", seat=builder)
        yield Piece(span_key(index), look, x, y, -1, angle=angle, tip=(span.label, size, status))


def _counters(table: Scene) -> tuple[Chip, Chip, Chip]:
    s, words = table.view, table.words
    return (
        Chip(words.tr("Bank ${money}M", money=s.bank), DUSK, GOLD, icon="landmark", points=15),
        Chip(words.tr("Deck {count}", count=s.deck.size), DUSK, icon="layers", points=15),
        Chip(words.tr("Discards {count}", count=len(s.discards)), DUSK, icon="archive", points=15),
    )


def sky(table: Scene) -> tuple[float, float]:
    """What is free along the top of the map, between the bank and the deck."""
    bank, deck, discards = (parts.width_of(table, chip) for chip in _counters(table))
    return 28 + bank, 1264 - deck - discards


def stores(table: Scene) -> Iterator[Piece]:
    s, (bank, deck, discards) = table.view, _counters(table)
    tip = msg("Bank"), msg("It is shared out evenly after every round but the last.")
    yield Piece(BANK, bank, 14 + parts.width_of(table, bank) / 2, 24, tip=tip)
    right = 1286 - parts.width_of(table, discards)
    tip = msg("Deck"), msg("All the cards are shuffled again for each round.")
    yield Piece(keys.DECK, deck, right - 8 - parts.width_of(table, deck) / 2, 24, tip=tip)
    cards = sorted(s.discards)
    contents = tuple(
        card_piece(table, key, card) for key, card in zip(keys.copies("discard", cards), cards, strict=True)
    )
    tip = msg("Discard pile"), msg("Click to look through it.")
    yield Piece("pile:discards", discards, (right + 1286) / 2, 24, tip=tip, contents=contents)


def card_face(table: Scene, card: str) -> Face:
    face = table.view.pack.card[card]
    return Face(title(face, table.words), table.words.say(effect(face)), face)


def card_piece(table: Scene, key: str, card: str) -> Piece:
    return Piece(key, card_face(table, card), fixed=True, tip=parts.card_tip(table.view.pack.card[card]))
