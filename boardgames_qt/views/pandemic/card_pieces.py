"""Pandemic's cards on the table: the hand, the four piles, and the sheets that events open."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from boardgames_qt.core.messages import Message, Wording, msg, percent
from boardgames_qt.games.pandemic.events import Remove, Reorder
from boardgames_qt.games.pandemic.odds import epidemic_chance
from boardgames_qt.games.pandemic.pack import EPIDEMIC, PandemicPack
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Area, Piece, Table, Tip
from boardgames_qt.tabletop.cards import CARD, CardBack, CardFace
from boardgames_qt.tabletop.layout import spread
from boardgames_qt.tabletop.looks import Caption, Chip, Plate
from boardgames_qt.tabletop.paint import LEFT
from boardgames_qt.views.pandemic import keys
from boardgames_qt.views.pandemic.art import (
    EVENT_GREEN,
    EVENT_ICONS,
    INFECTION_GREEN,
    PLAYER_BLUE,
    CityCard,
    EventCard,
    IconCard,
    Progress,
)
from boardgames_qt.views.pandemic.map_pieces import ODDS
from boardgames_qt.views.pandemic.props import epidemic_card, small_epidemic
from boardgames_qt.views.pandemic.roles import RoleBadge, role_card
from boardgames_qt.views.pandemic.world import is_earth, road, strain

PILES_WIDTH = 410
TITLE_WIDTH = 210
PILE_SCALE = 0.78
ROLE_GAP = 16
SMALLEST_HELD = 0.68
"""A full hand shrinks to this scale before its cards cover each other."""


def face(table: Table[Pandemic], card: str, *, infection: bool = False) -> CardFace:
    pack, words = table.view.pack, table.words
    return event_card(pack, card, words) if card in pack.event else city_card(pack, card, words, infection=infection)


def event_card(pack: PandemicPack, card: str, words: Wording) -> EventCard:
    event = pack.event[card]
    return EventCard(words.name(card), words.text(event.text), EVENT_ICONS[event.effect])


def city_card(pack: PandemicPack, card: str, words: Wording, *, infection: bool = False) -> CityCard:
    below = words.tr("Infection") if infection else f"{pack.city[card].population:,}"
    at = pack.places.at
    roads = tuple(line for other in pack.neighbours[card] for line in road(at[card], at[other]) if at[card] in line)
    art = strain(pack, pack.colour[card])
    return CityCard(words.name(card), below, art, at[card], infection, roads, is_earth(at))


def held_cards(s: Pandemic, seat: int) -> list[str]:
    """A seat's cards by colour, then its events, then any it has stored."""
    order = {colour: index for index, colour in enumerate(s.pack.colours)}
    hand = sorted(s.hands[seat], key=lambda card: order.get(s.pack.colour.get(card, ""), len(order)))
    return hand + [card for keeper, card in s.stored if keeper == seat]


def _tip(table: Table[Pandemic], card: str) -> Tip:
    pack, name = table.view.pack, table.words.name(card)
    if card in pack.event:
        return (
            name,
            table.words.text(pack.event[card].text),
            msg("An event costs no action, and can be played on anyone's turn."),
        )
    return name, msg(
        "Fly to this city or from it, build there, or save it for the {colour} cure.", colour=pack.colour[card]
    )


def chips(table: Table[Pandemic], seat: int) -> Iterator[Piece]:
    s = table.view
    for card in held_cards(s, seat):
        name = table.words.name(card)
        if card in s.pack.event:
            look = Chip(name, EVENT_GREEN, theme.INK, icon="zap" if card in s.hands[seat] else "archive")
        else:
            art = strain(s.pack, s.pack.colour[card])
            look = Chip(name, art.colour, art.ink, art.mark, rim=art.rim if art.light else "", widest=128)
        chip = Piece(keys.held(card)[1], look, tip=_tip(table, card), close_up=face(table, card))
        yield chip._replace(comes_from=(keys.DECK,), goes_to=(keys.DISCARDS,))


