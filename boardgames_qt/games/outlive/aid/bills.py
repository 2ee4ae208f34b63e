"""What tonight costs a shelter, in words, and the figures of the owner's shelter board."""

from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.outlive.aid.days import day_now
from boardgames_qt.games.outlive.aid.shelters import PRINTED_WORST, Night, bill, nights
from boardgames_qt.games.outlive.pack import OutlivePack


def tonight(p: Page[OutlivePack]) -> dict[int, Night]:
    """By seat, for the shelters being kept."""
    return {seat: kept[day_now(p)] for seat in p.seats if (kept := nights(p, seat))}


def meal_due(pack: OutlivePack, night: Night) -> Message:
    due = bill(pack, night.dusk)
    if due is None:
        return msg("%n (supply|supplies), ? water", n=night.dusk.upkeep)
    parts = [msg("%n (supply|supplies)", n=due.supplies)] * bool(due.supplies)
    parts += [msg("{n} water", n=due.water)] * bool(due.water)
    return msg("{price}", price=tuple(parts)) if parts else msg("Nothing to pay")


def radiation_due(night: Night) -> Message:
    if not night.exposed:
        return msg("No radiation gets in")
    return msg("Radiation +{n}, to level {level}", n=night.exposed, level=night.late.level)


def ask_airlock(p: Page[OutlivePack]) -> tuple[int, ...] | None:
    question = msg("How many spaces has each row of the airlock? Begin with the row that fills first.")
    return p.figures("shelter.airlock", question)


def ask_gauge(p: Page[OutlivePack]) -> None:
    question = msg("What is the gauge's best level? Type 0 if that is the start, or −2 if it is two spaces past it.")
    best = p.figure("shelter.best_level", question)
    if best is None:
        return
    question = msg("What SP does the gauge show at each level, from {best} to {worst}?", best=best, worst=PRINTED_WORST)
    points, wanted = p.figures("shelter.gauge", question), PRINTED_WORST - best + 1
    if points and len(points) != wanted and "shelter.gauge" in p.pack.confirmed:
        p.warning(
            msg(
                "The gauge needs {wanted} figures and has {given}. Correct it under “My box's figures”.",
                wanted=wanted,
                given=len(points),
            )
        )
