"""The keys of Outlive's pieces. A location's and an event's key is its id, which is what the log points at."""

SEAWEED = "token:seaweed"


def hero(seat: int, index: int) -> str:
    return f"hero:{seat}:{index}"


def stock(place: str, index: int) -> str:
    return f"stock:{place}:{index}"


def prey(place: str) -> str:
    return f"prey:{place}"


def herd(place: str) -> str:
    return f"herd:{place}"


def slot(strength: int) -> str:
    return f"slot:{strength}"


def shown(city: str, item: str, copy: int = 0) -> str:
    return f"shown:{city}:{item}:{copy}"


def pile(city: str) -> str:
    return f"pile:{city}"


def peek(city: str) -> str:
    return f"peek:{city}"


def dealt(card: str, copy: int = 0) -> str:
    return f"dealt:{card}:{copy}"


def owned(seat: int, card: str) -> str:
    """The airlock, a room or an item."""
    return f"owned:{seat}:{card}"


def survivor(seat: int, place: str, index: int) -> str:
    return f"survivor:{seat}:{place}:{index}"


def store(seat: int, resource: str) -> str:
    return f"store:{seat}:{resource}"


def stores(seat: int) -> str:
    return f"stores:{seat}"


def tally(seat: int, resource: str) -> str:
    """In the seat's panel."""
    return f"tally:{seat}:{resource}"
