"""What a game's board code provides: which pieces lie where, and which gesture means which moves."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from boardgames_qt.core.log import Event, Kind
from boardgames_qt.core.messages import Message, Wording
from boardgames_qt.core.moves import Move
from boardgames_qt.core.state import State
from boardgames_qt.core.steps import Choice
from boardgames_qt.core.talk import Talk
from boardgames_qt.tabletop.changes import most_telling
from boardgames_qt.tabletop.figures import Pawn
from boardgames_qt.tabletop.looks import Backdrop, Look
from boardgames_qt.tabletop.moments import Moment
from boardgames_qt.tabletop.shapes import Point
from boardgames_qt.tabletop.theme import Player

S = TypeVar("S", bound=State)

Tip = tuple[Message | str, ...]
"""A tooltip: a heading, then lines. A str is shown as it is."""
ANYWHERE = "*"
"""As a target: wherever the piece is let go, once it is clear of where it was."""
SOUNDS = {
    Kind.DRAW: "card",
    Kind.ROLL: "dice",
    Kind.PLAY: "card",
    Kind.MOVE: "slide",
    Kind.PLACE: "wood",
    Kind.REMOVE: "lift",
    Kind.GAIN: "tokens",
    Kind.PAY: "coins",
    Kind.TRADE: "coins",
    Kind.TALK: "talk",
    Kind.REVEAL: "card",
    Kind.SCORE: "score",
    Kind.FEAT: "feat",
    Kind.LOSS: "loss",
    Kind.DISASTER: "alarm",
}


class Piece(NamedTuple):
    """Anything on the table. A piece that keeps its key from one position to the next glides to its new place."""

    key: str
    look: Look
    x: float = 0
    y: float = 0
    z: float = 0
    fixed: bool = False
    """Whether it is placed on the screen, above the board, and so stays put when the board is zoomed."""
    scale: float = 1
    angle: float = 0
    opacity: float = 1
    tip: Tip = ()
    comes_from: tuple[str, ...] = ()
    """When it appears, it flies from the first of these that was on the table."""
    goes_to: tuple[str, ...] = ()
    """When it disappears, it flies to the first of these that is on the table."""
    part_of: str = ""
    """The key of a place that the pointer counts as being on too, as a city when it is on the city's name."""
    contents: tuple["Piece", ...] = ()
    """For a pile that may be inspected: the cards that a click spreads out."""
    solid: bool = False
    """Whether it keeps the pointer from whatever lies under it."""
    close_up: Look | None = None
    """The card that pointing at it shows, if that is not its own look."""
    name: Message | str = ""
    """What a screen reader calls it, if it has no tooltip or that has another's heading."""


class Gesture(NamedTuple):
    """One way to make some moves, which undo takes back together.

    With `pieces` and `targets` it is a drag, or a click on each. With `pieces` alone it is a click. With `button` it
    is a button in the prompt bar as well.
    """

    moves: tuple[Move, ...]
    label: Message
    """What it does and costs. Shown before the drop, and in the chooser when a drop has several meanings."""
    pieces: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    button: Message | None = None
    primary: bool = False
    """The button that carries on with the game, and has the keyboard shortcut."""
    costly: bool = False
    """Lights its targets in the colour that warns of a price."""
    invites: bool = False
    """Lights its pieces even before one is picked up, as a click always does."""
    spare: bool = False
    """A legal but pointless way: offered only with Shift held, or when there is no other."""
    trail: tuple[tuple[Point, ...], ...] = ()
    """Lines on the board that show a route before the drop."""
    preview: tuple[Piece, ...] = ()
    """Pieces shown before the drop."""
    draft: Any = None
    """With no moves: the table's new draft."""
    signs: tuple[Piece, ...] = ()
    """Pieces shown from the moment the piece is lifted, such as a price at each target."""
    resumes: bool = False
    """Others may decide in the middle of it: when the seat is next asked, a gesture that resumes makes itself."""
    forfeits: Message | None = None
    """The question to ask first, by default the rules' on its first move. Such a button is never bright."""


def button(moves: tuple[Move, ...], label: Message, *, primary: bool = False) -> Gesture:
    """A gesture that is only a button, which says what it does."""
    return Gesture(moves, label, button=label, primary=primary)


class Panel(NamedTuple):
    """A seat's summary in the side column, keyed `seat:N`. Its chips are laid out in rows."""

    subtitle: str = ""
    tip: Tip = ()
    score: str = ""
    chips: Sequence[Piece] = ()


class Status(NamedTuple):
    progress: Message | None = None
    """Beside the game's title: the turn or round."""
    pips: tuple[Message, int, int] | None = None
    """In the prompt bar: a label, how many are left, and of how many."""


