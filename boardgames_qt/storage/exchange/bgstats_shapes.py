"""The fields of a BG Stats file that we read. A record keeps the objects whole, with all their other fields."""

from typing import Any

import msgspec
from msgspec import Struct

Fields = dict[str, Any]
Ref = int | str | None


class Player(Struct, rename="camel"):
    id: Ref = None
    uuid: str | None = None
    name: str | None = None
    is_anonymous: bool | None = None


class Location(Struct):
    id: Ref = None
    name: str | None = None


class Title(Struct, rename="camel"):
    id: Ref = None
    name: str | None = None
    bgg_name: str | None = None
    bgg_id: int | None = None
    bgg_year: int | None = None
    cooperative: bool | None = None
    highest_wins: bool | None = None
    no_points: bool | None = None

    @property
    def called(self) -> str:
        return (self.name or self.bgg_name or "").strip()

    @property
    def scoring(self) -> Any:
        if self.cooperative:
            return "cooperative"
        return "lowest" if self.highest_wins is False and not self.no_points else "highest"


class Showing(Struct, rename="camel"):
    player_ref_id: Ref = None
    score: str | int | float | None = None
    winner: bool | None = None
    role: str | None = None
    team: str | int | None = None
    team_role: str | None = None
    anonymous_name: str | None = None

    @property
    def written(self) -> str:
        return "" if self.score is None else str(self.score).strip()


class Expansion(Struct, rename="camel"):
    game_ref_id: Ref = None


class Play(Struct, rename="camel"):
    uuid: str | None = None
    play_date: str | None = None
    entry_date: str | None = None
    game_ref_id: Ref = None
    location_ref_id: Ref = None
    duration_min: float | None = None
    rounds: int | None = None
    ignored: bool | None = None
    uses_teams: bool | None = None
    board: str | None = None
    comments: str | None = None
    player_scores: list[Showing] | None = None
    expansion_plays: list[Expansion] | None = None

    @property
    def minutes(self) -> int:
        return round(self.duration_min) if self.duration_min and 0 < self.duration_min < 10**9 else 0

    @property
    def teams(self) -> tuple[str, ...]:
        """By name if each has its own, or else by number from 1. The file gives a team even where none were used."""
        scores = self.player_scores or []
        numbers = [str(each.team or 0) for each in scores]
        if not self.uses_teams or (len(set(numbers)) < 2 and not any(each.team_role for each in scores)):
            return ()
        names = {number: each.team_role for number, each in zip(numbers, scores, strict=True) if each.team_role}
        if len(set(names.values())) == len(set(numbers)):
            return tuple(names[number] for number in numbers)
        return tuple(str(int(each) + 1) if each.isdecimal() and len(each) < 4 else each for each in numbers)


class Original(Struct, omit_defaults=True):
    """What a record's `details.bgstats` holds: a play, and the objects that it points at."""

    play: Fields = {}
    game: Fields = {}
    location: Fields = {}
    players: list[Fields] = []
    """By seat."""
    expansions: list[Fields] = []


def original_of(kept: Fields) -> tuple[Original, Play]:
    """Nothing, if the record has none or it has been spoilt."""
    try:
        original = msgspec.convert(kept, Original)
        msgspec.convert(original.game, Title, strict=False)
        msgspec.convert(original.players, list[Player], strict=False)
        return original, msgspec.convert(original.play, Play, strict=False)
    except msgspec.ValidationError:
        return Original(), Play()
