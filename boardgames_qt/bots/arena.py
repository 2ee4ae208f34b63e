"""Whole games between bots, and who won them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import Any, NamedTuple

from boardgames_qt.bots.levels import NO_PLAN, Plan, levels, question, think
from boardgames_qt.bots.workers import pool, terminate
from boardgames_qt.core.dealer import Dealer
from boardgames_qt.core.errors import SetupError, excerpt
from boardgames_qt.core.game import Game
from boardgames_qt.core.match import MAX_SEED, Match, Seat
from boardgames_qt.core.messages import msg
from boardgames_qt.core.steps import Choice
from boardgames_qt.games import GAMES


def play_out(match: Match) -> Match:
    """Let the dealer and the bots finish a match that has no people in it."""
    plan = NO_PLAN
    while match.state.actor is not None:
        plan = play_one(match, plan)
    return match


def play_one(match: Match, plan: Plan = NO_PLAN) -> Plan:
    """Returns what is left of the plan, for the next call."""
    state, step = match.state, match.state.step
    if isinstance(step, Choice):
        actor = step.actor(state)
        plan = think(question(match, actor, step.open_to(state, state.moves(), [actor]))._replace(plan=plan))
    return plan.after([match.play(plan.moves[0] if isinstance(step, Choice) else match.dealt()).move])


@dataclass(frozen=True)
class Series:
    """Games between the same entrants, who move one seat on from each game to the next."""

    game: str
    entrants: Sequence[str]
    options: Mapping[str, object] = field(default_factory=dict)
    seed: int = 0
    keep: Callable[[Match], bytes] | None = None
    """Turns a finished match into the bytes to hand back with its outcome."""

    def __post_init__(self) -> None:
        game: Game[Any, Any] = GAMES[self.game]
        for level in self.entrants:
            if level not in levels(game):
                allowed = tuple(levels(game))
                raise SetupError(
                    msg("There is no bot “{level}”. Choose from: {allowed}.", level=excerpt(level), allowed=allowed)
                )
        game.parse_options(len(self.entrants), self.options, game.shipped_pack())

    def match(self, number: int) -> Match:
        count = len(self.entrants)
        seated = [self.entrants[(seat - number) % count] for seat in range(count)]
        seats = [Seat(f"{level.title()} {seat + 1}", level) for seat, level in enumerate(seated)]
        return Match(GAMES[self.game], seats, self.options, seed=Dealer(self.seed).number("game", number) % MAX_SEED)

    def play(self, number: int) -> "Outcome":
        match = play_out(self.match(number))
        result, count = match.state.result(), len(self.entrants)
        assert result is not None
        share = 1 / (1 if match.game.cooperative else len(result.winners) or 1)
        won = [share * (seat in result.winners) for seat in range(count)]
        return Outcome(
            [won[(entrant + number) % count] for entrant in range(count)],
            [won[(match.state.first + place) % count] for place in range(count)],
            self.keep(match) if self.keep else b"",
        )

    def run(self, games: int, jobs: int = 1) -> Iterator["Outcome"]:
        """The outcomes in order; the same for any number of jobs."""
        if min(jobs, games) <= 1:
            yield from map(self.play, range(games))
            return
        workers = pool(min(jobs, games))
        try:
            for start in range(0, games, 1000):
                yield from workers.map(self.play, range(start, min(games, start + 1000)))
        finally:
            terminate(workers)


class Outcome(NamedTuple):
    by_entrant: list[float]
    by_turn_order: list[float]
    kept: bytes


def wilson(won: float, games: int, z: float = 1.96) -> tuple[float, float]:
    """The 95% interval of a rate of wins."""
    centre = (won + z * z / 2) / (games + z * z)
    spread = z * sqrt(max(0.0, won * (games - won)) / games + z * z / 4) / (games + z * z)
    return max(0.0, centre - spread), min(1.0, centre + spread)
