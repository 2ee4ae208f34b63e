"""What the bots mean to do, and what they have been asked: a route, a tab on a city, a tab on a card."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from boardgames_qt.core.messages import msg
from boardgames_qt.core.talk import Wish
from boardgames_qt.games.pandemic.advice.talk.requests import in_words
from boardgames_qt.games.pandemic.advice.talk.wishes import (
    COLLECT,
    KEEP,
    MEET,
    ROUNDS,
    ROUTE,
    TREAT,
    WAIT,
    standing,
    stops_ahead,
    subject,
)
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Piece, Table, Tip
from boardgames_qt.tabletop.changes import legs
from boardgames_qt.tabletop.looks import Chip
from boardgames_qt.views.pandemic import keys
from boardgames_qt.views.pandemic.world import WIDTH, places, road

WORDS = {
    MEET: (msg("Meet"), "users"),
    TREAT: (msg("Treat"), "syringe"),
    WAIT: (msg("Waiting"), "hourglass"),
    KEEP: (msg("Kept"), "hand"),
}
"""A city shows only the first of these that a bot has there."""
TO_THE_NAME = 23
ROW = 20


class Tab(NamedTuple):
    verb: str
    bot: int
    about: str
    """A city, or a card that is kept."""
    tip: Tip


def pieces(table: Table[Pandemic], hand: Iterable[Piece]) -> Iterator[Piece]:
    """`hand` are the pieces in the tray."""
    wishes = standing(table.view, table.talk)
    for wish in (wish for wish in wishes if wish.verb == ROUTE):
        yield from _route(table, wish)
    tabs = list(_tabs(table.view, wishes))
    yield from _on_cities(table, tabs)
    kept = {keys.held(tab.about)[0]: tab for tab in tabs if tab.verb == KEEP}
    for card in (piece for piece in hand if piece.key in kept) if kept else ():
        tab, y = kept[card.key], card.y - card.look.size[1] * card.scale / 6
        yield Piece(f"plan:{card.key}", _look(table, tab), card.x, y, 4, True, tip=tab.tip, part_of=card.key)


def _route(table: Table[Pandemic], wish: Wish) -> Iterator[Piece]:
    s, at = table.view, places(table.view.pack)
    cities = [city for city, _ in groupby((s.pawns[wish.seat], *stops_ahead(s, wish)))]
    for start, end in dict.fromkeys(pairwise(cities)):
        lines = road(at[start], at[end]) if end in s.pack.neighbours[start] else ((at[start], at[end]),)
        for part, line in enumerate(lines):
            for look, x, y, angle in legs(
                line if line[0] == at[start] else line[::-1], table.players[wish.seat].colour
            ):
                yield Piece(f"plan:{start}:{end}:{part}", look, x, y, 0.5, angle=angle)


def _tabs(s: Pandemic, wishes: Sequence[Wish]) -> Iterator[Tab]:
    for wish in wishes:
        about = subject(wish)
        if wish.verb == WAIT:
            why = msg(
                "{seat} waits here for {seat_to}, so that a card can change hands.", seat=wish.seat, seat_to=wish.to
            )
            yield Tab(WAIT, wish.seat, about, (why,))
        elif wish.verb in ROUNDS:
            tip = msg("{seat} said:", seat=wish.seat), in_words(wish)
            if wish.verb == COLLECT:
                yield from (Tab(KEEP, wish.to, card, tip) for card in s.cards_of(wish.to, about))
            else:
                yield Tab(wish.verb, wish.to, about, tip)


def _on_cities(table: Table[Pandemic], tabs: Sequence[Tab]) -> Iterator[Piece]:
    at, scale, rows = places(table.view.pack), table.text_scale, defaultdict[str, list[int]](list)
    for tab in (tab for verb in WORDS for tab in tabs if tab.verb == verb and tab.about in at):
        city, look = tab.about, _look(table, tab)
        if tab.bot not in rows[city]:
            edge = look.with_text(scale).size[0] / 2 + 2
            x = min(max(at[city][0], edge), WIDTH - edge)
            y = at[city][1] + TO_THE_NAME + ROW * scale * (1 + len(rows[city]))
            yield Piece(f"plan:{tab.bot}:{city}", look, x, y, 7, tip=tab.tip, part_of=city)
            rows[city].append(tab.bot)


def _look(table: Table[Pandemic], tab: Tab) -> Chip:
    words, icon = WORDS[tab.verb]
    return Chip(table.words.say(words), table.players[tab.bot].colour, theme.INK, icon=icon, rim=theme.NIGHT, points=11)
