"""The round and its start player, which every tool shares with the walker."""

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.walker import LEADER, leader_now, round_now, to_round
from boardgames_qt.core.messages import msg
from boardgames_qt.games.aftershock.pack import AfterShockPack
from boardgames_qt.games.aftershock.rounds import next_start


def rounds(p: Page[AfterShockPack]) -> range:
    return range(1, p.pack.bays[p.players].rounds + 1)


def this_round(p: Page[AfterShockPack]) -> int:
    return min(round_now(p), rounds(p)[-1])


def start_in(p: Page[AfterShockPack], number: int) -> int:
    return next_start(leader_now(p), p.players, number - this_round(p))


def going_to(p: Page[AfterShockPack], number: int) -> Changes:
    if number == this_round(p):
        return {}
    return {**to_round(number), LEADER: start_in(p, number)}


def round_buttons(p: Page[AfterShockPack]) -> list[Act]:
    return [Act(msg("Round {number}", number=each), going_to(p, each), lit=each == this_round(p)) for each in rounds(p)]


def begin_next(p: Page[AfterShockPack]) -> Act:
    number = this_round(p) + 1
    return Act(msg("Begin round {number}", number=number), going_to(p, number), primary=True)