def hand(table: Table[Pandemic], top: float) -> Iterator[Piece]:
    s, seat = table.view, table.focus
    room, limit = table.width - PILES_WIDTH - 30, s.pack.figures.hand_limit
    title = table.words.tr("{seat}'s hand  {count} / {limit}", seat=seat, count=len(s.hands[seat]), limit=limit)
    colour = theme.ALERT if len(s.hands[seat]) > limit else theme.MUTED
    yield Piece(keys.HAND, Plate(room + 12, 170), 20 + room / 2, top + 94, -20, True)
    yield Piece("hand:title", Caption(title, TITLE_WIDTH, 14, colour, LEFT), 20 + TITLE_WIDTH / 2, top + 20, 0, True)
    yield from _progress(table, 20 + room, top + 18)
    left = 20.0
    if role := s.pack.role.get(s.roles[seat]):
        whole, badge = role_card(role, table.words), RoleBadge(table.words.text(role.name), role.ability)
        x, tip = left + badge.size[0] / 2, (whole.title, whole.words)
        yield Piece(keys.ROLE, badge, x, top + 104, 0, True, tip=tip, close_up=whole)
        left, room = left + badge.size[0] + ROLE_GAP, room - badge.size[0] - ROLE_GAP
    cards = held_cards(s, seat)
    faces = [face(table, card) for card in cards]
    scale = max(SMALLEST_HELD, min(1, room / max(1, sum(each.size[0] + 4 for each in faces))))
    widths = [each.size[0] * scale for each in faces]
    gap = min(10, (room - sum(widths)) / max(1, len(cards) - 1))
    ends = accumulate(width + gap for width in widths)
    centres = [left + end - gap - width / 2 for end, width in zip(ends, widths, strict=True)]
    for index, (card, look, x) in enumerate(zip(cards, faces, centres, strict=True)):
        key, chip = keys.held(card)
        yield Piece(
            key,
            look,
            x,
            top + 104,
            1 + index / 20,
            True,
            scale,
            tip=_tip(table, card),
            comes_from=(chip, keys.DECK),
            goes_to=(chip, keys.DISCARDS),
        )
        if card not in s.hands[seat]:
            stored = Chip(table.words.tr("Stored"), theme.NIGHT, icon="archive", points=11)
            yield Piece(f"stored:{card}", stored, x, top + 108 - CARD[1] * scale / 2, 3, True)


def areas(table: Table[Pandemic], top: float) -> list[Area]:
    """For a phone: each card of the hand, the two decks with their discards, and the progress to the cures."""
    laid = list(hand(table, top))
    cards = [
        (each.x, each.look.size[0] * each.scale + 4) for each in laid if each.look.is_card or each.key == keys.ROLE
    ]
    marks = [each.x for each in laid if isinstance(each.look, Progress)]
    pitch = Progress.size[0] + 8
    return [
        *(Area(x - width / 2, top + 31, width, CARD[1] + 7) for x, width in cards),
        *(Area(table.width - PILES_WIDTH + 2 + 204 * index, top + 6, 192, CARD[1] + 30) for index in range(2)),
        Area(marks[0] - pitch / 2, top + 4, pitch * len(marks), 27),
    ]


def _progress(table: Table[Pandemic], right: float, y: float) -> Iterator[Piece]:
    s, seat, words = table.view, table.focus, table.words
    needed, pitch = s.cure_cost(seat), Progress.size[0] + 8
    for index, colour in enumerate(s.pack.colours):
        held, cured = len(s.cards_of(seat, colour)), colour in s.cured
        if cured:
            state = msg("It has been found, so these cards are free to spend on travel.")
        elif held >= needed:
            state = msg("This hand has the cards. Discover it at a research station, for one action.")
        else:
            state = msg("This hand needs %n more {colour} card(s).", n=needed - held, colour=colour)
        look = Progress(strain(s.pack, colour), held, needed, words.tr("Cured") if cured else f"{held}/{needed}", cured)
        x = right - pitch * (len(s.pack.colours) - index - 0.5)
        yield Piece(keys.progress(colour), look, x, y, 0, True, tip=(msg("The {colour} cure", colour=colour), state))


