"""What Set-up, Turns, the tracker and the score sheet share."""

from collections.abc import Sequence

from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.walker import LEADER, PHASE, ROUND, leader_now, round_now
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.pandemic import DIFFICULTIES
from boardgames_qt.games.pandemic.aid.tracker import Tracker
from boardgames_qt.games.pandemic.pack import Ability, PandemicPack

DIFFICULTY, ROLE, TAPS, CURES, OUTBREAKS = "epidemics", "role", "tracker.taps", "cures", "outbreaks"
INFECTING = 2
"""The walker's last phase."""


def difficulty(p: Page[PandemicPack]) -> int:
    return p.word(DIFFICULTY, DIFFICULTIES, next(iter(DIFFICULTIES)))


def roles(p: Page[PandemicPack]) -> list[str]:
    """By seat; empty where nobody has said."""
    held: list[str] = []
    for seat in p.seats:
        held.append(p.word(f"{ROLE}.{seat}", (role for role in p.pack.role if role not in held), ""))
    return held


def may_be_played(p: Page[PandemicPack], ability: Ability) -> bool:
    return any(not role or p.pack.role[role].ability == ability for role in roles(p))


def named(p: Page[PandemicPack], seat: int) -> Message:
    role = roles(p)[seat]
    return msg("{seat} ({role})", seat=seat, role=role) if role else p.seat_names[seat]


def tracker_of(p: Page[PandemicPack], taps: Sequence[str] | None = None) -> Tracker:
    """After the session's taps, or after others."""
    return Tracker(p.pack, p.players, difficulty(p), p.items(TAPS) if taps is None else taps)


def turn_now(p: Page[PandemicPack], tracker: Tracker) -> int:
    return max(round_now(p), tracker.upcoming)


def whose_turn(p: Page[PandemicPack], number: int) -> int:
    return (leader_now(p) + number - round_now(p)) % p.players


def untapped(p: Page[PandemicPack], tracker: Tracker) -> tuple[str, ...]:
    """The taps that bring the tracker up to the walker, if that has gone on without it."""
    return ("skip",) * (round_now(p) - tracker.upcoming) if round_now(p) > 1 else ()


def keeping_step(p: Page[PandemicPack], before: Tracker, after: Tracker) -> Changes:
    """What takes the walker along with a change of taps. Where it has gone ahead, it waits for them."""
    (was, _), (turn, phase) = old, new = _place(before), _place(after)
    if old == new or (round_now(p) > was and round_now(p) >= turn + (phase == INFECTING)):
        return {}
    return {ROUND: turn, PHASE: phase or None, LEADER: whose_turn(p, turn)}


def _place(tracker: Tracker) -> tuple[int, int]:
    return max(1, tracker.upcoming), INFECTING if tracker.turn and tracker.flips else 0
