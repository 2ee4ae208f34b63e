"""The aid for a game that is not one of ours: a score pad by rounds or categories, dice and a turn timer."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, count
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import replace

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.sheet import conclude_with
from boardgames_qt.core.aid.tools import MOST_DICE, Aid, Tool, roll
from boardgames_qt.core.aid.walker import PHASE, ROUND, TURN, Phase, Walk, walk_through
from boardgames_qt.core.game import Game
from boardgames_qt.core.messages import Message, Verbatim, msg
from boardgames_qt.core.packs import Name, Pack
from boardgames_qt.core.results import Result, Row

Scoring = Literal["highest", "lowest", "cooperative"]
SCORINGS: dict[Scoring, Message] = {
    "highest": msg("Highest wins"),
    "lowest": msg("Lowest wins"),
    "cooperative": msg("Cooperative"),
}
OTHER: Game[Any, Any] = Game("other", msg("Any other game"), Message(""), range(1, 101), engine_module="")
"""It stands for every title that we have no rules of, and is on no shelf. It has no engine."""
MOST_ON_PAD, MOST_CATEGORIES, MOST_ROUNDS = 8, 20, 99
LARGEST = 9999
SIDES = (4, 6, 8, 10, 12, 20)
LIMITS = (30, 60, 120, 300)


class Pad(Pack, frozen=True, kw_only=True):
    """How one title is scored. With no categories it goes by rounds."""

    title: Annotated[str, Meta(max_length=80)] = ""
    scoring: Scoring = "highest"
    categories: Annotated[tuple[Name, ...], Meta(max_length=MOST_CATEGORIES)] = ()
    slots: Annotated[tuple[Annotated[int, Meta(ge=0)], ...], Meta(max_length=MOST_CATEGORIES)] = ()
    """The number that each category's scores are entered under, where that is not its place in the list."""

    def numbered(self) -> dict[int, str]:
        usable = len(set(self.slots)) == len(self.slots) == len(self.categories)
        return dict(zip(self.slots if usable else count(), self.categories, strict=False))

    def with_categories(self, names: tuple[str, ...]) -> "Pad":
        """Scores stay with their category when it moves, and pass to a name that is typed over it."""
        left, fresh = self.numbered(), count(max(self.numbered(), default=-1) + 1)
        before, kept = list(left), dict[int, int]()
        for at, name in enumerate(names):
            if (slot := next((slot for slot, old in left.items() if old == name), None)) is not None:
                kept[at] = slot
                del left[slot]
        slots: list[int] = []
        for at in range(len(names)):
            place = before.index(slots[-1]) + 1 if slots and slots[-1] in before else at
            renamed = [slot for slot in before[place : place + 1] if slot in left and slot not in slots]
            slots.append(kept[at] if at in kept else renamed[0] if renamed else next(fresh))
        return replace(self, categories=names, slots=() if slots == list(range(len(names))) else tuple(slots))


BLANK_PAD = Pad(format=Pad.FORMAT, game=OTHER.id, name="Score pad")


def _rounds_filled(p: Page[Pad]) -> int:
    entered = (key.split(".")[1] for key in p.cleared("round."))
    return min(MOST_ROUNDS, max((int(each) for each in entered if each.isdecimal() and len(each) < 4), default=0))


def _lines(p: Page[Pad], rounds: int) -> list[tuple[str, Message]]:
    named = [(f"category.{at}", msg("{name}", name=Verbatim(name))) for at, name in p.pack.numbered().items()]
    return named or [(f"round.{number}", msg("Round {number}", number=number)) for number in range(1, rounds + 1)]


