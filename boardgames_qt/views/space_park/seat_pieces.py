"""A seat's own things: laid out in the tray, and summed up on its panel."""

from collections.abc import Iterator
from math import ceil

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.piles import HIDDEN
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.tokens import NOTHING, PASSES, in_words, less
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Panel, Piece, Table
from boardgames_qt.tabletop.cards import fan
from boardgames_qt.tabletop.layout import seat_key
from boardgames_qt.tabletop.looks import Caption, Chip, Plate
from boardgames_qt.tabletop.paint import LEFT, RIGHT
from boardgames_qt.views.space_park import keys
from boardgames_qt.views.space_park.badge_pieces import card, patch
from boardgames_qt.views.space_park.briefing import BRIEFING, briefing
from boardgames_qt.views.space_park.park_pieces import CONTROLLER_TIP, PASS_RULE, TOKEN_NAMES
from boardgames_qt.views.space_park.prints import BADGE, BadgeBack
from boardgames_qt.views.space_park.toys import Controller, Gauge, Tally, Token
from boardgames_qt.views.space_park.world import CREAM, NAVY

TRAY = 212
PURSE, SASH = 290, 380
"""The widths of the tokens' and the completed badges' parts of the tray."""
NARROW = 220, 290
"""The same in the solo game, where Scout's card needs room."""
SHORT_NAMES = (msg("Sun"), msg("Moon"), msg("Sea"), msg("Passes"))


def tray(table: Table[SpacePark]) -> Iterator[Piece]:
    s, top = table.view, table.height - TRAY
    purse, sash = NARROW if s.solo else (PURSE, SASH)
    left = table.width - sash - purse - 24
    room = left - 26 - (BRIEFING[0] + 12) * s.solo
    scouts = [briefing(table)._replace(x=left - 12 - BRIEFING[0] / 2, y=106)] if s.solo and not s.outcome else []
    for piece in (*_hand(table, room), *scouts, *_purse(table, left, purse), *_sash(table, left + purse + 12, sash)):
        yield piece._replace(y=top + piece.y, fixed=True)


def _token_tip(kind: int) -> tuple[Message, ...]:
    return TOKEN_NAMES[kind], PASS_RULE if kind == PASSES else msg("Crystals pay for badges, and break a tie.")


def _hand(table: Table[SpacePark], room: float) -> Iterator[Piece]:
    s, seat, words = table.view, table.focus, table.words
    hand = s.hands[seat]
    title = words.tr("{seat}'s hand", seat=seat)
    yield Piece(keys.HAND, Plate(room + 6, 186), 12 + room / 2, 118, -20, name=title)
    yield Piece("hand:title", Caption(title, room, 14, align=LEFT), 14 + room / 2, 14)
    if not hand:
        advice = words.tr("No badges in hand. Visit {place} to take one.", place=s.pack.station)
        yield Piece("hand:empty", Caption(advice, room - 60, 15, height=60), 12 + room / 2, 112)
    payable, places = s.payable(seat), fan(len(hand), 12, room, BADGE[0], 8)
    pitch = places[1] - places[0] if len(hand) > 1 else BADGE[0]
    for slot, (badge, x) in enumerate(zip(hand, places, strict=True)):
        z, back = 1 + slot / 10, keys.face_down(seat, slot)
        if badge == HIDDEN:
            tip = msg("A secret badge"), msg("On your own turn, hold P or the peek button to see your hand.")
            yield Piece(back, BadgeBack(), x, 118, z, tip=tip, comes_from=(keys.DRAWN, seat_key(seat)))
            continue
        piece = card(table, badge, payable=badge in payable)
        missing = less(s.price(seat, badge), s.stock[seat])
        lack = (msg("Still needed: {goods}", goods=in_words(missing)),) if missing != NOTHING else ()
        seen = (msg("Everyone saw this badge being taken."),) if badge in s.shown and not s.solo else ()
        yield piece._replace(
            x=x,
            y=118,
            z=z,
            tip=piece.tip + lack + seen,
            comes_from=(back, keys.DECK),
            goes_to=(keys.patch(badge), back),
        )
        if badge in payable:
            label = words.tr("Can pay") if pitch > 135 else ""
            ready = Chip(label, theme.GOOD, NAVY, icon="check", rim=NAVY, points=12)
            left = x - BADGE[0] / 2 + ready.size[0] / 2 + 56
            yield Piece(f"ready:{badge}", ready, left, 132, z + 0.05, part_of=badge)


