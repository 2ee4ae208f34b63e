"""What a line achieves and what it costs. A cure counts about 12, an outbreak 3 and a cube a third."""

from collections.abc import Sequence

from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.pandemic.advice.merits import cards, cubes, cures, events, places
from boardgames_qt.games.pandemic.advice.merits.story import Story
from boardgames_qt.games.pandemic.state import Pandemic


def merits(view: Pandemic, seat: int, line: Sequence[Move]) -> list[Merit]:
    """The team wins or loses together, so they are the same for every seat. Players are named by their roles."""
    story = Story(view, line)
    # Nothing else matters in a line that wins.
    subjects = (
        (cures,) if story.after.outcome and story.after.outcome.winners else (cures, cubes, places, events, cards)
    )
    found = [merit for subject in subjects for merit in subject.merits(story)]
    # Of several on one topic, the largest stays.
    return list({merit.topic: merit for merit in sorted(found, key=lambda merit: abs(merit.size))}.values())
