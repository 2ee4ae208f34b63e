"""All that a seat can do just now, as a numbered list. A device sends back only a number."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, Literal, NamedTuple

from boardgames_qt.app.phones.notes import Favour, Feed
from boardgames_qt.app.table.hinting import hinted_moves
from boardgames_qt.core.messages import Message, Wording, msg
from boardgames_qt.core.steps import Choice
from boardgames_qt.host.flow import AskConsent, AskPerson
from boardgames_qt.host.requests import Consent, Draft, EndTurn, Make, Request, Say, Undo
from boardgames_qt.tabletop.board import Gesture


class Action(NamedTuple):
    deed: Request | Favour
    label: Message
    place: Literal["board", "bar", "undo", "hint", "talk", "list"] = "bar"
    primary: bool = False
    question: Message | None = None
    """To ask first."""
    gesture: Gesture | None = None
    path: tuple[Message, ...] = ()
    quick: bool = False
    """Whether a tap makes it at once, as it costs nothing and can be freely undone."""

    def sent(self, words: Wording) -> dict[str, Any]:
        """Without whatever is empty."""
        told: dict[str, Any] = {
            "label": words.say(self.label),
            "place": self.place,
            "primary": self.primary,
            "question": self.question and words.say(self.question),
            "path": list(map(words.say, self.path)),
        }
        if gesture := self.gesture:
            told |= {name: getattr(gesture, name) for name in ("pieces", "targets", "costly", "invites", "spare")}
            told["draft"], told["quick"] = not gesture.moves, self.quick
        return {name: value for name, value in told.items() if value or name == "label"}


def _is_quick(feed: Feed, gesture: Gesture) -> bool:
    """A draft is. So is a tap that leaves the same seat at the same kind of step, with nothing learnt."""
    if not gesture.moves:
        return True
    if gesture.targets or gesture.costly or feed.asked is None:
        return False
    world = feed.view.guess(Random(0))
    if any(event.reveals for move in gesture.moves for event in world.narrate(move)):
        return False
    return (world.actor, type(world.step), world.turns) == (feed.asked.seat, type(feed.view.step), feed.view.turns)


def actions_of(feed: Feed, gestures: Sequence[Gesture]) -> Iterator[Action]:
    for gesture in gestures:
        deed = Make(gesture.moves) if gesture.moves else Draft(gesture.draft)
        if gesture.pieces:
            yield Action(deed, gesture.label, "board", gesture=gesture, quick=_is_quick(feed, gesture))
        if gesture.button:
            bright = gesture.primary and not gesture.forfeits
            yield Action(deed, gesture.button, "bar", bright, gesture.forfeits, gesture._replace(pieces=(), targets=()))
    for opening in feed.openings:
        *path, entry = opening.path
        yield Action(Say(opening.wish), entry, "bar" if opening.answers else "talk", path=tuple(path))
    if feed.hint:
        yield Action(Make(hinted_moves(gestures, feed.hint)), msg("Play the hint"))
    if isinstance(feed.asked, AskConsent):
        yield Action(Consent(allowed=False), msg("Refuse"))
        yield Action(Consent(allowed=True), msg("Allow"), primary=True)
    elif isinstance(feed.asked, AskPerson) and not feed.moves:
        yield Action(EndTurn(), msg("End turn"), primary=True)
    elif isinstance(feed.asked, AskPerson) and isinstance(feed.view.step, Choice) and not feed.view.step.clerical:
        yield Action(Favour.HINT, msg("Hint"), "hint")
    elif feed.wait:
        yield Action(Favour.GO_ON, feed.wait, primary=True)
    if feed.undo_is_free is not None:
        doubt = msg("Go back past something that has been revealed? The undo is marked in the record.")
        yield Action(
            Undo(marked=not feed.undo_is_free), msg("Undo"), "undo", question=None if feed.undo_is_free else doubt
        )
