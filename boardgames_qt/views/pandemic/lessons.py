"""When each note of a first game comes up, and what it points at."""

from boardgames_qt.games.pandemic.actions import Act
from boardgames_qt.games.pandemic.cures import PayForCure
from boardgames_qt.games.pandemic.events import Airlift, Grant, Remove, Reorder
from boardgames_qt.games.pandemic.movement import PayForFlight
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.games.pandemic.stations import Raze
from boardgames_qt.games.pandemic.timing import EventWindow, HandLimit
from boardgames_qt.tabletop.lessons import MOVABLE, PLACES, Lesson, can
from boardgames_qt.views.pandemic import keys


def _card_to_spare(s: Pandemic) -> bool:
    """Building is not suggested while it would break up a set."""
    return can("build")(s) and len(s.cards_of(s.active, s.pack.colour[s.pawns[s.active]])) < 3


LESSONS = (
    Lesson("goal", ("progress:*", "vial:*")),
    Lesson("danger", (keys.OUTBREAKS, keys.DECK)),
    Lesson("move", ("pawn:{me}",), (Act,)),
    Lesson("cure", ("vial:*",), (Act,), can("cure")),
    Lesson("treat", (lambda s: f"cube:{s.pawns[s.active]}:*",), (Act,), can("treat")),
    Lesson("role", (keys.ROLE,), (Act,), lambda s: s.actions < s.pack.figures.actions, topic="roles"),
    Lesson("collect", ("progress:*",), (Act,), lambda s: s.turns > s.players),
    Lesson("build", (keys.SPARE_STATION,), (Act,), _card_to_spare),
    Lesson("share", (lambda s: f"chip:{s.pawns[s.active]}", "pawn:{me}"), (Act,), can("share")),
    Lesson("cure_cards", (keys.HAND,), (PayForCure,)),
    Lesson("flight", (keys.HAND,), (PayForFlight,)),
    Lesson("raze", ("station:*",), (Raze,)),
    Lesson("hand_limit", (keys.DISCARDS, keys.HAND), (HandLimit,)),
    Lesson("event", (MOVABLE,), (EventWindow,)),
    Lesson("airlift", ("pawn:*",), (Airlift,)),
    Lesson("grant", (keys.SPARE_STATION,), (Grant,)),
    Lesson("remove", ("spread",), (Remove,)),
    Lesson("forecast", ("spread",), (Reorder,)),
    Lesson("draw", (keys.DECK,), told="Drew {card}", topic="drawing"),
    Lesson("infection", (PLACES, keys.INFECTED, keys.RATE), told="{news}", topic="infection"),
    Lesson("epidemic", (keys.EPIDEMIC, keys.RATE, keys.INFECTIONS), told="Drew an epidemic", topic="epidemics"),
    Lesson("intensify", (keys.INFECTIONS,), told="%n infection card(s) went back on top", topic="epidemics"),
    Lesson("outbreak", (PLACES, keys.OUTBREAKS), told="Outbreak in {city}", topic="infection"),
    Lesson("cured", ("vial:*",), told="Cured the {colour} disease", topic="actions"),
)
