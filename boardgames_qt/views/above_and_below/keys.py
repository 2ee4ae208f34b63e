"""The keys of the pieces. A villager's or a building's key is its id, which is how the log points at it."""

from boardgames_qt.core.moves import Move

CAVE = "cave"
LABOUR = "labour"
TRACK = "zone:track"
STORE = "zone:store"
READY, EXHAUSTED, INJURED = "zone:ready", "zone:exhausted", "zone:injured"
PURSE = "zone:purse"
BOOK = "book:open"
SEAL = "book:seal"
JOURNAL = "book:journal"
PRICES = "price-tray"


def deck(kind: str) -> str:
    return f"deck:{kind}"


def under(kind: str) -> str:
    """On the table only while a whole row is being replaced, so that its cards fly there and not to the builder."""
    return f"under:{kind}"


def vacated(row: str, index: int) -> str:
    """A point on the place of a card or a recruit on offer, where a mark covers no price."""
    return f"vacated:{row}:{index}"


def held(item: str) -> str:
    return f"held:{item}"


def stall(seat: int) -> str:
    return f"stall:{seat}"


def ware(seat: int) -> str:
    return f"ware:{seat}"


def price(coins: int) -> str:
    return f"offer:{coins}"


def choice(number: int) -> str:
    return f"choice:{number}"


def entry(move: Move) -> str:
    return ":".join(("entry", *map(str, move)))


def die(name: str) -> str:
    return f"die:{name}"


def prize(item: str) -> str:
    return f"prize:{item}"
