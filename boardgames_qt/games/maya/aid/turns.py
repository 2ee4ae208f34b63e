"""Whose turn it is, which the pad and city scoring share with the walker. Its round is a single turn."""

from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.page import FIRST, Page
from boardgames_qt.core.aid.walker import LEADER, PHASE, leader_now, round_now, to_round
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.maya.pack import MayaPack


def round_of(p: Page[MayaPack], turn: int) -> int:
    return -(-turn // p.players)


def title(p: Page[MayaPack], turn: int) -> Message:
    return msg("Round {round} · turn {number}", round=round_of(p, turn), number=turn)


def next_turn(p: Page[MayaPack]) -> Changes:
    return {**to_round(round_now(p) + 1), LEADER: (leader_now(p) + 1) % p.players}


def turn_of(p: Page[MayaPack], seat: int) -> Changes:
    """What goes to that seat's nearest turn. At the first turn it says who starts, unless that is known."""
    turn, ahead = round_now(p), (seat - leader_now(p)) % p.players
    if turn == 1 and not p.items(FIRST):
        return {FIRST: seat, LEADER: seat}
    back = 2 * ahead > p.players and turn + ahead > p.players
    return {**to_round(turn + ahead - back * p.players), LEADER: seat} if ahead else {LEADER: seat}


def enclosing_turn(p: Page[MayaPack]) -> int:
    """The turn that a city scored now belongs to: the one just ended, unless the walker is at its scoring."""
    return round_now(p) if p.value(PHASE, 0, 1) else max(1, round_now(p) - 1)


def plays_next(p: Page[MayaPack]) -> int:
    """Once the city is scored."""
    return (leader_now(p) + p.value(PHASE, 0, 1)) % p.players
