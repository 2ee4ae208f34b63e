"""Reading the library's own CSV, in either language, and as a spreadsheet has saved it."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from msgspec.structs import replace

from boardgames_qt.core.aid.any_game import OTHER, SCORINGS
from boardgames_qt.core.errors import UserError, excerpt
from boardgames_qt.core.match import LEVEL_NAMES, MAX_NAME, Seat
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games import GAMES
from boardgames_qt.storage.exchange.arrivals import Pace, past_play
from boardgames_qt.storage.exchange.columns import COLUMNS, KINDS, RESULTS
from boardgames_qt.storage.exchange.dates import DoubtfulDates, likeliest, readings
from boardgames_qt.storage.exchange.titles import Vocabulary, folded
from boardgames_qt.storage.identity import uuid_from
from boardgames_qt.storage.index import Listing, subject_of
from boardgames_qt.storage.record_format import Details, Document
from boardgames_qt.storage.scores import worth, written_scores
from boardgames_qt.storage.spreadsheet import Row, from_csv

NEEDED = ("play", "date", "game", "name", "result")


class Sheet(NamedTuple):
    plays: list[Document]
    """One that the library has is given the UUID that it has there."""
    unfinished: int


def read_csv(text: str, vocabulary: Vocabulary, listings: Sequence[Listing], pace: Pace, order: str = "") -> Sheet:
    """`order` is that of a date's day, month and year. Raises UserError, or DoubtfulDates if it has to be given."""
    headings = vocabulary.meanings(COLUMNS)
    table = from_csv(text, lambda cell: headings.get(folded(cell), ""), NEEDED)
    if table is None:
        needed = tuple(COLUMNS[key] for key in NEEDED)
        raise UserError(msg("It is not a CSV of the library's, which has the columns {columns}.", columns=needed))
    groups: dict[Hashable, list[Row]] = {}
    for row in pace(table):
        groups.setdefault(tuple(folded(row.get(key)) for key in ("play", "date", "game", "file", "id")), []).append(row)
    library = _Library(listings)
    firsts = [rows[0] for rows in groups.values()]
    japanese = vocabulary.sayings(COLUMNS["date"])[1] in text[:2000]
    order = _order(firsts, [order] if order else ["dmy", "mdy", *["ymd"] * japanese], library)
    for rows in groups.values():
        if (count := _count(rows[0], "players")) not in (0, len(rows)) and not library.find(rows[0]):
            cause = msg("Its play has %n row(s), but “Players” says {count}.", n=len(rows), count=count)
            raise UserError(_in_row(rows[0], cause))
    reader = _Reader(vocabulary, order)
    read = [(rows[0], reader.play(rows)) for rows in pace(list(groups.values()))]
    finished = [(row, play) for row, play in read if play]
    return Sheet(library.identify(finished, pace), len(read) - len(finished))


def _in_row(row: Row, cause: Message) -> Message:
    return msg("Row {number}: {cause}", number=row.number, cause=cause)


def _order(rows: Sequence[Row], orders: list[str], library: "_Library") -> str:
    for row in rows:
        if not (orders := [order for order in orders if order in readings(row.get("date"))]):
            raise UserError(
                _in_row(row, msg("“{text}” is not a date, or not in the order of the rest.", text=row.quote("date")))
            )
    orders = likeliest(orders, ((row.get("date"), day) for row in rows for day in library.days_of(row)))
    for row in rows:
        ways = {order: readings(row.get("date"))[order] for order in orders}
        if len(set(ways.values())) > 1:
            days = tuple(dict.fromkeys(map(str, ways.values())))
            doubt = msg("The date “{text}” could be any of {days}.", text=row.quote("date"), days=days)
            raise DoubtfulDates(_in_row(row, doubt), ways)
    return orders[0]


class _Reader:
    def __init__(self, vocabulary: Vocabulary, order: str) -> None:
        self._vocabulary, self._order = vocabulary, order
        self._results, self._kinds, self._scorings = (vocabulary.meanings(each) for each in (RESULTS, KINDS, SCORINGS))
        self._bots = vocabulary.meanings({key: msg("Bot: {level}", level=name) for key, name in LEVEL_NAMES.items()})

    def play(self, rows: list[Row]) -> Document | None:
        """None if it is unfinished."""
        first = rows[0]
        rows = sorted((row for row in rows if row.get("players").strip() != "0"), key=lambda row: _count(row, "seat"))
        results = list(map(self._result, rows))
        if "unfinished" in results:
            return None
        kind: Any = self._kinds.get(folded(first.get("kind")))
        name, teams = first.get("game").strip(), tuple(row.get("team").strip() for row in rows)
        details = Details(
            name="" if folded(name) in self._vocabulary.sayings(OTHER.title) else name,
            scoring=self._scorings.get(folded(first.get("scoring")), "highest"),
            minutes=_count(first, "minutes"),
            comments=next((row.get("comments") for row in (first, *rows) if row.get("comments")), ""),
            variant=first.get("options").strip(),
            expansions=tuple(filter(None, map(str.strip, first.get("expansions").split(" | ")))),
            teams=teams if any(teams) else (),
            roles=tuple(row.get("role").strip() for row in rows),
            scores=tuple(map(_score, rows)),
            ignored=folded(first.get("ignored")) not in ("", "0", "false", "no"),
            setting=kind if kind in ("human", "bot") else "physical",
        )
        # Only a title that is not ours has a way of scoring, which tells it from a namesake that is.
        game = OTHER.id if first.get("scoring").strip() else self._vocabulary.game(name)
        seats = [self._seat(row, number) for number, row in enumerate(rows, 1)]
        turns = _count(first, "turns")
        try:
            if not name:
                raise UserError(msg("It names no game."))
            return past_play(
                self._vocabulary,
                game,
                seats,
                (seat for seat, result in enumerate(results) if result == "won"),
                details,
                created=readings(first.get("date"))[self._order].isoformat(),
                title=first.get("title").strip(),
                place=first.get("place").strip(),
                turns=turns,
            )
        except UserError as error:
            raise UserError(_in_row(first, error.message)) from None

    def _result(self, row: Row) -> str:
        if (result := self._results.get(folded(row.get("result")))) is None and row.get("result").strip():
            words = tuple(RESULTS.values())
            raise UserError(
                _in_row(row, msg("The result “{text}” is none of {words}.", text=row.quote("result"), words=words))
            )
        return result or "lost"

    def _seat(self, row: Row, number: int) -> Seat:
        name, bot = row.get("name").strip(), row.get("bot").strip()
        unnamed = folded(name) in self._vocabulary.sayings(msg("Player {number}", number=number))
        return Seat("" if unnamed else name, self._bots.get(folded(bot), bot) or None)


