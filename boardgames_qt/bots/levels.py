"""Asking a bot for a move."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from boardgames_qt.bots import search
from boardgames_qt.bots.advice import advise, adviser_of, race
from boardgames_qt.core.advice import Budget, Limits, Line
from boardgames_qt.core.game import Game
from boardgames_qt.core.match import LEVEL_NAMES, Match
from boardgames_qt.core.moves import Move
from boardgames_qt.core.state import State
from boardgames_qt.core.talk import Reply, Talk
from boardgames_qt.games import GAMES


def levels(game: Game[Any, Any]) -> list[str]:
    """Weakest first."""
    return [level for level in LEVEL_NAMES if level != "expert" or level in game.engine.budgets]


class Plan(NamedTuple):
    """A line that a level has thought out. Whoever asked keeps it, so that a turn is thought about once."""

    level: str = ""
    moves: tuple[Move, ...] = ()
    reply: Reply = Reply()
    """What the bot says as it begins the line."""

    def after(self, made: Sequence[Move]) -> "Plan":
        """What is left of it, which is nothing if the game has gone another way."""
        return Plan(self.level, self.moves[len(made) :] if self.moves[: len(made)] == tuple(made) else ())


NO_PLAN = Plan()
FEWEST_TRIALS = 96
"""For weighing what a person has asked, however little the level thinks otherwise."""


class Question(NamedTuple):
    """All that a bot is told. It holds the seat's view and no way to the dealer."""

    game: str
    level: str
    view: State
    seat: int
    moves: Sequence[Move]
    noise: int
    plan: Plan = NO_PLAN
    limits: Limits = Limits()
    """On the rest of the line. The first move must be one of `moves`."""
    talk: Talk = Talk()


def question(match: Match, seat: int, moves: Sequence[Move]) -> Question:
    """For a person's seat, it is what a hint is asked."""
    level = match.seats[seat].bot or levels(match.game)[-1]
    noise = match.dealer.number("bot", seat, len(match.entries))
    return Question(match.game.id, level, match.state.seen_by(seat), seat, moves, noise)


def think(asked: Question) -> Plan:
    """At least one move."""
    plan = asked.plan
    if plan.level == asked.level and plan.moves and plan.moves[0] in asked.moves:
        return Plan(plan.level, plan.moves)
    if asked.seat not in asked.talk.bots:
        return Plan(asked.level, _Counsel(asked).usual())
    reply = GAMES[asked.game].engine.talker.steer(asked.view, asked.seat, asked.talk, _Counsel(asked))
    return Plan(asked.level, reply.moves, reply)


class _Counsel:
    def __init__(self, asked: Question) -> None:
        self._asked, self.moves, self.limits = asked, asked.moves, asked.limits

    def usual(self) -> tuple[Move, ...]:
        return lines[0].moves if (lines := self.lines()) else (_one_move(self._asked),)

    def lines(self, barred: frozenset[Move] = frozenset()) -> list[Line]:
        asked = self._asked
        if not _advised(asked) or barred.issuperset(asked.moves):
            return []
        barred |= asked.limits.barred.union(asked.view.moves()).difference(asked.moves)
        return advise(
            asked.game, asked.view, asked.seat, self._budget, asked.limits._replace(barred=barred), asked.noise
        )

    def compare(self, lines: Sequence[tuple[Move, ...]]) -> list[Line]:
        asked = self._asked
        if not _advised(asked):
            return []
        study = adviser_of(asked.game).study(asked.view, asked.seat, Random(asked.noise).getrandbits(60))
        return race(study, [(moves, None) for moves in lines], max(FEWEST_TRIALS, self._budget.trials))

    @property
    def _budget(self) -> Budget:
        """A record may name a level that a later version added."""
        budgets = GAMES[self._asked.game].engine.budgets
        return budgets.get(self._asked.level) or budgets["normal"]


def _advised(asked: Question) -> bool:
    """Whether the engine chooses. A game that has bots of its own leaves it only the levels that it has budgets for."""
    engine = GAMES[asked.game].engine
    if asked.level == "random" or len(asked.moves) == 1 or (engine.bots and asked.level not in engine.budgets):
        return False
    adviser = adviser_of(asked.game)
    return adviser.fits(asked.view) and adviser.covers(asked.view)


def answer(asked: Question) -> Move:
    return think(asked).moves[0]


def _one_move(asked: Question) -> Move:
    game, rng = GAMES[asked.game], Random(asked.noise)
    if asked.level == "random" or len(asked.moves) == 1:
        return rng.choice(asked.moves)
    if asked.level == "easy":
        return search.easy(game, asked.view, asked.seat, asked.moves, rng)
    if asked.level in ("hard", "expert"):
        return search.hard(game, asked.view, asked.seat, asked.moves, rng)
    return game.engine.bots["normal"](asked.view, asked.seat, asked.moves, rng)
