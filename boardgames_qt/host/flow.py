"""Who or what the host turns to next. The rules never know who is a person; this is where it matters."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from boardgames_qt.bots.levels import NO_PLAN, Plan
from boardgames_qt.core.advice import Limits
from boardgames_qt.core.match import Match
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.state import State
from boardgames_qt.core.steps import Chance, Choice, Pause


class Play(NamedTuple):
    """A move that nobody need be asked about."""

    move: Move


class AskBot(NamedTuple):
    seat: int
    moves: list[Move]


class AskPerson(NamedTuple):
    seat: int
    moves: list[Move]
    """Empty when all that is left is to press End turn."""


class AskConsent(NamedTuple):
    seat: int
    asker: int
    moves: tuple[Move, ...]
    words: Message
    sensitive: Move
    """The one among the moves that needs the consent."""


class Curtain(NamedTuple):
    seat: int


class Await(NamedTuple):
    """The people who are being asked, when none of them is at this screen."""

    seats: tuple[int, ...]
    ready: tuple[int, ...]
    """Those who have already made a choice that all make at once."""


@dataclass
class Manners:
    """What people and bots have said at the table that is in no record."""

    ended_turn: int = -1
    """The turn whose End turn has been pressed."""
    refused: dict[Move, int] = field(default_factory=dict)
    """Moves that bots may not ask for again this turn, with who refused each."""
    plan: Plan = NO_PLAN
    """What is left of the last line that a bot or a hint thought out."""
    declined: set[int] = field(default_factory=set)
    """Bots that have let the present pause go by."""
    passed: set[int] = field(default_factory=set)
    """People who have, while it still waits for someone at another screen."""
    linger: bool = False
    """Stop at the present pause even if it does not matter, since someone has just undone their way back to it."""

    @property
    def limits(self) -> Limits:
        """Someone who has refused twice is left in peace for the rest of the turn."""
        refusers = list(self.refused.values())
        return Limits(frozenset(self.refused), frozenset(seat for seat in refusers if refusers.count(seat) > 1))


def next_up(match: Match, manners: Manners, *, always_ask: bool) -> Play | AskBot | AskPerson | None:
    """None once the game is over."""
    state, people = match.state, match.people
    step = state.step
    if step is None:
        return None
    if match.follows_table and isinstance(step, Chance | Pause):
        deciders = (entry.actor for entry in reversed(match.entries))
        return AskPerson(next((seat for seat in deciders if isinstance(seat, int)), 0), state.moves())
    unconfirmed = yet_to_end_turn(match, manners)
    if isinstance(step, Chance):
        return Play(match.dealt()) if unconfirmed is None else AskPerson(unconfirmed, [])
    assert isinstance(step, Choice)
    seat, moves = step.actor(state), state.moves()
    if isinstance(step, Pause):
        owners = {move: step.owner(state, move) for move in moves if move != PASS}
        for bot in sorted(set(owners.values()) - {*people, *manners.declined}):
            return AskBot(bot, [*(move for move, owner in owners.items() if owner == bot), PASS])
        waited_for = concerned(match, manners, always_ask=always_ask)
        return AskPerson(waited_for[0], step.open_to(state, moves, people)) if waited_for else Play(PASS)
    if len(moves) == 1 and not step.secret and not (step.deliberate and seat in people):
        return Play(moves[0])
    if seat in people:
        return AskPerson(seat, moves)
    return AskBot(seat, [move for move in moves if move not in manners.refused] or moves)


def concerned(match: Match, manners: Manners, *, always_ask: bool) -> list[int]:
    """The people whom the present pause waits for."""
    state, step, people = match.state, match.state.step, match.people
    if not isinstance(step, Pause):
        return []
    owners = (step.owner(state, move) for move in state.moves() if move != PASS)
    keen = [*step.matters_to(state), *(owners if always_ask or manners.linger else ()), *people * manners.linger]
    seats = [yet_to_end_turn(match, manners)] if step.closes_turn(state) in people else keen
    return [seat for seat in dict.fromkeys(seats) if seat is not None and seat in people and seat not in manners.passed]


def with_brisk_run(match: Match, move: Move) -> Iterator[Move]:
    """The move and, if it is a brisk deal, those that follow it. Each must be played before the next is taken."""

    def brisk() -> bool:
        return isinstance(step := match.state.step, Chance) and step.brisk

    running = brisk()
    yield move
    while running and brisk():
        yield match.dealt()


def consent_needed(match: Match, bot: int, manners: Manners) -> AskConsent | None:
    """A bot asks before its plan's next move touches what is a person's, unless refusals have left it nothing else."""
    state, deed = match.state, list[tuple[State, Choice[State], Move]]()
    for move in manners.plan.moves[:2]:
        if isinstance(step := state.step, Choice) and (step.completes or not deed):
            deed.append((state, step, move))
            state = state.after(move)
    for state, step, move in deed:
        if (seat := step.consent(state, move)) in match.people and move not in manners.refused:
            first, *then = (step.describe(state.seen_by(seat), move) for state, step, move in deed)
            words = msg("{earlier} → {then}", earlier=first, then=then[0]) if then else first
            return AskConsent(seat, bot, manners.plan.moves[: len(deed)], words, move)
    return None


def consent_from_afar(state: State, seat: int, moves: tuple[Move, ...], others: Collection[int]) -> AskConsent | None:
    """People who share a screen can stop each other's hand. One of the `others`, at another screen, is asked."""
    for move in moves:
        step = state.step
        assert isinstance(step, Choice)
        if move != PASS and (owner := step.consent(state, move)) in others:
            return AskConsent(owner, seat, moves, step.describe(state.seen_by(owner), move), move)
        state = state.after(move)
    return None


def may_make(state: State, seat: int, moves: Sequence[Move]) -> bool:
    """Whether all of a gesture is that seat's to make, given that its first move is on offer to it."""
    state, first = state.copy(), state.step
    assert isinstance(first, Choice)
    own = {seat, first.owner(state, moves[0])}
    for move in moves:
        step = state.step
        if not isinstance(step, Choice) or move not in step.open_to(state, state.moves(), [seat]):
            return False
        if not (step.completes or own & {step.actor(state), step.owner(state, move)}):
            return False
        state.apply(move)
    return True


def cut_ins(state: State, seat: int) -> list[Move]:
    """The moves that a seat may make though the decision is another's."""
    step = state.step
    if not isinstance(step, Choice) or (step.actor(state) == seat and not isinstance(step, Pause)):
        return []
    return [move for move in state.moves() if move != PASS and step.owner(state, move) == seat]


def yet_to_end_turn(match: Match, manners: Manners) -> int | None:
    """The person, if any, whose turn goes no further until they press End turn."""
    state = match.state
    ended = manners.ended_turn == state.turns or (bool(match.entries) and match.entries[-1].move == PASS)
    closing = state.step.closes_turn(state) if state.step else None
    return closing if closing in match.people and not ended else None


def last_acted(match: Match, seat: int) -> int:
    """The number of moves made by the end of a person's last gesture, or before their first, by the first turn."""
    entries, alone = match.entries, len(match.people) == 1
    own = (
        at for at in reversed(range(len(entries))) if entries[at].deliberate and (alone or entries[at].actor == seat)
    )
    if (index := next(own, None)) is None:
        return next((at + 1 for at, entry in enumerate(entries) if entry.after.turns), len(entries))
    return next((at for at in range(index + 1, len(entries)) if entries[at].actor != seat), len(entries))
