"""The keys of AfterShock's pieces. A town's key is its id, which is how the log points at it."""

from collections.abc import Sequence

from boardgames_qt.games.aftershock.state import AfterShock

DECK = "pile:deck"
DEALT = "zone:dealt"
KEPT = "zone:kept"
SHOWN = "zone:shown"
SUPPLY = "zone:supply"
ALL_SHOCKED = "shocked:all"


def copies(prefix: str, items: Sequence[str]) -> list[str]:
    """A key for each item, which stays the same when others come and go."""
    return [f"{prefix}:{item}:{items[:index].count(item)}" for index, item in enumerate(items)]


def crowd(space: str, seat: int) -> str:
    return f"crowd:{space}:{seat}"


def plans(s: AfterShock, seat: int) -> list[str]:
    return copies(f"plan:{seat}", [f"{piece}:{area}" for piece, area in s.plans[seat]])


def shocked(s: AfterShock, seat: int) -> list[str]:
    return [f"shocked:{seat}:{index}" for index in range(s.shocked[seat])]


def space(name: str) -> str:
    """On the planning board."""
    return f"space:{name}"


def token(face: str) -> str:
    return f"token:{face}"


def offers(s: AfterShock, seller: int) -> list[str]:
    return copies(f"offer:{seller}", s.offers[seller])
