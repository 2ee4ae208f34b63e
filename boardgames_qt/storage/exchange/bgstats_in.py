"""Reading BG Stats' full export and its play files, which have one shape."""

from collections import Counter
from datetime import datetime
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from boardgames_qt.core.errors import UserError, excerpt
from boardgames_qt.core.match import Seat
from boardgames_qt.core.messages import msg
from boardgames_qt.storage.exchange.arrivals import Pace, past_play
from boardgames_qt.storage.exchange.bgstats_shapes import Fields, Location, Original, Play, Player, Ref, Showing, Title
from boardgames_qt.storage.exchange.titles import Vocabulary, folded
from boardgames_qt.storage.identity import uuid_from
from boardgames_qt.storage.record_format import Details, Document

S = TypeVar("S", Player, Location, Title)


class _File(Struct):
    plays: list[msgspec.Raw]
    games: list[Fields]
    players: list[Fields] | None = None
    locations: list[Fields] | None = None


def read_bgstats(text: str, vocabulary: Vocabulary, pace: Pace) -> list[Document]:
    """Raises UserError."""
    try:
        file = msgspec.json.decode(text, type=_File)
        reader = _Reader(file, vocabulary)
    except msgspec.ValidationError as error:
        raise UserError(msg("It is not a BG Stats file, or is damaged: {detail}", detail=excerpt(error, 200))) from None
    except msgspec.DecodeError as error:
        raise UserError(msg("It is damaged, or is not JSON: {detail}", detail=excerpt(error, 200))) from None
    except RecursionError:
        raise UserError(msg("It is nested more deeply than the limit of 100 levels.")) from None
    plays = []
    for number, written in enumerate(pace(file.plays), 1):
        try:
            plays.append(reader.play(msgspec.json.decode(written, type=Fields)))
        except (UserError, msgspec.DecodeError, RecursionError) as error:
            cause = error.message if isinstance(error, UserError) else excerpt(error, 200)
            raise UserError(msg("Play {number}: {cause}", number=number, cause=cause)) from None
    return plays


class _Listed(Generic[S]):
    """Objects by their ids, each whole and as we read it. An id that points at nothing gives an empty one."""

    def __init__(self, objects: list[Fields] | None, shape: type[S]) -> None:
        self.shapes: list[S] = [msgspec.convert(each, shape, strict=False) for each in objects or ()]
        pairs = zip(objects or (), self.shapes, strict=True)
        self._found: dict[str, tuple[Fields, S]] = {str(pair[1].id): pair for pair in pairs if pair[1].id is not None}
        self._nothing: tuple[Fields, S] = {}, shape()

    def __getitem__(self, ref: Ref) -> tuple[Fields, S]:
        return self._found.get(str(ref), self._nothing)


class _Reader:
    def __init__(self, file: _File, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._games, self._players = _Listed(file.games, Title), _Listed(file.players, Player)
        self._places = _Listed(file.locations, Location)
        numbered = {(folded(each.called), each.bgg_id) for each in self._games.shapes if each.bgg_id}
        self._namesakes = Counter(name for name, _ in numbered)
        self._unmarked = Counter[str]()

    def play(self, fields: Fields) -> Document:
        play = msgspec.convert(fields, Play, strict=False)
        (game, title), (location, place) = self._games[play.game_ref_id], self._places[play.location_ref_id]
        scores = play.player_scores or []
        players = [self._players[each.player_ref_id] for each in scores]
        expansions = [self._games[each.game_ref_id] for each in play.expansion_plays or ()]
        people = [_person(player, score) for (_, player), score in zip(players, scores, strict=True)]
        original = Original(fields, game, location, [each for each, _ in players], [each for each, _ in expansions])
        details = Details(
            name=self._name(title),
            scoring=title.scoring,
            minutes=play.minutes,
            comments=play.comments or "",
            variant=play.board or "",
            expansions=tuple(each.called for _, each in expansions if each.called),
            teams=play.teams,
            roles=tuple((each.role or "").strip() for each in scores),
            scores=tuple(each.written for each in scores),
            people=tuple(key for _, key in people),
            ignored=bool(play.ignored),
            uuid=(play.uuid or "").strip().upper() or self._made_up(play, title, [name for name, _ in people]),
            bgstats={key: value for key, value in msgspec.structs.asdict(original).items() if value},
        )
        return past_play(
            self._vocabulary,
            self._vocabulary.game(
                title.called, title.bgg_name or "", bgg_id=title.bgg_id or 0, year=title.bgg_year or 0
            ),
            [Seat(name) for name, _ in people],
            (seat for seat, each in enumerate(scores) if each.winner),
            details,
            created=_date(play),
            place=(place.name or "").strip(),
        )

    def _name(self, title: Title) -> str:
        if title.bgg_id and self._namesakes[folded(title.called)] > 1:
            return f"{title.called} ({title.bgg_year or title.bgg_id})"
        return title.called

    def _made_up(self, play: Play, title: Title, names: list[str]) -> str:
        """For a writer that gives no UUID. Like plays in one file are told apart by their order."""
        results = [(each.written, bool(each.winner)) for each in play.player_scores or ()]
        likeness = uuid_from(title.called, play.play_date, names, results, play.comments or "")
        self._unmarked[likeness] += 1
        return uuid_from(likeness, self._unmarked[likeness])


def _person(player: Player, score: Showing) -> tuple[str, str]:
    """Their name, and what tells them from a namesake."""
    if player.is_anonymous or player.id is None:
        name = (score.anonymous_name or "").strip()
        return name, name and uuid_from("guest", folded(name))
    name = (player.name or "").strip()
    return name, (player.uuid or uuid_from(player.id, name)).upper()


def _date(play: Play) -> str:
    written = (play.play_date or play.entry_date or "").strip()
    try:
        when = datetime.fromisoformat(written)
    except ValueError:
        raise UserError(msg("“{text}” is not a date.", text=excerpt(written))) from None
    return (when if len(written) > 10 else when.date()).isoformat()