def _score(p: Page[Pad]) -> None:
    by_rounds, team = not p.pack.categories, p.pack.scoring == "cooperative"
    over = bool(p.value("over"))
    lines = _lines(p, min(MOST_ROUNDS, max(1, _rounds_filled(p) + (not over))))
    rows = [Row(label, p.per_seat(key, label, -LARGEST, LARGEST, optional=by_rounds or team)) for key, label in lines]
    totals = tuple(map(sum, zip(*(row.values for row in rows), strict=True)))
    p.by_seat(msg("Total"), totals, strong=True)
    best = (min if p.pack.scoring == "lowest" else max)(totals)
    leaders = tuple(seat for seat in p.seats if totals[seat] == best)
    reason = msg("The lowest score wins.") if p.pack.scoring == "lowest" else msg("The highest score wins.")
    p.running = Result(leaders, totals, reason, tuple(rows))
    if team or p.players == 1:
        ending = p.word("ending", ("won", "lost"), "")
        ways = {"won": msg("Won"), "lost": msg("Lost")}
        p.buttons(*(Act(text, {"ending": way}, lit=way == ending) for way, text in ways.items()))
        if ending:
            together = msg("Everyone wins or loses together.") if team else msg("Playing alone.")
            conclude_with(p, Result(tuple(p.seats) * (ending == "won"), totals, together, tuple(rows)), team=True)
    elif not by_rounds or p.check("over", msg("The game is over")):
        conclude_with(p, _tie_broken(p, p.running))


def _tie_broken(p: Page[Pad], result: Result) -> Result:
    if len(result.winners) == 1 or any(field.needed and not field.typed for field in p.fields()):
        return result
    ways = {-1: msg("They share it"), **{seat: p.seat_names[seat] for seat in result.winners}}
    winner = p.choice("tie", msg("Who wins the tie-break?"), ways)
    reason = msg("Level on everything, so the win is shared.") if winner < 0 else msg("Won on the tie-break.")
    return Result(result.winners if winner < 0 else (winner,), result.scores, reason, result.rows)


def _totals_by_round(p: Page[Pad]) -> list[Row]:
    lines = [] if p.pack.categories else _lines(p, _rounds_filled(p))
    gains = ([p.value(f"{key}.{seat}", -LARGEST, LARGEST) for key, _ in lines] for seat in p.seats)
    return [
        Row(label, totals) for (_, label), totals in zip(lines, zip(*map(accumulate, gains), strict=True), strict=True)
    ]


def _walk(p: Page[Pad], number: int) -> Walk:
    """A round that has been scored is over, whether or not its turns were timed."""
    return Walk(
        msg("Round {number}", number=max(number, _rounds_filled(p) + 1)), [Phase(msg("To play"), (), "in turn")]
    )


def _turns(p: Page[Pad]) -> None:
    walk_through(p, _walk)
    limits = {
        0: msg("No limit"),
        **{seconds: msg("{time}", time=f"{seconds // 60}:{seconds % 60:02}") for seconds in LIMITS},
    }
    p.timer(p.word("timer", limits, 0), turn=tuple(p.value(key) for key in (ROUND, PHASE, TURN)))
    p.choice("timer", msg("Time for a turn"), limits)


def _dice(p: Page[Pad]) -> None:
    sides = p.choice("dice.sides", msg("Sides"), {each: each for each in SIDES}, 6)
    dice = p.number("dice.count", msg("Dice"), 1, MOST_DICE, 2)
    if len(shown := roll(p, "dice.shown", range(1, sides + 1), dice)) > 1:
        p.answer(msg("Total {count}", count=sum(shown)))


@dataclass(frozen=True)
class _PadAid(Aid[Pad]):
    def tools(self) -> list[Tool[Pad]]:
        first = next(tool for tool in super().tools() if tool.id == "first")
        return [Tool("score", msg("Score pad"), "trophy", self.score), first, *self.own_tools]


def _no_steps(p: Page[Pad]) -> Sequence[Message]:
    return ()


PAD_AID: Aid[Pad] = _PadAid(
    checklist=_no_steps,
    first_player=msg("If your rulebook says who starts, tap that player instead."),
    walk=_walk,
    score=_score,
    own_tools=(Tool("walk", msg("Turn timer"), "hourglass", _turns), Tool("dice", msg("Dice"), "dices", _dice)),
    rounds=_totals_by_round,
)
