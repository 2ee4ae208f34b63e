"""Placing cubes, and the outbreaks that follow."""

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.pandemic.state import Pandemic

FULL = 3
"""The most cubes of one colour that a city holds."""


def shield(s: Pandemic, city: str, colour: str) -> str | None:
    """What keeps this colour out of this city: the role that guards it, the colour if eradicated, or None."""
    if colour in s.eradicated:
        return colour
    pack = s.pack
    for role, pawn in zip(s.roles, s.pawns, strict=True):
        if pawn == city or pawn in pack.neighbours[city]:
            ability = pack.role[role].ability
            if ability == "quarantine" or (ability == "treat_all" and pawn == city and colour in s.cured):
                return role
    return None


def infect(s: Pandemic, city: str, count: int, news: Message, tone: Tone = Tone.PLAIN) -> None:
    """Resolve one infection card: `count` cubes of the city's colour, and the whole chain of outbreaks."""
    colour = s.pack.colour[city]
    guard = shield(s, city, colour)
    overflows = False if guard else add_cubes(s, city, colour, count)
    epidemic = tone is Tone.ALERT
    kind = Kind.DISASTER if epidemic else Kind.DRAW if guard or overflows else Kind.PLACE
    s.tell("{news}", "biohazard", kind, at=city, tone=tone, beat=overflows or epidemic, news=news)
    if guard == colour:
        s.tell(
            "No cube: the {colour} disease is eradicated",
            "shield-check",
            Kind.NOTE,
            at=city,
            tone=Tone.GOOD,
            colour=colour,
        )
    elif guard:
        _tell_shielded(s, city, guard)
    if not ran_out(s, city, colour) and overflows:
        _burst(s, city, colour)


def add_cubes(s: Pandemic, city: str, colour: str, count: int) -> bool:
    """Add what fits, and say whether more were due. The supply goes below zero if it is short."""
    present = s.cubes.get((city, colour), 0)
    added = min(count, FULL - present)
    s.cubes[city, colour] = present + added
    s.supply[colour] -= added
    return added < count


def ran_out(s: Pandemic, city: str, colour: str) -> bool:
    """Lose if the last placing needed cubes that the supply did not have."""
    missing = -s.supply[colour]
    if missing <= 0:
        return False
    s.supply[colour] = 0
    s.cubes[city, colour] -= missing
    if not s.cubes[city, colour]:
        del s.cubes[city, colour]
    s.end(msg("The {colour} cubes ran out.", colour=colour))
    return True


def _burst(s: Pandemic, first: str, colour: str) -> None:
    """Cities burst in the order they overflow, each once for one card."""
    chain = [first]
    for city in chain:
        s.outbreaks += 1
        s.tell(
            "Outbreak in {city}",
            "radiation",
            Kind.DISASTER,
            at=city,
            tone=Tone.ALERT,
            beat=True,
            city=city,
            colour=colour,
        )
        if s.outbreaks >= s.pack.figures.outbreak_limit:
            s.end(msg("{count} outbreaks threw the world into panic.", count=s.outbreaks))
            return
        reached = []
        for neighbour in s.pack.neighbours[city]:
            if neighbour in chain:
                continue
            if guard := shield(s, neighbour, colour):
                _tell_shielded(s, neighbour, guard)
                continue
            reached.append(neighbour)
            if add_cubes(s, neighbour, colour, 1):
                chain.append(neighbour)
            if ran_out(s, neighbour, colour):
                return
        if reached:
            s.tell(
                "It spread to {cities}",
                "waypoints",
                Kind.PLACE,
                at=tuple(reached),
                beat=True,
                cities=tuple(reached),
                city=city,
                colour=colour,
            )


def _tell_shielded(s: Pandemic, city: str, role: str) -> None:
    s.tell(
        "The {role} kept {city} safe",
        "shield-check",
        Kind.PLAY,
        by=s.roles.index(role),
        at=city,
        tone=Tone.GOOD,
        role=role,
        city=city,
    )
