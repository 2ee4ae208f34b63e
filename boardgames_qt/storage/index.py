"""What each file in the library holds, remembered in the cache folder so that listing them opens none.

The files are the truth. An entry counts only while its file's stamp is the same, and an index that is missing, damaged
or another version's is built again.
"""

import os
import sys
import zlib
from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from heapq import nlargest
from pathlib import Path
from time import monotonic
from typing import Literal, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from boardgames_qt.core.errors import UserError, excerpt
from boardgames_qt.core.match import MAX_NAME, MAX_SEED, Seat
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import ARRANGE, plain
from boardgames_qt.data import FOLDERS
from boardgames_qt.games import GAMES
from boardgames_qt.storage.files import cause_of, read_text, write_atomically
from boardgames_qt.storage.identity import uuid_of
from boardgames_qt.storage.library import folder
from boardgames_qt.storage.record_format import (
    FORMAT,
    MAX_MOVES,
    SUFFIX,
    Details,
    Document,
    check_summary,
    decode,
    holders,
)
from boardgames_qt.storage.records import shelved
from boardgames_qt.storage.scores import Score, worth, written_scores

MAX_TITLE = 80
OWN_SHARE = 0.75
_VERSION = " ".join(["index:8", f"format:{FORMAT}", *(f"{game.id}:{game.rules}" for game in GAMES.values())])
_YEAR_3000 = 32_503_680_000

Stamp = tuple[int, int, int, int]
Kind = Literal["human", "bot", "followed", "aid", "logged"]
"""On screen among people, or with a bot; or with the physical box, in one of three ways."""
Help = Literal["hints", "undos", "looks", "taught"]
"""The fields of a record that say how a person was helped."""


class Listing(Struct, frozen=True, array_like=True, gc=False):
    """One file's summary, or with no `game`, a file that cannot be read."""

    file: bytes
    """Its path, which need not be valid text."""
    stamp: Stamp
    began: float | str
    """A moment, or as it was written if that names no time zone, since the index outlives a journey."""
    saved: float
    game: str = ""
    kind: Kind = "human"
    title: str = ""
    place: str = ""
    seats: tuple[Seat, ...] = ()
    """In a finished game, whoever held each for longest."""
    turns: int = 0
    winners: tuple[int, ...] | None = None
    """None until the game is over."""
    scores: tuple[Score, ...] = ()
    options: dict[str, tuple[str, ...]] = {}
    """Of a finished game: one value for the table, or one for each seat."""
    digest: int = 0
    """Of the seed and the moves."""
    changed_hands: bool = False
    shared: tuple[int, ...] = ()
    """The seats that nobody held for enough of the game to be given its result."""
    game_name: str = ""
    """When `game` is `other`."""
    details: Details = Details()
    """With its `uuid`, and without `bgstats`."""
    seed: int | None = None
    noted: bool = False
    help: tuple[Help, ...] = ()

    @property
    def subject(self) -> str:
        """What was played: the same for all the plays of one title."""
        return subject_of(self.game, self.game_name)

    @property
    def cooperative(self) -> bool:
        return GAMES[self.game].cooperative if self.game in GAMES else self.details.scoring == "cooperative"

    @property
    def points(self) -> tuple[Score, ...]:
        """The scores, unless they say only whether a team won."""
        return () if self.game in GAMES and self.cooperative and not self.details.scores else self.scores

    @property
    def setting(self) -> str:
        if self.kind == "logged":
            return self.details.setting
        return self.kind if self.kind in ("human", "bot") else "physical"

    @property
    def played(self) -> float:
        return moment(self.began) or self.saved if isinstance(self.began, str) else self.began

    @property
    def play(self) -> Hashable:
        """The same for two files of one game, such as a sync tool's conflicted copy, whatever their notes."""
        return self.subject, self.began, self.digest, self.seats, self.winners, self.scores, *self.options.items()

    @property
    def path(self) -> Path:
        return Path(os.fsdecode(self.file))

    @property
    def name(self) -> str:
        return os.fsencode(self.path.name).decode(errors="replace")

    @property
    def physical(self) -> bool:
        return self.setting == "physical"


def subject_of(game: str, name: str) -> str:
    return f"other:{plain(excerpt(name, MAX_TITLE))}" if game == "other" else game


def listing_of(path: Path) -> Listing:
    """Raises OSError if there is no such file."""
    status = path.stat()
    with suppress(UserError):
        return summarise(path, status)
    changed = _plausible(status.st_mtime) or 0
    try:
        path.open("rb").close()
    except OSError:  # Another program may only be holding it, so it gets a stamp that will not match.
        return Listing(bytes(path), (status.st_mtime_ns, 0, -1, 0), changed, changed)
    return Listing(bytes(path), _stamp(status), changed, changed)


def summarise(path: Path, status: os.stat_result) -> Listing:
    """Raises UserError with the reason why the file cannot be listed. Its moves are not checked."""
    return listed(decode(read_text(path)), path, status)


