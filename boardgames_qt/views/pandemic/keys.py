"""The keys of Pandemic's pieces. A city's key is its id, which is how the log points at it."""

DECK = "pile:player"
DISCARDS = "pile:discards"
INFECTIONS = "pile:infections"
INFECTED = "pile:infected"
HAND = "zone:hand"
SUPPLY = "zone:supply"
OUTBREAKS = "track:outbreaks"
RATE = "track:rate"
ROLE = "hand:role"
EPIDEMIC = "top:epidemic"
SPARE_STATION = "supply:station"


def pawn(seat: int) -> str:
    return f"pawn:{seat}"


def station(name: str) -> str:
    return f"station:{name}"


def cube(name: str, colour: str, index: int) -> str:
    return f"cube:{name}:{colour}:{index}"


def supply(colour: str) -> str:
    return f"cubes:{colour}"


def vial(colour: str) -> str:
    return f"vial:{colour}"


def progress(colour: str) -> str:
    return f"progress:{colour}"


def crossing(start: str, end: str) -> str:
    """Where the connection from one city comes back onto the map, on its way to the other."""
    return f"crossing:{start}:{end}"


def held(card: str) -> tuple[str, str]:
    """A held card: in the tray, and as a chip on its owner's panel."""
    return f"card:{card}", f"chip:{card}"


def outcome(card: str) -> str:
    """What stands for a card that has no city, at a real table."""
    return f"outcome:{card}"


def discarded(card: str) -> str:
    return f"discarded:{card}"


def infection(card: str) -> str:
    """An infection card on a sheet."""
    return f"infection:{card}"
