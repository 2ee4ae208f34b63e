"""Moves and their notation."""

import unicodedata
from collections.abc import Iterable
from typing import Any


class Move(tuple[Any, ...]):
    """A verb followed by ids and numbers. `str(move)` is its notation.

    >>> str(Move(("drive", 0, "paris")))
    'drive 0 paris'
    """

    __slots__ = ()

    @property
    def verb(self) -> str:
        return str(self[0])

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"<Move {self}>"


class Verb(dict[Any, Move]):
    """Every move with one verb, each made once: listing legal moves is the hot path of every game.

    >>> Verb("drive")[0, "paris"]
    <Move drive 0 paris>
    """

    def __init__(self, word: str) -> None:
        self.word = word

    def __missing__(self, args: Any) -> Move:
        move = self[args] = Move((self.word, *args) if isinstance(args, tuple) else (self.word, args))
        return move

    def each(self, args: Iterable[Any]) -> list[Move]:
        return list(map(self.__getitem__, args))


PASS = Move(("pass",))
DONE = Move(("done",))


def plain(typed: str) -> str:
    """Typed text without what carries no meaning: letter case, full-width forms and spare spaces."""
    return " ".join(unicodedata.normalize("NFKC", typed).casefold().split())


def correction(*words: str) -> Move:
    """An entry that puts the position right at a real table. It is never among a state's legal moves.

    >>> correction("add", "paris", "blue")
    <Move !add paris blue>
    """
    return Move((f"!{words[0]}", *words[1:]))


def is_correction(move: Move | str) -> bool:
    return str(move if isinstance(move, str) else move[0]).lstrip().startswith(("!", "！"))
