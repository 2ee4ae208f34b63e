"""The tray while cards are being got: the hand to choose from, and then the market."""

from collections.abc import Iterator

from boardgames_qt.core.messages import msg
from boardgames_qt.core.piles import HIDDEN
from boardgames_qt.games.aftershock.keeping import Keep, unpicked
from boardgames_qt.games.aftershock.market import price
from boardgames_qt.games.aftershock.notation import TAX_TOKEN, TOKENS
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Area, Piece
from boardgames_qt.tabletop.cards import CARD, CardBack
from boardgames_qt.tabletop.layout import seat_key
from boardgames_qt.tabletop.looks import Caption, Chip, Plate
from boardgames_qt.tabletop.paint import LEFT, RIGHT, text_width
from boardgames_qt.tabletop.shapes import Point
from boardgames_qt.views.aftershock import keys
from boardgames_qt.views.aftershock.art import DUSK, GOLD, PurchaseToken, Resident
from boardgames_qt.views.aftershock.faces import Ticket, title
from boardgames_qt.views.aftershock.map_pieces import card_face, card_piece, sky
from boardgames_qt.views.aftershock.parts import TRAY, Scene, card_tip, owner, width_of

BACK = CardBack("#5a4384", "activity")
PITCH = CARD[0] + 10
PURSE = 250.0
"""The width of the purchase tokens' corner."""
SHORT_STALL = 6
STRIP = 700
"""The longest stretch of the hand that a phone shows in one row."""


def choosable(table: Scene) -> list[tuple[str, str]]:
    """The key and the id of each card that is not yet kept for good. A draft is a sorted tuple of some of these."""
    seat = owner(table)
    cards = sorted(unpicked(table.view, seat))
    return list(zip(keys.copies(f"card:{seat}", cards), cards, strict=True))


def hand(table: Scene) -> Iterator[Piece]:
    s, seat, words, top = table.view, owner(table), table.words, table.height - TRAY
    kept: list[tuple[str, str]] = []
    if seat == table.viewer:
        drafted = table.draft or () if isinstance(s.step, Keep) else ()
        kept = [*zip(keys.copies(f"kept:{seat}", s.picks[seat]), s.picks[seat], strict=True), *drafted]
        rest = [each for each in choosable(table) if each not in drafted]
    else:
        rest = list(zip(keys.copies(f"card:{seat}", s.hand(seat)), s.hand(seat), strict=True))
    divide = 12 + (table.width - 24 - 8 * PITCH) / 2 + PITCH * (8 - len(kept))
    cost = s.cost(card for _, card in kept)
    bill = words.tr("${cost}M of ${money}M", cost=cost, money=s.money[seat])
    zones = [
        (keys.DEALT, rest, 8.0, divide - 4, words.tr("For sale"), ""),
        (keys.KEPT, kept, divide + 4, table.width - 8, words.tr("Keep"), bill),
    ]
    if seat != table.viewer:
        zones = [(keys.DEALT, rest, 8.0, table.width - 8, words.tr("{seat}'s hand", seat=seat), "")]
    for key, cards, left, right, name, sum_up in zones:
        width, middle, warm = right - left, (left + right) / 2, key == keys.KEPT
        plate = Plate(width, TRAY - 10, "#3a2f3c" if warm else theme.PANEL, rim="#8a6a4a" if warm else "")
        yield Piece(key, plate, middle, top + TRAY / 2, -20, True, name=f"{name} {sum_up}".strip())
        yield from _heading(table, key, name, sum_up, (left + 12, right - 12))
        if warm and not cards and table.deciding:
            hint = Caption(words.tr("Drag or click cards to keep them"), width - 30, 14, height=80)
            yield Piece(f"{key}:hint", hint, middle, top + 100, -19, True)
        for index, (card_key, card) in enumerate(cards):
            back = Piece(card_key, BACK, fixed=True, tip=(msg("A hidden card"),))
            piece = back if card == HIDDEN else card_piece(table, card_key, card)
            yield piece._replace(x=left + 10 + CARD[0] / 2 + index * PITCH, y=top + 103, z=5, comes_from=(keys.DECK,))


def _heading(table: Scene, key: str, name: str, sum_up: str, ends: tuple[float, float]) -> Iterator[Piece]:
    """A name on the left and a sum on the right, each in its own share of the line."""
    (left, right), y = ends, table.height - TRAY + 18
    share = min(text_width(name, 14 * table.text_scale, True) + 2, (right - left) / (2 if sum_up else 1))
    yield Piece(f"{key}:name", Caption(name, share, 14, theme.TEXT, LEFT, True), left + share / 2, y, -19, True)
    if sum_up:
        rest = right - left - share - 6
        yield Piece(f"{key}:sum", Caption(sum_up, rest, 14, GOLD, RIGHT, True), right - rest / 2, y, -19, True)


def token_place(table: Scene, token: str) -> Point:
    return table.width - PURSE / 2 - 8 + (TOKENS.index(token) - 1) * 80, table.height - TRAY + 82


def _step(table: Scene) -> float:
    """Tickets have two widths, so that a sale seldom has them all moved and painted again."""
    longest = max(map(len, table.view.offers))
    return (table.width - PURSE - 68) / (SHORT_STALL if longest <= SHORT_STALL else table.view.pack.figures.hand)


