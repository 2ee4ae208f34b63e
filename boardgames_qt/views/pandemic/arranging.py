"""Setting up a position: everything that can be changed has a menu, beside the drags that correct a table."""

from collections.abc import Iterator

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import correction
from boardgames_qt.games.pandemic.aid.corrections import correct
from boardgames_qt.games.pandemic.arranging import cards_left, full_deck, objection, turn_number, unaccounted
from boardgames_qt.games.pandemic.outbreaks import FULL
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.games.pandemic.turn import CARDS_A_TURN
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Gesture, Piece, Table
from boardgames_qt.tabletop.cards import CardBack
from boardgames_qt.tabletop.looks import Chip
from boardgames_qt.views.pandemic import keys
from boardgames_qt.views.pandemic.art import INFECTION_GREEN, PLAYER_BLUE, Progress
from boardgames_qt.views.pandemic.card_pieces import PILES_WIDTH
from boardgames_qt.views.pandemic.world import places

TURN, ACTIONS, EPIDEMICS, CARDS_LEFT = (f"figure:{name}" for name in ("turn", "actions", "epidemics", "cards"))
Entry = tuple[tuple[object, ...], tuple[str, ...]]
"""A correction's words, and the pieces in whose menus it is."""


def prompt(s: Pandemic) -> Message:
    if cause := objection(s):
        return msg("This position is impossible as it stands. {cause}", cause=cause)
    if turn_number(s) > 1 and (missing := unaccounted(s)):
        return msg(
            "%n player card(s) not entered will count as discarded unseen. Enter them for the best advice.", n=missing
        )
    return msg("Click a city, an event, the role or a figure to set it, or drag the pieces. Then press Begin.")


def pieces(table: Table[Pandemic], board: list[Piece], edge: float) -> Iterator[Piece]:
    """The board's own, with the figures in place of the progress to the cures."""
    for piece in board:
        if piece.key == keys.DECK:
            left = CardBack(PLAYER_BLUE, "users", cards_left(table.view))
            yield piece._replace(look=left, tip=piece.tip[:1])
        elif not isinstance(piece.look, Progress):
            yield piece
    yield from _figures(table, edge)
    yield from _infection_marks(table)


def _figures(table: Table[Pandemic], edge: float) -> Iterator[Piece]:
    s, words, right = table.view, table.words, table.width - PILES_WIDTH - 10
    texts = {
        CARDS_LEFT: words.tr("Cards left: {count}", count=cards_left(s)),
        EPIDEMICS: words.tr("Epidemics: {count}", count=s.epidemics),
        ACTIONS: words.tr("Actions: {count}", count=s.actions),
        TURN: words.tr("To play: {seat}", seat=s.active),
    }
    for key, text in texts.items():
        look = Chip(text, icon="pencil", points=15 / table.text_scale, widest=172 / table.text_scale)
        width = look.with_text(table.text_scale).size[0]
        yield Piece(key, look, right - width / 2, edge + 18, 1, True)
        right -= width + 10


def _infection_marks(table: Table[Pandemic]) -> Iterator[Piece]:
    """Beside each city, where its infection card is known to be."""
    s, at = table.view, places(table.view.pack)
    marks = {city: (table.words.tr("Out"), msg("Its infection card has left the game.")) for city in s.boxed}
    marks |= {city: (table.words.tr("Disc."), msg("Its infection card is in the discard pile.")) for city in s.infected}
    for number, layer in enumerate(s.infections.layers, 1):
        about = msg("Its infection card is in layer {number} from the top.", number=number)
        marks |= dict.fromkeys(layer.cards, (str(number), about))
    for city in sorted(marks.keys() & at.keys()):
        (text, about), (x, y) = marks[city], at[city]
        look = Chip(text, INFECTION_GREEN, icon="biohazard", rim=theme.MUTED, points=12)
        x, y = max(look.size[0] / 2, x - 15 - look.size[0] / 2), y - 24 * (city in s.stations)
        yield Piece(f"known:{city}", look, x, y, 6, tip=(about,), part_of=city)


def menus(table: Table[Pandemic]) -> Iterator[Gesture]:
    """Each entry that would change something, and the button that ends the setting up."""
    s = table.view
    for words, on in (*_of_cities(s), *_of_cards(s), *_of_figures(s, table.focus)):
        after, spelt = s.copy(), tuple(map(str, words))
        if (label := correct(after, spelt)) and after != s:
            yield Gesture((correction(*spelt),), label, on)
    if label := correct(s.copy(), ("begin",)):
        yield Gesture((correction("begin"),), label, button=msg("Begin"), primary=True)


def _of_cities(s: Pandemic) -> Iterator[Entry]:
    layered = {city for layer in s.infections.layers[:1] for city in layer.cards}
    for city in s.pack.city:
        on = (city,)
        yield from ((("cubes", city, s.pack.colour[city], count), on) for count in range(FULL + 1))
        open_to = {
            "discards": city not in s.infected,
            "layer": bool(layered) and city not in layered,
            "top": layered != {city},
            "box": city not in s.boxed,
            "deck": city not in s.infections.pool.cards,
        }
        yield from ((("infection", city, place), on) for place, offered in open_to.items() if offered)
        yield from (((verb, city), on) for verb in ("build", "raze"))
        yield from ((("pawn", seat, city), on) for seat in range(s.players))


def _of_cards(s: Pandemic) -> Iterator[Entry]:
    for card in (*s.pack.city, *s.pack.event):
        on = (card if card in s.pack.city else keys.outcome(card), keys.held(card)[0], keys.discarded(card))
        now = "deck" if card in s.deck.pool.cards else "discards" if card in s.discards else None
        for place in (*range(s.players), "discards", "deck", "stored", "box"):
            if place != now:
                yield ("card", card, place), on


def _of_figures(s: Pandemic, focus: int) -> Iterator[Entry]:
    figures = s.pack.figures
    yield from ((("role", focus, role), (keys.ROLE,)) for role in s.pack.role)
    yield from ((("active", seat), (TURN,)) for seat in range(s.players))
    yield from ((("actions", count), (ACTIONS,)) for count in range(figures.actions, -1, -1))
    yield ("flown", "no" if s.flown else "yes"), (ACTIONS,)
    yield ("quiet", "no" if s.quiet else "yes"), (ACTIONS,)
    yield from ((("epidemics", count), (EPIDEMICS, keys.RATE)) for count in range(s.difficulty + 1))
    yield from ((("outbreaks", count), (keys.OUTBREAKS,)) for count in range(figures.outbreak_limit))
    for count in ("rest", *range(full_deck(s), -1, -CARDS_A_TURN)):
        yield ("deck", count), (CARDS_LEFT, keys.DECK)
    for colour in s.pack.colours:
        yield ("cure", colour, "none" if colour in s.cured else "cured"), (keys.vial(colour),)
