"""Each seat's shelter, night by night.

Only changes are entered, under `dusk.DAY.SEAT` if they came before the feeding and `night.DAY.SEAT` if after. All else
is worked out from the night before, so a correction carries forward and no two seats write to one key.
"""

from typing import Literal, NamedTuple

from boardgames_qt.core.aid.figures import is_printed
from boardgames_qt.core.aid.page import Page
from boardgames_qt.games.outlive.aid.days import cards_struck, day_now, known_amount
from boardgames_qt.games.outlive.arithmetic import airlock_water, exposure, feeding, gauge_after
from boardgames_qt.games.outlive.pack import Effect, OutlivePack, Room

Stage = Literal["dusk", "night"]
MOST_SLOTS = 60
"""Of rooms entered for one seat, with those emptied again."""
MOST_ITEMS = 24
PRINTED_WORST = 11
LOWEST_LEVEL = -6
"""That a pack can have, and so the limit until the owner gives theirs."""


class Shelter(NamedTuple):
    rooms: tuple[Room, ...]
    crews: tuple[int, ...]
    airlock: int = 0
    level: int = 0
    items: int = 0
    symbols: int = 0

    @property
    def full(self) -> list[Room]:
        return [room for room, crew in zip(self.rooms, self.crews, strict=True) if crew >= room.seats]

    @property
    def survivors(self) -> int:
        return self.airlock + sum(self.crews)

    @property
    def upkeep(self) -> int:
        return sum(room.upkeep for room, crew in zip(self.rooms, self.crews, strict=True) if crew)

    def power(self, effect: Effect) -> int:
        return sum(room.amount for room in self.full if room.effect == effect)


class Night(NamedTuple):
    dawn: Shelter
    """As last night left it, after the events' radiation."""
    dusk: Shelter
    exposed: int
    deaths: int
    """Past the end of the gauge."""
    late: Shelter
    """As the night leaves it if nothing is entered."""
    end: Shelter


class Bill(NamedTuple):
    """What comes out of the stores, after any water from rooms."""

    supplies: int
    water: int


def key(stage: Stage, day: int, seat: int) -> str:
    return f"{stage}.{day}.{seat}"


def has_entries(p: Page[OutlivePack], stage: Stage, day: int, seat: int) -> bool:
    return bool(p.cleared(f"{key(stage, day, seat)}."))


def most_in(room: Room) -> int:
    return max(room.seats, room.amount) if room.effect == "nursery" else room.seats


def overnight(room: Room, crew: int) -> int:
    """A full nursery grows by itself."""
    return min(most_in(room), crew + 1) if crew >= room.seats else crew


def levels(pack: OutlivePack) -> tuple[int, int]:
    """The two ends of the gauge. The pack's worst level is off between the owner's two answers about it."""
    board = pack.shelter
    if not is_printed(pack, "shelter.best_level"):
        return LOWEST_LEVEL, board.worst_level
    return board.best_level, board.worst_level if is_printed(pack, "shelter.gauge") else PRINTED_WORST


def bill(pack: OutlivePack, shelter: Shelter) -> Bill | None:
    """None while it depends on airlock rows that the owner has yet to give."""
    if shelter.airlock > 1 and not is_printed(pack, "shelter.airlock"):
        return None
    thirst = airlock_water(shelter.airlock, pack.shelter.airlock)
    free = feeding(shelter.upkeep, thirst, shelter.power("cistern"), 0)
    return Bill(shelter.upkeep - free.supplies, thirst - free.water)


def nights(p: Page[OutlivePack], seat: int) -> dict[int, Night]:
    """By day, from the first with an entry for this seat until today. Empty if its shelter is not being kept."""
    unknown = p.pack.rooms.items[0]
    rooms = tuple(p.pack.room.get(name, unknown) for name in p.items(f"rooms.{seat}")[:MOST_SLOTS])
    shelter, found = Shelter(rooms, (0,) * len(rooms)), dict[int, Night]()
    for day in range(1, day_now(p) + 1):
        if found or has_entries(p, "dusk", day, seat):
            found[day] = _night(p, day, seat, shelter)
            shelter = found[day].end
    return found


def _night(p: Page[OutlivePack], day: int, seat: int, before: Shelter) -> Night:
    ends = levels(p.pack)
    clouds = [known_amount(p, card) or 0 for card in cards_struck(p, day) if card.effect == "radiation"]
    dawn = before._replace(level=gauge_after(before.level, 0 if before.power("immunity") else sum(clouds), *ends)[0])
    dusk = _entered(p, key("dusk", day, seat), dawn)
    exposed = exposure(p.pack.figures.radiation[day - 1], dusk.airlock, dusk.power("ventilation"))
    level, deaths = gauge_after(dusk.level, exposed, *ends)
    late = dusk._replace(level=level, crews=tuple(map(overnight, dusk.rooms, dusk.crews)))
    end = _entered(p, key("night", day, seat), late)
    end = end._replace(level=gauge_after(end.level, -end.power("decontaminate"), *ends)[0])
    return Night(dawn, dusk, exposed, deaths, late, end)


def _entered(p: Page[OutlivePack], at: str, before: Shelter) -> Shelter:
    slots = enumerate(zip(before.rooms, before.crews, strict=True))
    return Shelter(
        before.rooms,
        tuple(p.value(f"{at}.room.{slot}", 0, most_in(room), crew) for slot, (room, crew) in slots),
        p.value(f"{at}.airlock", 0, sum(p.pack.shelter.airlock), before.airlock),
        p.value(f"{at}.level", *levels(p.pack), before.level),
        p.value(f"{at}.items", 0, MOST_ITEMS, before.items),
        p.value(f"{at}.symbols", 0, MOST_ITEMS // 2, before.symbols),
    )
