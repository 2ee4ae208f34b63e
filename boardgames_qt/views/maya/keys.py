"""The keys of MAYA's pieces. A space's key is its name, which is how the log points at it."""

STACK = "stack"
BASKET = "basket"
RACK = "rack"


def held(seat: int, tile: str, copy: int) -> str:
    return f"held:{seat}:{tile}:{copy}"


def copies(seat: int, rack: tuple[str, ...], tile: str) -> tuple[str, ...]:
    return tuple(held(seat, tile, copy) for copy in range(rack.count(tile)))


def temple(site: str) -> str:
    return f"temple:{site}"


def ledger_row(site: str) -> str:
    return f"ledger:{site}"


def placed(space: str) -> str:
    return f"placed:{space}"
