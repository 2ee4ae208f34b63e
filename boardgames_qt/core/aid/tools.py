"""What a game's aid consists of, and the tools that every game gets."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic

from boardgames_qt.core.aid.blocks import Act, Cell
from boardgames_qt.core.aid.following import HeadStart
from boardgames_qt.core.aid.page import FIRST, Page
from boardgames_qt.core.aid.walker import LEADER, Walk, walk_through
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.packs import P
from boardgames_qt.core.results import Row

MOST_DICE = 12


@dataclass(frozen=True)
class Tool(Generic[P]):
    id: str
    title: Message
    icon: str
    fill: Callable[[Page[P]], None]
    offered: Callable[[Page[P]], bool] = lambda p: True


def retired(prefix: str) -> Callable[[Page[Any]], bool]:
    """For a tool that the cardboard beats. It is offered only to a saved session that has used it."""
    return lambda p: bool(p.cleared(prefix))


@dataclass(frozen=True)
class Aid(Generic[P]):
    checklist: Callable[[Page[P]], Sequence[Message]]
    """The steps of setting up for the page's player count. It may put questions on the page first."""
    first_player: Message
    """The game's own way to choose who starts."""
    walk: Callable[[Page[P], int], Walk]
    """The round with this number, from 1."""
    score: Callable[[Page[P]], None]
    """The score sheet, which ends with `sheet.conclude`."""
    own_tools: Sequence[Tool[P]] = ()
    cards: Callable[[P], Mapping[str, Message | None]] | None = None
    """For the reference: by id, what each component does, where the pack has no `text` for it. None leaves it out."""
    rounds: Callable[[Page[P]], Sequence[Row]] | None = None
    """For the review: everyone's total after each round, where the tools keep that themselves."""
    measures: Callable[[Page[P]], Sequence[Row]] = lambda p: ()
    """For the review of a game with no scores: each row is one measure, with a figure for every turn so far."""
    glance: Callable[[Page[P]], Sequence[tuple[Message, Cell]]] = lambda p: ()
    """A few figures for the scoreboard, besides the totals."""
    carried: tuple[str, ...] = ()
    """The keys whose values a new session takes over from the last one of its game."""
    head_start: Callable[[Page[P]], HeadStart] = lambda p: HeadStart()
    """For a game that can follow a table: what its board takes over from the session."""

    def tools(self) -> list[Tool[P]]:
        return [
            Tool("setup", msg("Set-up"), "list-checks", self._set_up),
            Tool("first", msg("First player"), "flag", self._pick_first),
            Tool("walk", msg("Turns"), "footprints", partial(walk_through, plan=self.walk)),
            *self.own_tools,
            Tool("score", msg("Score sheet"), "trophy", self.score),
        ]

    def _set_up(self, p: Page[P]) -> None:
        p.heading(msg("Setting up for %n player(s)", n=p.players))
        for number, step in enumerate(self.checklist(p)):
            p.check(f"setup.{number}", step)

    def _pick_first(self, p: Page[P]) -> None:
        rng, used = p.luck(FIRST)
        chosen = bool(p.items(FIRST))
        p.answer(msg("{seat} goes first", seat=p.first) if chosen else msg("Who goes first?"))
        p.buttons(Act(msg("Pick at random"), {FIRST: rng.randrange(p.players), LEADER: None, **used}, primary=True))
        p.line(self.first_player)
        p.buttons(
            *(
                Act(msg("{seat}", seat=seat), {FIRST: seat, LEADER: None}, lit=chosen and seat == p.first)
                for seat in p.seats
            )
        )


def roll(p: Page[Any], key: str, faces: Sequence[int], count: int = 1) -> list[int]:
    """A button that rolls these dice, and what they last showed."""
    rng, used = p.luck(key)
    p.buttons(Act(msg("Roll %n (die|dice)", n=count), {key: rng.choices(faces, k=count), **used}, primary=True))
    shown = p.whole_numbers(key)[:MOST_DICE]
    p.dice(shown)
    return shown
