"""Finished plays for BG Stats: a play file, and a link that adds one play."""

import json
import re
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote

import msgspec

from boardgames_qt.core.match import Seat
from boardgames_qt.core.options import RANDOM, OneOf
from boardgames_qt.games import GAMES
from boardgames_qt.storage.exchange.bgstats_shapes import Fields, Showing, Title, original_of
from boardgames_qt.storage.exchange.titles import bgg_id_of, folded
from boardgames_qt.storage.identity import uuid_from, uuid_of
from boardgames_qt.storage.index import moment
from boardgames_qt.storage.record_format import Document
from boardgames_qt.storage.scores import by_seat, worth, written_scores

LINK = "https://app.bgstatsapp.com/createPlay.html?data="
ABOUT = "This is a Play file that can be read by Board Game Stats."
_STAMP = "%Y-%m-%d %H:%M:%S"
_NOUGHTS = ("durationMin", "rounds", "scoringSetting", "rating", "bggId", "importPlayId", "nemestatsId")
_BLANK_PLAY = {"ignored": False, "manualWinner": True, "usesTeams": False, **dict.fromkeys(_NOUGHTS, 0)}
_BLANK_SCORE = {"score": "", "winner": False, "rank": 0, "seatOrder": 0, "startPlayer": False, "newPlayer": False}
_ANONYMOUS = {"uuid": uuid_from("anonymous"), "name": "Anonymous player", "isAnonymous": True}


class _Told:
    """A record in BG Stats' terms, in English. Of a play that came from there, only what was edited is changed."""

    def __init__(self, document: Document) -> None:
        assert document.result is not None
        self.document, self.details, self.winners = document, document.details, document.result.winners
        self.original, self.was = original_of(self.details.bgstats)
        self.ours, count = GAMES.get(document.game), len(document.seats)
        self.scores = by_seat(written_scores(document, team=bool(self.ours and self.ours.cooperative)), count)
        self.teams, self.roles = by_seat(self.details.teams, count), list(by_seat(self.details.roles, count))
        self.when = moment(document.created) or moment(document.updated) or datetime.now().timestamp()
        self.stamp = datetime.fromtimestamp(moment(document.updated) or self.when).strftime(_STAMP)
        self.variant = ", ".join(filter(None, [*self._options(document.options | document.result.options)]))

    def _options(self, known: dict[str, Any]) -> Iterable[str]:
        """The table's, with each seat's put among the roles."""
        for option in self.ours.options if self.ours else ():
            value = known.get(option.key, RANDOM)
            if isinstance(option, OneOf):
                yield from (str(text) for each, text in option.values.items() if str(each) == str(value) != RANDOM)
            elif self.ours and isinstance(value, list):
                names = self.ours.shipped_pack().names
                for seat, pick in enumerate(map(str, value[: len(self.roles)])):
                    self.roles[seat] = self.roles[seat] if pick == RANDOM else names.get(pick, pick)
        yield self.details.variant

    def game(self) -> Fields:
        ours, scoring = self.ours, self.details.scoring
        if kept := self.original.game:
            same = ours or scoring == msgspec.convert(kept, Title, strict=False).scoring
            return (
                kept if same else kept | {"cooperative": scoring == "cooperative", "highestWins": scoring != "lowest"}
            )
        name, team = str(ours.title) if ours else self.details.name, bool(ours and ours.cooperative)
        return {
            **_titled(name),
            "modificationDate": self.stamp,
            "bggId": bgg_id_of(self.document.game),
            "cooperative": team if ours else scoring == "cooperative",
            "highestWins": bool(ours) or scoring != "lowest",
            "noPoints": team,
            "usesTeams": any(self.teams),
        }

    def location(self) -> Fields:
        place, kept = self.document.place, self.original.location
        if place == str(kept.get("name") or "").strip():
            return kept
        return (
            {"uuid": uuid_from("place", folded(place)), "name": place, "modificationDate": self.stamp} if place else {}
        )

    def player(self, seat: int) -> Fields:
        holder = self.document.seats[seat]
        kept = self.original.players[seat] if seat < len(self.original.players) else {}
        if kept and (kept.get("isAnonymous") or not holder.name):
            return kept
        if holder.bot or not holder.name:
            return _ANONYMOUS | {"modificationDate": self.stamp}
        if kept:
            return kept if _same_name(holder.name, str(kept.get("name"))) else kept | {"name": holder.name}
        uuid = uuid_from("player", folded(holder.name))
        return {"uuid": uuid, "name": holder.name, "isAnonymous": False, "modificationDate": self.stamp}

    def score(self, seat: int) -> Fields:
        holder, scores = self.document.seats[seat], self.was.player_scores or []
        kept, was = (self.original.play["playerScores"][seat], scores[seat]) if seat < len(scores) else ({}, Showing())
        fields = dict(kept or _BLANK_SCORE)
        _amend(fields, "score", was.written, self.scores[seat])
        _amend(fields, "winner", bool(was.winner), seat in self.winners)
        _amend(fields, "role", (was.role or "").strip(), self.roles[seat])
        if self.player(seat).get("isAnonymous") and not _same_name(holder.name, was.anonymous_name or ""):
            fields["anonymousName"] = holder.name
        if any(self.teams) and self.details.teams != self.was.teams:
            fields |= {"team": str([*dict.fromkeys(self.teams)].index(self.teams[seat])), "teamRole": self.teams[seat]}
        if holder.bot and not kept:
            fields |= {"metaData": '{"isNpc":1}', "role": self.roles[seat] or _name(holder, seat)}
        return fields

    def play(self) -> Fields:
        details, was, document = self.details, self.was, self.document
        fields = dict(self.original.play or _BLANK_PLAY | {"entryDate": self.stamp, "modificationDate": self.stamp})
        _amend(fields, "uuid", (was.uuid or "").upper(), uuid_of(document))
        if not was.play_date or moment(was.play_date) != moment(document.created):
            fields["playDate"] = datetime.fromtimestamp(self.when).strftime(_STAMP)
        _amend(fields, "durationMin", was.minutes, details.minutes)
        _amend(fields, "ignored", bool(was.ignored), details.ignored)
        _amend(fields, "usesTeams", any(was.teams), any(self.teams))
        _amend(fields, "board", was.board or "", self.variant)
        _amend(fields, "comments", was.comments or "", "\n".join(filter(None, (document.title, details.comments))))
        return fields


