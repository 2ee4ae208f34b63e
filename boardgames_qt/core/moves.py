"""Moves and their notation."""

import unicodedata
from collections import namedtuple
from collections.abc import Iterable
from functools import cache
from typing import Any, ClassVar, Literal

Field = Literal["seat", "other", "number", "extra", "card", "piece", "kind", "place", "to"]

_GETTERS = namedtuple("_GETTERS", "a b c d e")
"""A named tuple's getters work on any tuple, and are as quick as an index."""


class Move(tuple[object, ...]):
    """A verb followed by ids and numbers, which are read by name. `str(move)` is its notation.

    A move has only the fields that its `Verb` names.

    >>> move = Verb("drive", "seat", "place")[0, "paris"]
    >>> str(move), move.verb, move.place
    ('drive 0 paris', 'drive', 'paris')
    """

    __slots__ = ()
    fields: ClassVar[tuple[Field, ...]] = ()

    verb: str = _GETTERS.a
    seat: int
    other: int
    """A second seat."""
    number: int
    extra: int
    """A second number."""
    card: str
    """Or a tile, a room, or anything else that is drawn or held."""
    piece: str
    kind: str
    """A colour, a resource or a choice of manner."""
    place: str
    to: str
    """A second place."""

    @property
    def rest(self) -> tuple[str, ...]:
        """Any words after the named ones."""
        return tuple(map(str, self[len(self.fields) + 1 :]))

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _made, (self.fields, tuple(self))


@cache
def _shape(fields: tuple[Field, ...]) -> type[Move]:
    getters: dict[str, Any] = {
        name: getattr(_GETTERS, slot) for name, slot in zip(fields, _GETTERS._fields[1:], strict=False)
    }
    return type("Move", (Move,), {"__slots__": (), "fields": fields, **getters})


def _made(fields: tuple[Field, ...], words: tuple[object, ...]) -> Move:
    return _shape(fields)(words)


class Verb(dict[Any, Move]):
    """Every move with one verb, each made once: listing legal moves is the hot path of every game."""

    def __init__(self, word: str, *fields: Field) -> None:
        self.word, self._shape = word, _shape(fields or ("card",))

    def __missing__(self, args: Any) -> Move:
        move = self[args] = self._shape((self.word, *args) if isinstance(args, tuple) else (self.word, args))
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


ARRANGE, BEGIN = correction("arrange"), correction("begin")
"""Between these, a position is being set up."""


def is_correction(move: Move | str) -> bool:
    return (move if isinstance(move, str) else move.verb).lstrip().startswith(("!", "！"))
