"""The library's CSV: its columns, and the words in them. Later columns go at the end."""

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.storage.index import Kind

COLUMNS = {
    "play": msg("Play"),
    "date": msg("Date"),
    "game": msg("Game"),
    "title": msg("Title"),
    "place": msg("Place"),
    "kind": msg("How played"),
    "options": msg("Options"),
    "players": msg("Players"),
    "turns": msg("Turns taken"),
    "seat": msg("Seat"),
    "name": msg("Name"),
    "bot": msg("Bot"),
    "role": msg("Role"),
    "score": msg("Score"),
    "result": msg("Result"),
    "file": msg("File"),
    "team": msg("Team"),
    "scoring": msg("Scoring"),
    "minutes": msg("Minutes"),
    "expansions": msg("Expansions"),
    "comments": msg("Comments"),
    "ignored": msg("Not counted"),
    "id": msg("Play ID"),
}
KINDS: dict[Kind, Message] = {
    "human": msg("On screen"),
    "bot": msg("With bots"),
    "followed": msg("Followed table"),
    "aid": msg("Table aid"),
    "logged": msg("Logged play"),
}
RESULTS = {"won": msg("Won"), "lost": msg("Lost"), "unfinished": msg("Unfinished")}
