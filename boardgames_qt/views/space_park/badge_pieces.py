"""Badges as pieces, with their words."""

from collections.abc import Iterator
from dataclasses import replace

from boardgames_qt.core.messages import Message, Wording, msg
from boardgames_qt.games.space_park.badges import points_added, price
from boardgames_qt.games.space_park.descriptions import TYPE_NAMES, ability, summary
from boardgames_qt.games.space_park.pack import FORBIDDEN, Badge
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.tokens import in_words
from boardgames_qt.tabletop.board import Piece, Table
from boardgames_qt.views.space_park.prints import BadgeCard, Patch


def tip(table: Table[SpacePark], badge: Badge, *, to_complete: bool = False) -> Iterator[Message | str]:
    yield table.words.name(badge.id)
    yield summary(badge)
    yield ability(badge)
    if badge.type == FORBIDDEN:
        yield msg("A Forbidden badge counts as every type.")
    if to_complete:
        completed = table.view.completed[table.focus]
        yield msg(
            "{seat} would pay {cost} and gain {points} XP.",
            seat=table.focus,
            cost=in_words(price(badge, completed)),
            points=points_added(badge, completed),
        )


def face(table: Table[SpacePark], name: str, *, to_complete: bool = False, payable: bool = False) -> BadgeCard:
    """One that is yet to be completed shows the price for the seat whose hand is laid out."""
    look = printed(table.view.pack.badge[name], table.words)
    return replace(look, cost=table.view.price(table.focus, name) if to_complete else look.cost, payable=payable)


def printed(badge: Badge, words: Wording) -> BadgeCard:
    texts = words.name(badge.id), words.say(TYPE_NAMES[badge.type]), words.say(ability(badge))
    return BadgeCard(Patch(badge.id, badge.type), *texts, badge.points, badge.cost.tokens, badge.cost.tokens)


def card(table: Table[SpacePark], name: str, *, to_complete: bool = True, payable: bool = False) -> Piece:
    look = face(table, name, to_complete=to_complete, payable=payable)
    return Piece(name, look, tip=tuple(tip(table, table.view.pack.badge[name], to_complete=to_complete)))


def patch(table: Table[SpacePark], key: str, badge: Badge, scale: float) -> Piece:
    whole = face(table, badge.id)
    return Piece(key, whole.patch, scale=scale, tip=tuple(tip(table, badge)), close_up=whole)
