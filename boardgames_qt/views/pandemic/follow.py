"""Following a real table: people say which card came up, see which cubes to place, and correct the position."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import PASS, Move, correction
from boardgames_qt.core.steps import Chance, Pause
from boardgames_qt.games.pandemic import DIFFICULTIES
from boardgames_qt.games.pandemic.aid.corrections import correct, correctable
from boardgames_qt.games.pandemic.arranging import Arrange
from boardgames_qt.games.pandemic.outbreaks import FULL
from boardgames_qt.games.pandemic.pack import EPIDEMIC
from boardgames_qt.games.pandemic.setup import DealCard
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import ANYWHERE, Gesture, Piece, Status, Table
from boardgames_qt.tabletop.layout import seat_key, spread
from boardgames_qt.tabletop.looks import Chip
from boardgames_qt.views.pandemic import arranging, keys
from boardgames_qt.views.pandemic.art import EVENT_GREEN
from boardgames_qt.views.pandemic.board import PandemicBoard
from boardgames_qt.views.pandemic.roles import role_card
from boardgames_qt.views.pandemic.world import places, strain

OPEN_SEA = (850, 524)
ASKING = {
    "role": msg("Click the role that was dealt."),
    "draw": msg("Draw a player card, and click its city or its card."),
    "epicentre": msg("Click the city on the bottom infection card."),
    "infect": msg("Turn up an infection card, and click its city."),
    "peek": msg("Click the city of each card that Forecast shows."),
}


class FollowingBoard(PandemicBoard):
    def prompt(self, table: Table[Pandemic]) -> Message:
        view = table.view
        if isinstance(view.step, Arrange):
            return arranging.prompt(view)
        passes, ahead = _next_card(view)
        if isinstance(view.step, DealCard):
            return msg("Click the city or event of each card dealt to {seat}.", seat=view.step.seat)
        return ASKING[ahead.moves()[0].verb] if passes is not None else super().prompt(table)

    def status(self, table: Table[Pandemic]) -> Status:
        if isinstance(table.view.step, Arrange):
            return Status(msg("Setting up a position · {difficulty}", difficulty=DIFFICULTIES[table.view.difficulty]))
        return super().status(table)

    def describe(self, view: Pandemic, move: Move) -> Message:
        return _came_up(move.card) if isinstance(view.step, Chance) else super().describe(view, move)

    def pieces(self, table: Table[Pandemic]) -> list[Piece]:
        edge = table.height - self.tray
        if isinstance(table.view.step, Arrange):
            board = super().pieces(replace(table, overlays=frozenset()))
            events = _in_the_sea(table, table.view.pack.event) if table.deciding else []
            return [*arranging.pieces(table, board, edge), *events]
        extra = _off_the_map(table, edge) if table.deciding and not table.correcting else []
        return [*super().pieces(table), *_to_place(table), *extra]

    def gestures(self, table: Table[Pandemic]) -> list[Gesture]:
        if isinstance(table.view.step, Arrange):
            return [*arranging.menus(table), *(each for each in _corrections(table) if each.targets)]
        if table.correcting:
            return [*_corrections(table), *_way_to_arrange(table.view)] if correctable(table.view) else []
        return [*([] if isinstance(table.view.step, Chance) else super().gestures(table)), *_cards(table.view)]

    def why_not(self, table: Table[Pandemic], piece: str, target: str) -> Message | None:
        if table.correcting or isinstance(table.view.step, Arrange):
            return _no_room(table.view, piece, target)
        return super().why_not(table, piece, target)


def _way_to_arrange(s: Pandemic) -> Iterator[Gesture]:
    if label := correct(s.copy(), ("arrange",)):
        yield Gesture((correction("arrange"),), label, button=label)


def _no_room(s: Pandemic, piece: str, city: str) -> Message | None:
    if city not in s.pack.city:
        return None
    for colour in (colour for colour in s.pack.colours if piece == keys.supply(colour)):
        if s.cubes.get((city, colour)) == FULL:
            return msg("A city holds at most three cubes of one colour.")
        return msg("Every {colour} cube is on the board already.", colour=colour)
    if piece == keys.SPARE_STATION and city not in s.stations:
        return msg("Every station is on the board already.")
    return None


def _next_card(s: Pandemic) -> tuple[tuple[Move, ...] | None, Pandemic]:
    """The passes that lead to a card being turned up, if one is next: naming it says that no event was played."""
    passes: tuple[Move, ...] = ()
    while isinstance(s.step, Pause):
        s, passes = s.after(PASS), (*passes, PASS)
    return (passes if isinstance(s.step, Chance) else None), s


def _came_up(card: str) -> Message:
    return msg("An epidemic came up") if card == EPIDEMIC else msg("{card} came up", card=card)


def _cards(s: Pandemic) -> Iterator[Gesture]:
    passes, ahead = _next_card(s)
    step = ahead.step
    if passes is None or not isinstance(step, Chance):
        return
    possible = step.outcomes(ahead)
    for card in possible:
        piece = card if card in s.pack.city else keys.outcome(card)
        yield Gesture((*passes, step.verb[card]), _came_up(card), (piece,))
    for card in (*s.pack.city, *s.pack.event, EPIDEMIC):
        repair = _repair(step.verb.word, card)
        if card not in possible and repair and correct(ahead.copy(), repair):
            label = msg("{news}, though it should not have. This is recorded as a correction.", news=_came_up(card))
            piece = card if card in s.pack.city else keys.outcome(card)
            yield Gesture((*passes, correction(*repair), step.verb[card]), label, (piece,), costly=True, spare=True)


def _repair(verb: str, card: str) -> tuple[str, ...]:
    """The correction that puts a card where it has just come from."""
    if verb == "draw":
        return "card", card, "deck"
    return (
        ("infection", card, "bottom" if verb == "epicentre" else "top")
        if verb in ("infect", "epicentre", "peek")
        else ()
    )


def _off_the_map(table: Table[Pandemic], edge: float) -> list[Piece]:
    """The cards that could come up and have no city to click."""
    passes, s = _next_card(table.view)
    words, verb = table.words, s.moves()[0].verb if passes is not None else ""
    if verb == "role":
        roles = [s.pack.role[move.card] for move in s.moves()]
        cards = [
            Piece(
                keys.outcome(role.id),
                role_card(role, words),
                tip=(words.text(role.name), words.text(role.text)),
            )
            for role in roles
        ]
        return spread(table, words.tr("{seat}'s role", seat=s.roles.index("")), cards, bottom=edge)
    if verb not in ("deal", "draw"):
        return []
    unseen = s.deck.unseen()
    return _in_the_sea(table, [card for card in (*s.pack.event, EPIDEMIC) if card in unseen])


def _in_the_sea(table: Table[Pandemic], cards: Iterable[str]) -> list[Piece]:
    looks = {
        card: Chip(table.words.tr("Epidemic"), theme.ALERT, theme.INK, icon="biohazard")
        if card == EPIDEMIC
        else Chip(table.words.name(card), EVENT_GREEN, theme.INK, icon="zap")
        for card in cards
    }
    x, y = OPEN_SEA
    return [
        Piece(keys.outcome(card), look, x, y - 29 * row, 20) for row, (card, look) in enumerate(reversed(looks.items()))
    ]


def _to_place(table: Table[Pandemic]) -> Iterator[Piece]:
    """The cubes that the last entry added or removed, to copy onto the real board."""
    s, earlier, at = table.view, table.earlier or table.view, places(table.view.pack)
    shown: Counter[str] = Counter()
    for city, colour in sorted({*s.cubes, *earlier.cubes}):
        if change := s.cubes.get((city, colour), 0) - earlier.cubes.get((city, colour), 0):
            art = strain(s.pack, colour)
            chip = Chip(f"{change:+}", art.colour, art.ink, art.mark, rim=theme.TEXT, points=17)
            # On the city itself: beside it, the figure could as well be a neighbour's.
            x, y = at[city][0] + 14 - chip.size[0] / 2, at[city][1] - 30 * shown[city]
            yield Piece(f"change:{city}:{colour}", chip, x, y, 12, part_of=city)
            shown[city] += 1


def _corrections(table: Table[Pandemic]) -> Iterator[Gesture]:
    """Every gesture that the rules accept as a correction."""
    s = table.view
    for words, pieces, targets in _attempts(table):
        if label := correct(s.copy(), words):
            yield Gesture((correction(*words),), label, pieces, targets, spare=not targets)


def _attempts(table: Table[Pandemic]) -> Iterator[tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]]:
    s = table.view
    for city in s.pack.city:
        for colour in s.pack.colours:
            yield ("add", city, colour), (keys.supply(colour),), (city,)
        for seat in (seat for seat in range(s.players) if s.pawns[seat] != city):
            yield ("pawn", str(seat), city), (keys.pawn(seat),), (city,)
        yield ("build", city), (keys.SPARE_STATION,), (city,)
        yield ("raze", city), (keys.station(city),), (keys.SUPPLY, ANYWHERE)
        yield ("infection", city, "discards"), (city,), (keys.INFECTED,)
        yield ("infection", city, "top"), (city, keys.infection(city)), (keys.INFECTIONS,)
    for (city, colour), count in s.cubes.items():
        yield ("remove", city, colour), tuple(keys.cube(city, colour, n) for n in range(count)), (keys.SUPPLY, ANYWHERE)
    for card in (*s.pack.city, *s.pack.event):
        # A city on the map stands for its card, wherever that is thought to be.
        pieces = (*keys.held(card), keys.discarded(card), card, keys.outcome(card))
        for seat in (seat for seat in range(s.players) if card not in s.hands[seat]):
            tray = (keys.HAND,) if seat == table.focus else ()
            deck = (keys.DECK,) if card in s.pack.event and card in s.deck.unseen() else ()
            yield ("card", card, str(seat)), pieces + deck, (seat_key(seat), *tray)
        yield ("card", card, "discards"), pieces, (keys.DISCARDS,)
        yield ("card", card, "deck"), pieces, (keys.DECK,)
    for count in (s.outbreaks - 1, s.outbreaks + 1):
        yield ("outbreaks", str(count)), (keys.OUTBREAKS,), ()
    for colour in s.pack.colours:
        now = "eradicated" if colour in s.eradicated else "cured" if colour in s.cured else "none"
        for level in (level for level in ("none", "cured", "eradicated") if level != now):
            yield ("cure", colour, level), (keys.vial(colour),), ()
