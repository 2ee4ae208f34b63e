"""The keys of Space Park's pieces. A destination's or a badge's key is its id, which is how the log points at it."""

SCOUT = "piece:scout"
CONTROLLER = "piece:controller"
DECK = "pile:deck"
DISCARDS = "pile:discards"
DRAWN = "pile:drawn"
"""The drawn badge, for those who may not see it."""
HAND = "zone:hand"
BRIEFING = "scout:briefing"


def rocket(number: int) -> str:
    return f"rocket:{number}"


def supply(kind: int) -> str:
    return f"supply:{kind}"


def token(seat: int, kind: int, number: int) -> str:
    return f"token:{seat}:{kind}:{number}"


def face_down(seat: int, slot: int) -> str:
    return f"back:{seat}:{slot}"


def patch(badge: str) -> str:
    """A completed badge in the tray."""
    return f"patch:{badge}"
