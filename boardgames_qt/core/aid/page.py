"""A tool says what is on its page, top to bottom, and is run again after every entry.

Asking for an input returns its current value, so a tool reads like the sum that it does.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from random import Random
from typing import Any, Generic, Literal, TypeVar, cast

from msgspec.structs import replace

from boardgames_qt.core.aid import blocks
from boardgames_qt.core.aid.blocks import Act, Block, Cell, Field
from boardgames_qt.core.aid.entries import Changes, add_up
from boardgames_qt.core.aid.figures import Figure, figure_at, is_printed
from boardgames_qt.core.dealer import Dealer
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.packs import P
from boardgames_qt.core.provenance import is_confirmed
from boardgames_qt.core.results import Result

T = TypeVar("T")
F = TypeVar("F", bound=Figure)
FIRST = "first"


class Page(Generic[P]):
    """Keys are lower-case words and digits joined by dots. A game's tools share them, and records hold them."""

    def __init__(
        self,
        pack: P,
        players: int,
        values: Mapping[str, str],
        seed: int = 0,
        *,
        revising: bool = False,
        mistyped: Collection[str] = (),
        viewer: int | None = None,
    ) -> None:
        self.pack, self.players, self.seats = pack, players, range(players)
        self.blocks: list[Block] = []
        self.outcome: Result | None = None
        self.running: Result | None = None
        """What a score sheet adds up to so far."""
        self.viewer = viewer
        """On a phone, whose it is."""
        self.owners: dict[int, int] = {}
        """By its place on the page, the seat that a block is for."""
        self.uses_own_figures = False
        self.mistyped = mistyped
        """The keys of the fields in which the window holds something that it could not enter."""
        self._values, self._seed, self._dealer, self._revising = values, seed, Dealer(seed), revising

    def afresh(self) -> "Page[P]":
        """An empty page, with the values as they now are."""
        return Page(self.pack, self.players, dict(self._values), self._seed)

    # Reading without showing. A value that is missing, or that an edited file has spoilt, reads as the default.

    def value(self, key: str, low: int = -9999, high: int = 9999, default: int = 0) -> int:
        with suppress(UserError):
            return add_up(self._values[key], low, high) if key in self._values else default
        return default

    def word(self, key: str, among: Iterable[T], default: T) -> T:
        return next((option for option in among if str(option) == self._values.get(key)), default)

    def items(self, key: str) -> list[str]:
        return self._values[key].split(",") if key in self._values else []

    def whole_numbers(self, key: str) -> list[int]:
        return [int(item) for item in self.items(key) if item.removeprefix("-").isdecimal() and len(item) < 8]

    def cleared(self, prefix: str) -> dict[str, object]:
        """The changes that empty every key beginning with this."""
        return {key: None for key in self._values if key.startswith(prefix)}

    @property
    def first(self) -> int:
        """The seat that went first in the game."""
        return self.value(FIRST, 0, self.players - 1)

    @property
    def seat_names(self) -> dict[int, Message]:
        return {seat: msg("{seat}", seat=seat) for seat in self.seats}

    def luck(self, key: str) -> tuple[Random, Changes]:
        """Randomness for a button, and the change that it must include. Undoing and pressing again gives the same."""
        count = self.value(f"luck.{key}", 0, 999_999)
        return Random(self._dealer.number(key, count)), {f"luck.{key}": count + 1}

    # Outputs

    def heading(self, message: Message) -> None:
        self._text(message, "heading")

    def line(self, message: Message) -> None:
        self._text(message, "plain")

    def note(self, message: Message) -> None:
        self._text(message, "note")

    def warning(self, message: Message) -> None:
        self._text(message, "warning")

    def answer(self, message: Message) -> None:
        """In the largest type."""
        self._text(message, "answer")

    def prose(self, versions: Mapping[str, str]) -> None:
        """A passage in large type, from its text in each language."""
        if any(versions.values()):
            self.blocks.append(blocks.Prose(self._next(blocks.Prose), versions))

    def rows(self, header: Sequence[Cell], rows: Iterable[Sequence[Cell]]) -> None:
        self.blocks.append(blocks.Rows(self._next(blocks.Rows), tuple(header), tuple(map(tuple, rows))))

    def by_seat(self, label: Message, cells: Iterable[Cell], *, strong: bool = False) -> None:
        self._name_seats()
        self.blocks.append(blocks.Columns(self._next(blocks.Columns), label, tuple(cells), strong))

    def dice(self, values: Iterable[int]) -> None:
        self.blocks.append(blocks.Dice(self._next(blocks.Dice), tuple(values)))

    def diagram(self, data: object, taps: Mapping[str, Changes] | None = None) -> None:
        self.blocks.append(blocks.Diagram(self._next(blocks.Diagram), data, taps or {}))

    def timer(self, seconds: int, turn: object) -> None:
        self.blocks.append(blocks.Timer(self._next(blocks.Timer), seconds, turn))

    def new_column(self) -> None:
        self.blocks.append(blocks.NewColumn(self._next(blocks.NewColumn)))

    def fields(self) -> list[Field]:
        """Those on the page so far that can be typed in."""
        rows = (block for block in self.blocks if isinstance(block, blocks.Numbers))
        return [field for row in rows for field in row.fields if not field.idle]

    def wait_for(self, fields: Collection[Field]) -> None:
        for at, row in enumerate(self.blocks):
            if isinstance(row, blocks.Numbers):
                marked = (replace(field, awaited=True) if field in fields else field for field in row.fields)
                self.blocks[at] = replace(row, fields=tuple(marked))

    # Inputs

    def number(self, key: str, label: Message, low: int = 0, high: int = 999, default: int | None = None) -> int:
        """A field that takes sums, between − and + buttons. Empty, it counts as `default`, or the nearest to 0."""
        field = self._field(key, low, high, default)
        self.blocks.append(blocks.Numbers(key, label, (field,), low, high, steppers=True))
        return field.value

    def per_seat(
        self,
        key: str,
        label: Message,
        low: int = 0,
        high: int = 999,
        *,
        steppers: bool = False,
        optional: bool | Sequence[bool] = False,
        only: Collection[int] | None = None,
        known: Sequence[int | None] = (),
    ) -> tuple[int, ...]:
        """A field for each seat, or `only` for some, keyed `key.SEAT`. A score sheet waits for it unless `optional`.

        An empty field shows, and counts as, what is `known` of its seat.
        """
        self._name_seats()
        asked = self.seats if only is None else only
        spared = [optional] * self.players if isinstance(optional, bool) else optional
        fields = tuple(
            replace(
                self._field(f"{key}.{seat}", low, high, known[seat] if known else None),
                needed=not spared[seat],
                idle=seat not in asked,
            )
            for seat in self.seats
        )
        self.blocks.append(blocks.Numbers(key, label, fields, low, high, steppers, per_seat=True))
        return tuple(field.value for field in fields)

    def counter(self, key: str, label: Message, value: int, low: int, high: int, prefix: str) -> None:
        """A figure that the tool works out, and that can be corrected: that adds `prefix` and the figure to a list."""
        field = Field(f"{key}+", str(value), value, prefix)
        self.blocks.append(blocks.Numbers(key, label, (field,), low, high, steppers=True))

    def check(self, key: str, label: Message) -> bool:
        on = bool(self.value(key))
        self.blocks.append(blocks.Check(key, label, on))
        return on

    def choice(self, key: str, label: Message | None, options: Mapping[T, Cell], default: T | None = None) -> T:
        """One of a row of buttons: the first, or `default`, until another is pressed."""
        chosen = self.word(key, options, next(iter(options)) if default is None else default)
        acts = tuple(Act(text, {key: option}, lit=option == chosen) for option, text in options.items())
        self.blocks.append(blocks.Buttons(key, label, acts))
        return chosen

    def several(self, key: str, label: Message | None, options: Mapping[T, Cell]) -> list[T]:
        """Any number of a row of buttons, in the order they were pressed."""
        known = {str(option): option for option in options}
        chosen = [known[item] for item in dict.fromkeys(self.items(key)) if item in known]

        def toggled(option: T) -> list[T]:
            return [other for other in chosen if other != option] if option in chosen else [*chosen, option]

        acts = tuple(Act(text, {key: toggled(option)}, lit=option in chosen) for option, text in options.items())
        self.blocks.append(blocks.Buttons(key, label, acts))
        return chosen

    def seat(self, key: str, label: Message, default: int = 0) -> int:
        return self.choice(key, label, self.seat_names, default)

    @contextmanager
    def of_seat(self, seat: int) -> Iterator[None]:
        """What is put on the page meanwhile is that seat's: its phone can enter it, and no other phone shows it."""
        start = len(self.blocks)
        yield
        self.owners |= dict.fromkeys(range(start, len(self.blocks)), seat)

    def whose(self, key: str, label: Message, default: int = 0) -> int:
        """For a tool that shows one seat's things at a time: the desktop picks, and a phone has its own."""
        return self.seat(key, label, default) if self.viewer is None else self.viewer

    def buttons(self, *acts: Act, label: Message | None = None) -> None:
        self.blocks.append(blocks.Buttons(self._next(blocks.Buttons), label, acts))

    def picker(self, likely: Iterable[Act], others: Iterable[Act]) -> None:
        self.blocks.append(blocks.Picker(self._next(blocks.Picker), tuple(likely), tuple(others)))

    # The owner's components

    def figure(self, path: str, question: Message) -> int | None:
        """A figure of the pack. For a stand-in the owner is asked, once, and until they answer it is None."""
        return cast("int | None", self._printed(path, question))

    def figures(self, path: str, question: Message) -> tuple[int, ...] | None:
        """As `figure`, for a list that is typed with commas or spaces."""
        return cast("tuple[int, ...] | None", self._printed(path, question))

    def figure_rows(self, path: str, question: Message) -> tuple[tuple[int, ...], ...] | None:
        """As `figures`, for a list of pairs or other equal rows, which are typed one after another."""
        return cast("tuple[tuple[int, ...], ...] | None", self._printed(path, question))

    def printed_name(self, path: str, question: Message) -> str | None:
        return cast("str | None", self._printed(path, question))

    def ruling(self, path: str, question: Message, options: Mapping[F, Cell]) -> F | None:
        """As `figure`, for a rule that the owner looks up and picks from a row of buttons."""
        return cast("F | None", self._printed(path, question, tuple(options.items())))

    def _printed(self, path: str, question: Message, options: tuple[tuple[Figure, Cell], ...] = ()) -> Any:
        figure, known, own = figure_at(self.pack, path), is_printed(self.pack, path), is_confirmed(self.pack, path)
        self.uses_own_figures |= own
        if (not known or (own and self._revising)) and all(block.key != path for block in self.blocks):
            self.blocks.append(blocks.Ask(path, question, figure, known, options))
        return figure if known else None

    def _field(self, key: str, low: int, high: int, default: int | None) -> Field:
        empty = max(low, min(high, default or 0))
        typed, value = self._values.get(key, ""), self.value(key, low, high, low - 1)
        return Field(key, typed, empty, spoilt=bool(typed)) if value < low else Field(key, typed, value)

    def _text(self, message: Message, style: Literal["heading", "plain", "note", "answer", "warning"]) -> None:
        self.blocks.append(blocks.Text(self._next(blocks.Text), message, style))

    def _name_seats(self) -> None:
        above = next((block for block in reversed(self.blocks) if not _is_aside(block)), None)
        if not isinstance(above, blocks.Columns) and not (isinstance(above, blocks.Numbers) and above.per_seat):
            self.blocks.append(blocks.Columns(self._next(blocks.Columns), None, tuple(self.seat_names.values())))

    def _next(self, kind: type[Block]) -> str:
        return f"{kind.__name__} {sum(isinstance(block, kind) for block in self.blocks)}"


def _is_aside(block: Block) -> bool:
    return isinstance(block, blocks.Ask) or (isinstance(block, blocks.Text) and block.style == "note")
