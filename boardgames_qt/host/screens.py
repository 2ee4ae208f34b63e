"""People who share a screen, and the curtain that keeps their secrets from each other."""

from dataclasses import dataclass

from boardgames_qt.core.match import Match
from boardgames_qt.core.steps import Chance, Choice


@dataclass(eq=False)
class Screen:
    """One client of the host."""

    people: list[int]
    behind_curtain: int | None = None
    """Who is looking while the others look away."""
    shared: bool = False
    """Whether people who play from elsewhere can see it too."""

    @property
    def viewer(self) -> int | None:
        """Whose secrets it may show."""
        return self.people[0] if len(self.people) == 1 and not self.shared else self.behind_curtain


def keeps_screen(match: Match, seat: int) -> bool:
    """Whether this seat's next secret decision follows with nothing between that the others should watch."""
    state = match.state.copy()
    while isinstance(step := state.step, Chance):
        if any(event.position is not None for event in state.narrate(step.verb[step.deal(state, match.dealer)])):
            return False
    return isinstance(step, Choice) and step.secret and step.actor(state) == seat