def market(table: Scene) -> Iterator[Piece]:
    s, top = table.view, table.height - TRAY
    pitch = (TRAY - 10) / s.players
    room = table.width - PURSE - 68
    step = _step(table)
    for seller, cards in enumerate(s.offers):
        y, player = top + 5 + (seller + 0.5) * pitch, table.players[seller]
        stall, tip = (
            Plate(room + 44, pitch - 2, player.colour, 0.13, radius=7),
            (msg("{seat}'s cards for sale", seat=seller),),
        )
        yield Piece(f"stall:{seller}", stall, 30 + room / 2, y, -20, True, tip=tip)
        yield Piece(f"stall:{seller}:owner", Resident(player.colour, seller), 29, y, -19, True, 0.85)
        for index, (key, card) in enumerate(zip(keys.offers(table.view, seller), cards, strict=True)):
            face = s.pack.card[card]
            prices = (msg("With {token}: ${price}M", token=each, price=price(face.cost, each).total) for each in TOKENS)
            look = Ticket(title(face, table.words), face, step - 5, min(44, pitch - 5))
            x, tips = 52 + (index + 0.5) * step, (*card_tip(face), *prices)
            yield Piece(
                key,
                look,
                x,
                y,
                5,
                True,
                tip=tips,
                close_up=card_face(table, card),
                comes_from=(seat_key(seller),),
                goes_to=_buyer(table),
            )
    yield from _purse(table)
    yield from _bought(table)
    for seat in s.shown_to(table.viewer):
        yield from _shown(table, seat)


def market_areas(table: Scene) -> list[Area]:
    """For a phone: the stalls in two parts, the purse, and the hand so far."""
    top, columns = table.height - TRAY, max(1, *map(len, table.view.offers))
    step = _step(table)
    cut, end = (52 + step * min(columns, most) for most in (-(-columns * 2 // 3), columns))
    reach = max(each.x + each.look.size[0] * each.scale / 2 + 4 for each in _bought(table) if each.y == top - 20)
    hand = [Area(left, top - 39, min(STRIP, reach - left), 38) for left in range(4, round(reach), STRIP)]
    stalls = [Area(8, top, cut - 8, TRAY), *[Area(cut, top, end - cut, TRAY)] * (end > cut)]
    return [*stalls, Area(table.width - PURSE - 12, top, PURSE + 8, TRAY), *hand]


def _buyer(table: Scene) -> tuple[str, ...]:
    actor = table.view.actor
    return (seat_key(actor),) if isinstance(actor, int) else ()


def _purse(table: Scene) -> Iterator[Piece]:
    s, seat, top = table.view, owner(table), table.height - TRAY
    x = table.width - PURSE / 2 - 8
    yield Piece("zone:purse", Plate(PURSE, TRAY - 10, theme.PANEL), x, top + TRAY / 2, -20, True)
    heading = Caption(table.words.tr("Purchase tokens"), PURSE - 20, 14, theme.TEXT, bold=True)
    yield Piece("zone:purse:name", heading, x, top + 24, -19, True)
    cash = Caption(
        table.words.tr("{seat} has ${money}M", seat=seat, money=s.money[seat]), PURSE - 20, 15, GOLD, bold=True
    )
    yield Piece("zone:purse:cash", cash, x, top + 163, -19, True)
    for token in TOKENS:
        if token == TAX_TOKEN:
            rule = msg("Pay the full cost, and $1M tax to the bank. Use it as often as you like.")
        else:
            rule = msg("Pay ${amount}M less than the cost. Once a round.", amount=-int(token))
        look = PurchaseToken(token.replace("-", "−"), token not in s.tokens[seat])
        yield Piece(keys.token(token), look, *token_place(table, token), 0, True, tip=(msg("Purchase token"), rule))


def _bought(table: Scene) -> Iterator[Piece]:
    """The hand so far, along the foot of the map."""
    s, seat, y = table.view, owner(table), table.height - TRAY - 20
    cards = s.hand(seat)
    label = Chip(table.words.tr("{seat}'s hand", seat=seat), DUSK, table.players[seat].colour, points=14, widest=170)
    yield Piece(keys.KEPT, label, 8 + width_of(table, label) / 2, y, 4, True, name=label.words)
    left = width_of(table, label) + 14
    known = sum(card != HIDDEN for card in cards)
    step = min(160, (table.width - left - 30 * (len(cards) - known)) / max(1, known))
    for key, card in zip(keys.copies(f"held:{seat}", cards), cards, strict=True):
        if card == HIDDEN:
            yield Piece(key, BACK, left + 14, y, 5, True, 0.23, tip=(msg("A hidden card"),))
        else:
            face = s.pack.card[card]
            look = Ticket(title(face, table.words), face, max(100, step - 5), 30)
            yield Piece(
                key,
                look,
                left + step / 2,
                y,
                5 + left / 2000,
                True,
                tip=card_tip(face),
                close_up=card_face(table, card),
            )
        left += 30 if card == HIDDEN else step


def _shown(table: Scene, seat: int) -> Iterator[Piece]:
    """The hand of the player on the viewer's right, along the top of the map between the bank and the deck."""
    s, (left, right), y = table.view, sky(table), 24
    cards, name = s.hand(seat), table.words.tr("{seat}'s hand", seat=seat)
    if not cards:
        return
    label = Chip(name, DUSK, table.players[seat].colour, icon="eye", points=14, widest=170)
    tip = name, msg("Kept cards are shown to the player on the left, and to nobody else.")
    yield Piece(keys.SHOWN, label, left + width_of(table, label) / 2, y, 4, tip=tip)
    left += width_of(table, label) + 6
    step = min(160, (right - left) / len(cards))
    for index, (key, card) in enumerate(zip(keys.copies(f"shown:{seat}", cards), cards, strict=True)):
        face = s.pack.card[card]
        look = Ticket(title(face, table.words), face, max(100, step - 5), 30)
        x, z = left + (index + 0.5) * step, 5 + index / 100
        yield Piece(
            key, look, x, y, z, tip=card_tip(face), close_up=card_face(table, card), comes_from=(seat_key(seat),)
        )
