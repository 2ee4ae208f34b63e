"""The page's own words."""

from boardgames_qt.app.phones.server.phrases import PAGE
from boardgames_qt.app.sharing.secrecy import is_blind, wants_analysis
from boardgames_qt.core.errors import excerpt
from boardgames_qt.core.log import EVERYTHING
from boardgames_qt.core.messages import Message, Wording, isolated, msg
from boardgames_qt.storage.records import Record
from boardgames_qt.tabletop.language import say

WORDS = {name: PAGE[name] for name in ("players", "log", "result", "fit", "close")} | {
    "start": msg("To the start"),
    "previous_turn": msg("Back a turn"),
    "previous_move": msg("Back a move"),
    "next_move": msg("Forward a move"),
    "next_turn": msg("Forward a turn"),
    "end": msg("To the end"),
    "next_mistake": msg("Next mistake"),
    "place": msg("Move {number} of {count}", number="{number}", count="{count}"),
    "variation": msg("Variation: {name}", name="{name}"),
    "leave": msg("Return to the game"),
    "contents": msg("Contents"),
    "notes": msg("Notes"),
    "variations": msg("Variations"),
    "mistakes": msg("Mistakes"),
    "chart": msg("Chart"),
    "timeline": msg("Timeline"),
}
NO_SCRIPT = msg("To step through this game, open the file in a web browser. A preview cannot show it.")


def page_words() -> dict[str, str]:
    return {name: say(message) for name, message in WORDS.items()}


def point_of_view(viewer: int | None) -> Message:
    if viewer is None:
        return msg("As an onlooker saw it")
    return msg("Everything shown") if viewer == EVERYTHING else msg("As {seat} saw it", seat=viewer)


def withheld(record: Record, viewer: int | None) -> list[Message]:
    """What a page from that point of view lacks, and why."""
    match = record.match
    if not is_blind(match, viewer):
        return []
    said = [msg("The chance of winning is estimated without the hidden cards.")]
    if wants_analysis(match, viewer):
        said.append(msg("Only {seat}'s turns have verdicts.", seat=viewer))
    else:
        said.append(msg("There are no verdicts, since they would give secrets away."))
    return said + [msg("A variation stops where it could show a hidden card.")] * bool(record.variations)


def about(record: Record, viewer: int | None, left_out: int, words: Wording) -> list[str]:
    """What the reader should know of the page."""
    match = record.match
    said = [point_of_view(viewer)] * match.game.secrets + withheld(record, viewer) + match.marks()
    said += [msg("This game is unfinished.")] * (match.state.outcome is None)
    said += [variations_left_out(left_out)] * bool(left_out)
    return [isolated(excerpt(record.title, 200))] * bool(record.title) + list(map(words.say, said))


def variations_left_out(count: int) -> Message:
    return msg("Variations left out: {count}", count=count)