def _purse(table: Table[SpacePark], left: float, width: float) -> Iterator[Piece]:
    s, seat = table.view, table.focus
    for kind, count in enumerate(s.stock[seat]):
        y, tip = 31 + 50 * kind, _token_tip(kind)
        yield Piece(f"purse:{kind}", Plate(width, 45, theme.PANEL), left + width / 2, y, -10, tip=tip)
        name = Caption(table.words.say(SHORT_NAMES[kind]), 60, 14, align=LEFT)
        yield Piece(f"purse:{kind}:name", name, left + 40, y)
        figure = Caption(str(count), 32, 20, CREAM if count else theme.MUTED, RIGHT, True)
        yield Piece(f"purse:{kind}:count", figure, left + 82, y)
        look, source = Token(kind), (keys.supply(kind),)
        if not count:
            yield Piece(f"purse:{kind}:none", look, left + 110 + look.size[0] * 0.6, y, scale=1.2, opacity=0.25)
        for number, x in enumerate(fan(count, left + 110, width - 120, look.size[0] * 1.2, 2)):
            key = keys.token(seat, kind, number)
            yield Piece(key, look, x, y, 1 + number / 100, scale=1.2, tip=tip, comes_from=source, goes_to=source)


def _sash(table: Table[SpacePark], left: float, width: float) -> Iterator[Piece]:
    s, seat, words = table.view, table.focus, table.words
    middle, target, badges = left + width / 2, s.target, s.completed[seat]
    score = words.tr("{points} / {target} XP", points=s.points[seat], target=target)
    gauge = Gauge(s.points[seat], target, score, width - 16)
    yield Piece("gauge:plate", Plate(width, 45, theme.PANEL), middle, 31, -10)
    yield Piece("gauge", gauge, middle, 31, tip=(msg("Explore Points (XP)"), *_breakdown(s, seat)))
    cards = tuple(card(table, badge.id, to_complete=False)._replace(key=f"done:{badge.id}") for badge in badges)
    tip = (msg("Completed badges"), *([msg("Click to look through them.")] if badges else []))
    yield Piece("sash", Plate(width, 145, theme.PANEL), middle, 131, -10, tip=tip, contents=cards)
    title = Caption(words.tr("Completed badges"), width - 24, 14, align=LEFT)
    yield Piece("sash:title", title, middle, 73)
    rows = 1 if len(badges) <= 5 else 2
    across = max(5, ceil(len(badges) / rows))
    pitch = (width - 16) / across
    for index, badge in enumerate(badges):
        row, column = divmod(index, across)
        piece = patch(table, keys.patch(badge.id), badge, min(0.88 if rows == 1 else 0.68, pitch / 78))
        y = 140 if rows == 1 else 113 + 58 * row
        yield piece._replace(x=left + 8 + pitch * (column + 0.5), y=y, z=1, comes_from=(badge.id, s.pack.outpost))


def _breakdown(s: SpacePark, seat: int) -> Iterator[Message]:
    for row in s.score_rows():
        yield msg("{source}: {points} XP", source=row.label, points=row.values[seat])


def panel(table: Table[SpacePark], seat: int) -> Panel:
    s, words, key = table.view, table.words, seat_key(seat)
    held = len(s.hands[seat])
    starts = s.turns and seat == s.first and not s.solo
    subtitle = words.tr("%n in hand · first player", n=held) if starts else words.tr("%n in hand", n=held)
    chips = [
        Piece(f"{key}:tally:{kind}", Tally(kind, count), tip=_token_tip(kind))
        for kind, count in enumerate(s.stock[seat])
    ]
    if s.controller == seat:
        chips.append(Piece(keys.CONTROLLER, Controller(), scale=0.6, tip=CONTROLLER_TIP))
    for badge in s.completed[seat]:
        chips.append(patch(table, f"{key}:{keys.patch(badge.id)}", badge, 0.34)._replace(comes_from=(s.pack.outpost,)))
    return Panel(subtitle, tuple(_breakdown(s, seat)), str(s.points[seat]), chips)
