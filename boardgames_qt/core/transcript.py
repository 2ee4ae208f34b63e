"""A match as readable text."""

from collections.abc import Mapping

from boardgames_qt.core.log import Event, Tone
from boardgames_qt.core.match import Match
from boardgames_qt.core.messages import Wording


def numbered_log(match: Match, viewer: int | None) -> list[tuple[int, Event]]:
    """Each line that the viewer may read, with the number of moves made by then."""
    return [(index, seen) for index, event in match.told() if (seen := event.seen_by(viewer))]


def transcript(match: Match, words: Wording, viewer: int | None, notes: Mapping[int, str] | None = None) -> list[str]:
    """The log, with each note after the move that it is on."""
    lines = [
        (index, ("" if event.tone is Tone.HEADING else "  ") + words.say(event.message))
        for index, event in numbered_log(match, viewer)
    ]
    lines += [(index, f"    > {line}") for index, note in (notes or {}).items() for line in note.splitlines()]
    return [text for _, text in sorted(lines, key=lambda line: line[0])]