def _amend(fields: Fields, key: str, was: object, now: object) -> None:
    if now != was:
        fields[key] = now


def _same_name(ours: str, theirs: str) -> bool:
    """But for the number that tells namesakes apart in the library."""
    return bool(re.fullmatch(rf"{re.escape(theirs.strip())}( \(\d+\))?", ours))


def _titled(name: str, *, expansion: bool = False) -> Fields:
    kind = {"isBaseGame": int(not expansion), "isExpansion": int(expansion)}
    return {"uuid": uuid_from("game", folded(name)), "name": name, **kind}


def _name(holder: Seat, seat: int) -> str:
    return holder.name or (f"Bot ({holder.bot})" if holder.bot else f"Player {seat + 1}")


class _Register:
    """A file's players, games or locations, each once and numbered from 1."""

    def __init__(self) -> None:
        self.entries: dict[str, Fields] = {}
        self._by_name: dict[str, Fields] = {}

    def prefer(self, fields: Fields) -> None:
        """This one came from BG Stats, so it stands for those of its name that did not."""
        if "id" in fields and not fields.get("isAnonymous"):
            self._by_name.setdefault(folded(str(fields.get("name"))), fields)

    def ref(self, fields: Fields) -> int:
        if "id" not in fields and not fields.get("isAnonymous"):
            fields = self._by_name.get(folded(str(fields.get("name"))), fields)
        key = str(fields.get("uuid") or (fields.get("name"), fields.get("id")))
        return int(self.entries.setdefault(key, fields | {"id": len(self.entries) + 1})["id"])


def play_file(documents: Iterable[Document]) -> bytes:
    told = list(map(_Told, documents))
    players, games, places, plays = _Register(), _Register(), _Register(), []
    for each in told:
        games.prefer(each.game())
        places.prefer(each.location())
        for seat in range(len(each.scores)):
            players.prefer(each.player(seat))
    for each in told:
        play: Fields = each.play() | {"gameRefId": games.ref(each.game())}
        play.pop("locationRefId", None)
        if place := each.location():
            play["locationRefId"] = places.ref(place)
        play["playerScores"] = [
            each.score(seat) | {"playerRefId": players.ref(each.player(seat))} for seat in range(len(each.scores))
        ]
        kept = list(zip(play.get("expansionPlays") or (), each.original.expansions, strict=False))
        used = kept or [({}, _titled(name, expansion=True)) for name in each.details.expansions]
        play["expansionPlays"] = [fields | {"gameRefId": games.ref(game)} for fields, game in used]
        plays.append(play)
    lists = {"players": players, "locations": places, "games": games}
    listed = {key: list(register.entries.values()) for key, register in lists.items()}
    return msgspec.json.encode({"about": ABOUT, **listed, "plays": plays, "userInfo": {"meRefId": 1}})


def play_link(document: Document, *, comments: bool = True) -> str:
    told = _Told(document)
    game, play, players = told.game(), told.play(), []
    for seat, holder in enumerate(document.seats):
        name, score = _name(holder, seat), told.score(seat)
        player = {
            "name": name,
            "sourcePlayerId": uuid_from("player", folded(name))[:8],
            "startPlayer": bool(score.get("startPlayer")),
            "winner": seat in told.winners,
            "score": worth(told.scores[seat]),
            "role": told.roles[seat] or None,
        }
        players.append(_given(player))
    data = {
        "sourceName": "Board Games",
        "sourcePlayId": uuid_of(document),
        "playDate": datetime.fromtimestamp(told.when, UTC).strftime(_STAMP),
        "durationMin": told.details.minutes or None,
        "board": told.variant or None,
        "location": document.place or None,
        "comments": (comments and play.get("comments")) or None,
        "game": _given(
            {
                "name": game.get("name") or "",
                "sourceGameId": document.game if told.ours else uuid_from("game", folded(told.details.name))[:8],
                "bggId": game.get("bggId") or None,
                "highestWins": told.details.scoring != "lowest",
                "noPoints": bool(game.get("noPoints")),
            }
        ),
        "players": players,
    }
    return LINK + quote(json.dumps(_given(data), ensure_ascii=False, separators=(",", ":")), safe=":,")


def _given(fields: Fields) -> Fields:
    return {key: value for key, value in fields.items() if value is not None}