@dataclass(frozen=True)
class Table(Generic[S]):
    """All that a board is told."""

    view: S
    """Only what `viewer` may see. During a beat it is a position in the middle of a move, so `moves()` is no use."""
    viewer: int | None
    focus: int
    """The seat whose hand or personal board is laid out. A click on a panel changes it."""
    players: Sequence[Player]
    words: Wording
    width: float
    height: float
    """The room for fixed pieces: at least the board's width, and its height with the tray."""
    text_scale: float = 1
    overlays: frozenset[str] = frozenset()
    deciding: bool = False
    """Whether a person at the screen is being asked for the view's next move."""
    correcting: bool = False
    """When following a real table: whether gestures correct the position, instead of making moves."""
    earlier: S | None = None
    """When following a real table: the view before the last thing that was entered."""
    draft: Any = None
    """An arrangement being tried before it is committed. None again after every move."""
    talk: Talk = Talk()  # noqa: RUF009
    """The wishes and plans that stand."""


class Area(NamedTuple):
    """A part of the table, when that is exactly as large as the board with its tray."""

    left: float
    top: float
    width: float
    height: float


class Changes(NamedTuple):
    """What the board shows of all that has happened since a person last acted. Each has the seat that did it."""

    marks: Mapping[str, int | None]
    """By the keys of pieces."""
    trails: Sequence[tuple[Sequence[Point], int | None]] = ()


class Board(ABC, Generic[S]):
    size: ClassVar[tuple[float, float]]
    """The part that zooms, in board coordinates. About 1300 by 790 with the tray fills a wide window."""
    tray: ClassVar[float] = 0
    """The height of the strip along the bottom, for fixed pieces."""
    overlays: ClassVar[dict[str, Message]] = {}
    """Extra information that the View menu can switch on."""

    how: ClassVar[Mapping[str, Message]] = {}
    """By the source of one of the rules' prompts, the same in terms of the mouse."""

    @abstractmethod
    def backdrop(self, table: Table[S]) -> Backdrop: ...

    @abstractmethod
    def pieces(self, table: Table[S]) -> list[Piece]: ...

    @abstractmethod
    def panel(self, table: Table[S], seat: int) -> Panel: ...

    @abstractmethod
    def status(self, table: Table[S]) -> Status: ...

    @abstractmethod
    def gestures(self, table: Table[S]) -> list[Gesture]:
        """Every way to begin each of `table.view.moves()`. The kit supplies the button that passes a pause."""

    def prompt(self, table: Table[S]) -> Message:
        """What the person deciding is asked. A board says how, where the rules' own question does not make it plain."""
        assert isinstance(table.view.step, Choice)
        question = table.view.step.prompt(table.view)
        return Message(self.how.get(question.source, question).source, question.args)

    def describe(self, view: S, move: Move) -> Message:
        assert isinstance(view.step, Choice)
        return view.step.describe(view, move)

    def why_not(self, table: Table[S], piece: str, target: str) -> Message | None:
        """The rule behind a refused drop, or with no target, behind a piece that cannot be clicked or picked up."""
        return None

    def acting(self, view: S) -> int | None:
        """The seat whose panel is lit."""
        return view.active if view.turns and not view.outcome else None

    def token(self, colour: str, seat: int) -> Look:
        """What stands for a seat in its panel and in the prompt bar."""
        return Pawn(colour, seat)

    def own_areas(self, table: Table[S]) -> list[Area]:
        """What a phone sets in rows and shows large, if not the tray: the hand or personal board."""
        return []

    def main_area(self, table: Table[S]) -> Area | None:
        """What a phone shows of the table just now, if not simply what can be played."""
        return None

    def pointed_at(self, table: Table[S], under: Sequence[str]) -> list[Piece]:
        """Pieces shown for as long as the pointer is on these, which come uppermost first."""
        return []

    # As the game goes on. Events are as the viewer reads them.

    def sound(self, event: Event) -> str:
        """The name of one of the game's own sounds or of the common ones, or none."""
        return SOUNDS.get(event.kind, "")

    def moment(self, table: Table[S], event: Event) -> Moment | None:
        """How an event is staged, if it is more than a line and a ripple. Only one told as a beat is waited for."""
        return None

    def watched(self, view: S, event: Event) -> int | None:
        """The seat whose personal board the event happens on, which is then laid out for everyone to see."""
        return None

    def recap(self, table: Table[S], before: S, events: Sequence[Event]) -> list[Event]:
        """The few lines that tell a person what has happened since `before`, when they last acted."""
        return most_telling(events)

    def changes(self, table: Table[S], before: S, events: Sequence[Event]) -> Changes:
        return Changes({key: event.seat for event in events for key in event.at})
