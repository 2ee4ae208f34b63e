"""A device that has the key but no seat."""

import unicodedata
from typing import Any

from boardgames_qt.app.aid.players import name_of
from boardgames_qt.app.desk.players import players_of
from boardgames_qt.app.phones.server.room import Room
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.match import MAX_NAME
from boardgames_qt.core.messages import Message, isolated, msg, unmarked
from boardgames_qt.core.moves import plain
from boardgames_qt.tabletop.language import wording

MOST_KNOCKS = 8
MOST_GUESTS = 16


def door(room: Room, note: Message | None, *, waiting: bool) -> dict[str, Any]:
    roster, words = room.roster, wording(room.roster.game)
    players = players_of(roster.seats)
    if roster.aid:
        players = [player._replace(name=name_of(roster.seats[at], at)) for at, player in enumerate(players)]
    seats = [
        {
            "seat": seat,
            "label": words.tr("{name} (a bot for now)", name=players[seat].name)
            if players[seat].bot
            else players[seat].name,
            "name": "" if players[seat].bot else roster.seats[seat].name,
            "colour": players[seat].colour,
        }
        for seat in roster.free_seats
    ]
    title = isolated(roster.title) or words.say(room.game.title)
    return {"type": "door", "title": title, "seats": seats, "waiting": waiting, "note": words.say(note) if note else ""}


def checked_name(room: Room, seat: int | None, typed: str) -> str:
    """Raises UserError if the device may not ask for that seat under that name."""
    name, roster = " ".join(unmarked(typed).split()), room.roster
    if seat is not None and seat not in roster.free_seats:
        raise UserError(msg("That seat is taken."))
    if len(roster.party.guests) >= MOST_GUESTS or sum(bool(each.knock) for each in room.visitors) >= MOST_KNOCKS:
        raise UserError(msg("The table is full."))
    if not name:
        raise UserError(msg("Type a name."))
    if len(name) > MAX_NAME or any(unicodedata.category(letter) == "Cc" for letter in name):
        raise UserError(msg("A name is one line of up to 40 characters."))
    if seat is not None and any(plain(each.name) == plain(name) for at, each in enumerate(roster.seats) if at != seat):
        raise UserError(msg("Someone at the table has that name."))
    return name