def piles(table: Table[Pandemic], top: float) -> Iterator[Piece]:
    s, words, left = table.view, table.words, table.width - PILES_WIDTH
    notes = [words.tr("Epidemics {count} / {limit}", count=s.epidemics, limit=s.difficulty), ""]
    if s.quiet:
        notes[1] = words.tr("The next step is skipped")
    if ODDS in table.overlays and s.turns and s.infections.layers:
        notes[0] = words.tr("Epidemic next draw: {percent}", percent=percent(epidemic_chance(s)))
        notes[1] = notes[1] or words.tr("Top layer: %n card(s)", n=s.infections.layers[0].size)
    for index, (title, note) in enumerate(
        zip((words.tr("Player deck"), words.tr("Infection deck")), notes, strict=True)
    ):
        x = left + 98 + 204 * index
        yield Piece(f"piles:title:{index}", Caption(title, 180, 14, align=LEFT), x, top + 18, 0, True)
        yield Piece(f"piles:note:{index}", Caption(note, 186, 13, align=LEFT), x + 3, top + 164, 0, True)

    def pile(key: str, look: CardBack | CardFace, x: float, *tip: Message) -> Piece:
        return Piece(key, look, left + x, top + 90, 0, True, PILE_SCALE, tip=tip)

    draws = msg("Enough for %n more draw(s). You lose if two cards cannot be drawn.", n=s.deck.size // 2)
    yield pile(keys.DECK, CardBack(PLAYER_BLUE, "users", s.deck.size), 49, msg("Player deck"), draws)
    yield pile(
        keys.INFECTIONS,
        CardBack(INFECTION_GREEN, "biohazard", s.infections.size),
        253,
        msg("Infection deck"),
        *_layers(s),
    )
    look_inside = msg("Click to look through it.")
    yield pile(keys.DISCARDS, CardBack(PLAYER_BLUE, "layers", 0), 142, msg("Player discards"), look_inside)._replace(
        contents=tuple(Piece(keys.discarded(card), face(table, card), tip=_tip(table, card)) for card in s.discards)
    )
    yield pile(
        keys.INFECTED, CardBack(INFECTION_GREEN, "layers", 0), 346, msg("Infection discards"), look_inside
    )._replace(contents=_infection_cards(table, s.infected))
    for card in s.discards[-1:]:
        look = whole = face(table, card)
        if isinstance(look, EventCard):
            look = IconCard(words.tr("Event"), look.title, look.icon)
        yield pile(f"top:discards:{card}", look, 142, msg("Player discards"), look_inside)._replace(z=1, close_up=whole)
    for card in s.infected[-1:]:
        top_card = pile(
            f"top:infected:{card}", face(table, card, infection=True), 346, msg("Infection discards"), look_inside
        )
        yield top_card._replace(z=1, comes_from=(keys.INFECTIONS,))
    if s.drawn.count(EPIDEMIC) and not s.flips and s.step and s.step.topic in ("epidemics", "drawing"):
        yield pile(keys.EPIDEMIC, small_epidemic(words), 142)._replace(z=2, close_up=epidemic_card(words))


def _layers(s: Pandemic) -> Iterator[Message]:
    """What is known of the infection deck, from the top down."""
    for number, layer in enumerate(s.infections.layers, 1):
        if layer.blanks:
            yield msg("Layer {number}: %n card(s) not yet seen", number=number, n=layer.blanks)
        else:
            yield msg("Layer {number}: {cities}", number=number, cities=layer.cards)


def _infection_cards(table: Table[Pandemic], cards: tuple[str, ...]) -> tuple[Piece, ...]:
    s = table.view

    def look(card: str) -> CardFace:
        cubes = table.words.tr("%n cube(s) there", n=s.cubes.get((card, s.pack.colour[card]), 0))
        return replace(face(table, card, infection=True), words=cubes)

    return tuple(Piece(keys.infection(card), look(card), tip=(table.words.name(card),)) for card in cards)


def forecast_order(table: Table[Pandemic], step: Reorder) -> tuple[str, ...]:
    """The cards still to place, in the order being tried."""
    order: tuple[str, ...] = table.draft or table.view.forecast[step.placed :]
    return order


def sheet(table: Table[Pandemic], bottom: float) -> list[Piece]:
    s, step = table.view, table.view.step
    if isinstance(step, Remove) and table.deciding:
        return spread(table, table.words.tr("Infection discards"), _infection_cards(table, s.infected), bottom=bottom)
    if s.forecast:
        order = s.forecast[: step.placed] + forecast_order(table, step) if isinstance(step, Reorder) else s.forecast
        cards = [
            card._replace(comes_from=(keys.INFECTIONS,), goes_to=(keys.INFECTIONS,))
            for card in _infection_cards(table, order)
        ]
        return spread(table, table.words.tr("The leftmost card comes first"), cards, bottom=bottom)
    return []