def _count(row: Row, key: str) -> int:
    value = worth(row.get(key)) if row.get(key).strip() else 0
    if not isinstance(value, int) or value < 0:
        raise UserError(
            _in_row(row, msg("{column}: “{text}” is not a whole number.", column=COLUMNS[key], text=row.quote(key)))
        )
    return value


def _score(row: Row) -> str:
    written = row.get("score").strip()
    if re.fullmatch(r"-?\d+(,\d{3})+(\.\d+)?", folded(written)):
        raise UserError(
            _in_row(row, msg("The comma in the score “{text}” could mean two things.", text=row.quote("score")))
        )
    value = worth(written)
    return written if value is None or re.search(r"\d\s*[+-]", written) else str(value)


def _marks(row: Row) -> list[str]:
    """What its play could be known by. The first release wrote only the file's name."""
    file = row.get("file").strip()
    return list(filter(None, (folded(row.get("id")).upper(), file and uuid_from("file", file))))


class _Library:
    """Finds the games that rows stand for."""

    def __init__(self, listings: Sequence[Listing]) -> None:
        self._marked = {uuid_from("file", each.name): each for each in listings}
        self._marked |= {each.details.uuid: each for each in listings}
        self._alike: dict[Hashable, list[Listing]] = {}
        for each in listings:
            self._alike.setdefault(self._likeness(each), []).append(each)

    def days_of(self, row: Row) -> Iterator[date]:
        """The day of its game in the library, or else that on which its file was made."""
        if listing := self.find(row):
            yield date.fromtimestamp(listing.played)
        elif made := re.search("-([0-9]{8})-", row.get("file")):
            with suppress(ValueError):
                yield date.fromisoformat(made[1])

    def identify(self, plays: Sequence[tuple[Row, Document]], pace: Pace) -> list[Document]:
        """Give each its UUID. Where rows were copied to make another play, the mark stays with the original."""
        owners: dict[str, tuple[Row, Document]] = {}
        for row, play in plays:
            for mark in _marks(row)[:1]:
                listing = self.find(row)
                if mark not in owners or (listing and listing in self._like(play)):
                    owners[mark] = row, play
        marked = {row.number: self.find(row) or mark for mark, (row, _) in owners.items()}
        taken = {each.file for each in marked.values() if isinstance(each, Listing)}
        unmarked = Counter[str]()
        for row, play in pace(plays):
            known = marked.get(row.number)
            if not isinstance(known, Listing) and not (known and row.get("id").strip()):
                known = next((each for each in self._like(play) if each.file not in taken), known)
            if isinstance(known, Listing):
                taken.add(known.file)
                known = known.details.uuid
            elif known is None:
                gist = uuid_from(play.game, play.details, play.created, play.seats, play.result)
                unmarked[gist] += 1
                known = uuid_from(gist, unmarked[gist])
            play.details = replace(play.details, uuid=known)
        return [play for _, play in plays]

    def find(self, row: Row) -> Listing | None:
        return next(filter(None, map(self._marked.get, _marks(row))), None)

    def _like(self, play: Document) -> list[Listing]:
        assert play.result is not None
        team = play.game in GAMES and GAMES[play.game].cooperative
        scores = tuple(map(worth, written_scores(play, team=team)))
        key = subject_of(play.game, play.details.name), play.created, len(play.seats), play.result.winners, scores
        names = [folded(excerpt(seat.name, MAX_NAME)) for seat in play.seats]
        return [
            each
            for each in self._alike.get(key, ())
            if all(folded(seat.name) in ("", name) or seat.bot for seat, name in zip(each.seats, names, strict=True))
        ]

    @staticmethod
    def _likeness(each: Listing) -> Hashable:
        return each.subject, date.fromtimestamp(each.played).isoformat(), len(each.seats), each.winners, each.points
