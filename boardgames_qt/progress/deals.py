"""A deal: all that fixes a game's cards. It has a short code, which later releases must read the same way.

A code holds places in `GAMES`, in a game's options and in an option's values, so new ones go at the end of each.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from boardgames_qt.core.dealer import Dealer
from boardgames_qt.core.errors import SetupError
from boardgames_qt.core.game import Game
from boardgames_qt.core.match import MAX_SEED, Match, Seat
from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import plain
from boardgames_qt.core.options import RANDOM, OneOf
from boardgames_qt.core.packs import Pack
from boardgames_qt.core.provenance import play_alike
from boardgames_qt.games import GAMES
from boardgames_qt.storage.index import Listing

LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"
LOOK_ALIKES = str.maketrans("oil", "011")
DASHES = "[- ‐-―−ー]"
CHECK = 1021
"""A prime above the largest error of one letter, so a mistyped letter is always noticed."""
SHORTEST, LONGEST = 8, 48
MISTYPED = msg("That is not a deal's code. Check it letter by letter.")
TOO_NEW = msg("That deal needs a newer version.")


class Deal(NamedTuple):
    game: Game[Any, Any]
    players: int
    rules: int
    edited: bool
    """Whether its pack is an owner's, which the code does not hold."""
    picks: tuple[int, ...]
    """For each option its value's place, or for each seat its component's, from 1. Zeros at the end are left off."""
    seed: int

    @classmethod
    def of(cls, match: Match) -> "Deal":
        assert match.seed is not None
        picks = list(_picks(match))
        while picks and not picks[-1]:
            picks.pop()
        edited = not play_alike(match.pack, match.game.shipped_pack())
        return cls(match.game, len(match.seats), match.rules, edited, tuple(picks), match.seed)

    @classmethod
    def daily(cls, game: Game[Any, Any], day: date) -> "Deal":
        """The same everywhere on that date, for the smallest table that has company."""
        seed = Dealer(day.toordinal()).number("daily", game.id) % 10**9
        return cls(game, max(2, game.players[0]), game.rules, edited=False, picks=(), seed=seed)

    @classmethod
    def read(cls, typed: str) -> "Deal":
        """Raises SetupError."""
        letters = re.sub(DASHES, "", plain(typed)).translate(LOOK_ALIKES)
        if not re.fullmatch(f"[{LETTERS}]{{{SHORTEST},{LONGEST}}}", letters):
            raise SetupError(MISTYPED)
        body, check = divmod(int("".join(f"{LETTERS.index(each):05b}" for each in letters), 2), 1024)
        if check != _check(body):
            raise SetupError(MISTYPED)
        numbers: list[int] = []
        while len(numbers) < 5 + (numbers[4] if len(numbers) > 4 else 0) <= 5 + LONGEST:
            body, number = _taken(body)
            numbers.append(number)
        place, players, rules, edited, _, *picks = numbers
        if place >= len(GAMES) or rules >= (game := list(GAMES.values())[place]).rules or body > MAX_SEED:
            raise SetupError(TOO_NEW)
        game.check_players(players + 1)
        return cls(game, players + 1, rules + 1, bool(edited), tuple(picks), body)

    @property
    def code(self) -> str:
        body = self.seed
        head = list(GAMES).index(self.game.id), self.players - 1, self.rules - 1, self.edited, len(self.picks)
        for number in reversed((*head, *self.picks)):
            body = _given(body, number)
        whole = body * 1024 + _check(body)
        count = max(SHORTEST, -(-whole.bit_length() // 5))
        letters = "".join(LETTERS[whole >> 5 * place & 31] for place in reversed(range(count))).upper()
        return "-".join(letters[at : at + 4] for at in range(0, count, 4))

    def pack(self, chosen: Pack) -> Pack:
        """Raises SetupError if it needs an owner's pack, and that is not one."""
        shipped: Pack = self.game.shipped_pack()
        if self.edited and play_alike(chosen, shipped):
            raise SetupError(msg("That deal was made with an owner's pack. Ask for the pack, and choose it here."))
        return chosen if self.edited or play_alike(chosen, shipped) else shipped

    def options(self, pack: Pack) -> dict[str, Any]:
        """Raises SetupError."""
        picks, found = list(self.picks), dict[str, Any]()
        try:
            for option in self.game.options:
                count = 1 if isinstance(option, OneOf) else self.players
                own, picks = (picks + [0] * count)[:count], picks[count:]
                values = list(option.values) if isinstance(option, OneOf) else [RANDOM, *option.ids(pack)]
                found[option.key] = values[own[0]] if isinstance(option, OneOf) else [values[each] for each in own]
        except IndexError:
            raise SetupError(TOO_NEW) from None
        if picks:
            raise SetupError(TOO_NEW)
        return found

    def match(self, seats: Sequence[Seat], chosen: Pack | None = None) -> Match:
        pack = self.pack(chosen or self.game.shipped_pack())
        return Match(self.game, seats, self.options(pack), pack, self.seed, self.rules)

    def attempts(self, listings: Iterable[Listing], pack: Pack) -> list[Listing]:
        """The library's finished games of it, the earliest first."""
        wanted = _table_options(self.game, self.game.parse_options(self.players, self.options(pack), pack))
        alike = (
            each
            for each in listings
            if (each.game, each.seed, len(each.seats)) == (self.game.id, self.seed, self.players)
            and each.kind in ("human", "bot")
            and each.winners is not None
            and all(each.options.get(key, (value,)) == (value,) for key, value in wanted.items())
        )
        return sorted({each.play: each for each in alike}.values(), key=lambda each: (each.played, each.saved))


def _table_options(game: Game[Any, Any], options: Mapping[str, object]) -> dict[str, str]:
    return {option.key: str(options[option.key]) for option in game.options if isinstance(option, OneOf)}


def _picks(match: Match) -> Iterator[int]:
    for option in match.game.options:
        value = match.options[option.key]
        if isinstance(option, OneOf):
            yield list(option.values).index(value) if value in option.values else 0
        else:
            yield from map([RANDOM, *option.ids(match.pack)].index, value)


def _check(body: int) -> int:
    return (body + 1) * 389 % CHECK


def _given(body: int, number: int) -> int:
    """Two bits at a time, each pair with a third that says whether more follow."""
    return (_given(body, number >> 2) << 3 | 4 if number > 3 else body << 3) | number & 3


def _taken(body: int) -> tuple[int, int]:
    rest, higher = _taken(body >> 3) if body & 4 else (body >> 3, 0)
    return rest, higher << 2 | body & 3