def listed(document: Document, path: Path, status: os.stat_result) -> Listing:
    game = shelved(document)
    check_summary(document)
    held = holders(document)
    longest = [counts.most_common(1)[0] for counts in held]
    seats = [holder for holder, _ in longest] if document.result else document.seats
    kind: Kind
    if document.logged:
        kind = "logged"
    elif document.kind == "aid":
        kind = "aid"
    elif document.seed is None:
        kind = "followed"
    else:
        kind = "bot" if any(holder.bot for counts in held for holder in counts) else "human"
    result = document.result
    known = document.options | result.options if result else {}
    given = {option.key: known[option.key] for option in (game.options if game else ()) if option.key in known}
    set_up = kind == "followed" and str(ARRANGE) in document.moves
    written = written_scores(document, team=False)
    saved = moment(document.updated) or _plausible(status.st_mtime) or 0
    return Listing(
        bytes(path),
        _stamp(status),
        _began(document.created) or saved,
        saved,
        document.game,
        kind,
        excerpt(document.title, MAX_TITLE),
        excerpt(document.place, MAX_TITLE),
        tuple(
            Seat(excerpt(seat.name, MAX_NAME), seat.bot and excerpt(seat.bot), excerpt(seat.colour)) for seat in seats
        ),
        min(document.turns, MAX_MOVES),
        tuple(sorted(set(result.winners))) if result else None,
        tuple(map(worth, written)) if document.details.scores else tuple(map(int, written)),
        {
            key: tuple(map(excerpt, value[: len(document.seats)] if isinstance(value, list) else [value]))
            for key, value in given.items()
        },
        digest_of(document.seed, document.moves),
        bool(document.handovers),
        tuple(seat for seat, (_, count) in enumerate(longest) if count < OWN_SHARE * len(document.moves)),
        excerpt(document.details.name, MAX_TITLE),
        replace(document.details, uuid=uuid_of(document), bgstats={}, ignored=document.details.ignored or set_up),
        document.seed if document.seed is not None and 0 <= document.seed <= MAX_SEED else None,
        bool(document.notes),
        tuple(field for field in get_args(Help) if getattr(document, field)),
    )


def digest_of(seed: int | None, moves: Sequence[str]) -> int:
    return zlib.crc32(msgspec.json.encode((seed, moves)))


def _stamps() -> dict[bytes, Stamp]:
    """Of the library's files. Raises OSError if the folder is there but cannot be read."""
    stamps, suffix = {}, SUFFIX.encode()
    with suppress(FileNotFoundError), os.scandir(bytes(folder())) as entries:
        for entry in entries:
            try:
                if entry.name.lower().endswith(suffix) and entry.is_file():
                    stamps[entry.path] = _stamp(os.stat(entry.path))  # noqa: PTH116  # On Windows an entry has no number.
            except OSError:
                if not os.access(folder(), os.X_OK):
                    raise
    return stamps


class _Stored(Struct):
    version: str
    listings: list[Listing]


class Index:
    """`scan` finds the files that have changed, and `read_next` reads them one at a time, the newest first."""

    def __init__(self) -> None:
        self._listings = {listing.file: listing for listing in _stored()}
        self._waiting: list[bytes] = []
        self._unsaved = False
        self.problem: Message | None = None
        """Why the folder could not be read at the last scan."""

    @property
    def listings(self) -> list[Listing]:
        return list(self._listings.values())

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    def scan(self) -> None:
        try:
            stamps, self.problem = _stamps(), None
        except OSError as error:
            stamps = {}
            self.problem = msg(
                "The saved games in {folder} cannot be read. {cause}", folder=str(folder()), cause=cause_of(error)
            )
        sound = {file: listing for file, listing in self._listings.items() if stamps.get(file) == listing.stamp}
        self._unsaved |= len(sound) < len(self._listings)
        self._listings = sound
        self._waiting = sorted(stamps.keys() - sound.keys(), key=stamps.__getitem__)

    def read_next(self) -> None:
        with suppress(OSError):
            self.add(listing_of(Path(os.fsdecode(self._waiting.pop()))))

    def add(self, listing: Listing) -> None:
        self._listings[listing.file] = listing
        self._unsaved = True

    def caught_up(self, seconds: float) -> "Index":
        """After reading the newest changed files for at most so long."""
        until = monotonic() + seconds
        self.scan()
        while self.waiting and monotonic() < until:
            self.read_next()
        self.save()
        return self

    def save(self) -> None:
        """A cache that cannot be written costs only time."""
        if self._unsaved:
            with suppress(OSError):
                write_atomically(index_path(), zlib.compress(msgspec.json.encode(_Stored(_VERSION, self.listings)), 1))
                self._unsaved = False


def index_path() -> Path:
    return FOLDERS.user_cache_path / "library.index"


def unfinished(listings: Iterable[Listing], elsewhere: Iterable[Path] = (), limit: int = 30) -> list[Listing]:
    """The latest unfinished games and unreadable files, newest first, with those of the files `elsewhere`."""
    found = [listing for listing in listings if listing.winners is None]
    for path in elsewhere:
        with suppress(OSError):
            found.append(listing_of(path))
    waiting = {listing.file: listing for listing in found if listing.winners is None}
    return nlargest(limit, waiting.values(), key=lambda listing: (listing.saved, listing.stamp))


def _stored() -> list[Listing]:
    try:
        stored = msgspec.json.decode(zlib.decompress(index_path().read_bytes()), type=_Stored)
    except (OSError, zlib.error, msgspec.DecodeError):
        return []
    return stored.listings if stored.version == _VERSION else []


def _stamp(status: os.stat_result) -> Stamp:
    """A tool that puts another file in its place may keep its time and size, but not its number.

    Where `st_ctime` is the time of the last change, it also tells of a file that was written in place.
    """
    changed = 0 if sys.platform == "win32" else status.st_ctime_ns
    return status.st_mtime_ns, changed, status.st_size, status.st_ino % 2**63


def moment(written: str) -> float | None:
    """A date with no time is taken at noon, local time."""
    try:
        when = datetime.fromisoformat(written)
        return _plausible((when.replace(hour=12) if len(written) <= 10 else when).timestamp())
    except (ValueError, OverflowError, OSError):
        return None


def _began(written: str) -> float | str | None:
    when = moment(written)
    return written if when and datetime.fromisoformat(written).tzinfo is None else when


def _plausible(seconds: float) -> float | None:
    return seconds if 0 <= seconds < _YEAR_3000 else None
