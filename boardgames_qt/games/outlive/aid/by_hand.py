"""The night as version 0.1.0 asked for it, with the upkeep and the stores typed in, for the sessions that used it."""

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import msg
from boardgames_qt.games.outlive.aid.bills import ask_airlock
from boardgames_qt.games.outlive.aid.days import pick_day, radiation_now
from boardgames_qt.games.outlive.arithmetic import airlock_water, exposure, feeding, gauge_after
from boardgames_qt.games.outlive.pack import OutlivePack

MOST = 99


def is_in_use(p: Page[OutlivePack]) -> bool:
    return bool(p.cleared("shelter.") or p.cleared("stores."))


def shelter(p: Page[OutlivePack]) -> None:
    """Each seat's rooms, airlock and gauge are kept from night to night, and only its stores are cleared."""
    seat, worst = p.seat("shelter.seat", msg("Whose shelter?")), p.pack.shelter.worst_level
    upkeep = p.number(f"shelter.{seat}.upkeep", msg("Upkeep of the rooms with anyone inside"), 0, MOST)
    airlock = p.number(f"shelter.{seat}.airlock", msg("Survivors in the airlock"), 0, MOST)
    water = p.number(f"stores.{seat}.water", msg("Water, with any from rooms"), 0, MOST)
    food = p.number(f"stores.{seat}.food", msg("Meat and cans"), 0, MOST)
    level = p.number(f"shelter.{seat}.level", msg("Level on the gauge"), -MOST, worst)
    blocked = p.number(f"shelter.{seat}.blocked", msg("Radiation blocked by rooms"), 0, MOST)
    p.new_column()
    p.note(msg("Which day is it?"))
    pick_day(p)
    rows = ask_airlock(p) if airlock > 1 else (airlock,)
    if rows is None:
        return
    if airlock > sum(rows):
        p.warning(msg("The airlock holds only {n}.", n=sum(rows)))
    thirst = airlock_water(airlock, rows)
    meal = feeding(upkeep, thirst, water, food)
    p.answer(msg("Lose %n survivor(s)", n=meal.missing) if meal.missing else msg("Everyone is fed"))
    p.line(
        msg(
            "The airlock gets {water} of {thirst} water, and the rooms {eaten} of {upkeep} supplies.",
            water=meal.water,
            thirst=thirst,
            eaten=meal.supplies,
            upkeep=upkeep,
        )
    )
    if spare := water + food - meal.water - meal.supplies:
        p.line(msg("%n (supply|supplies) left for recruiting.", n=spare))
    if most := min(airlock, meal.missing):
        airlock -= p.number(f"stores.{seat}.lost", msg("Of those, from the airlock"), 0, most)
    exposed = exposure(radiation_now(p), airlock, blocked)
    after, deaths = gauge_after(level, exposed, level, worst)
    p.answer(msg("Radiation +{n}", n=exposed) if exposed else msg("No radiation gets in"))
    if deaths:
        p.warning(msg("The gauge is at its end: lose %n more survivor(s).", n=deaths))
    elif exposed:
        p.line(msg("The gauge goes to level {n}.", n=after))
    kept = {f"shelter.{seat}.level": after, f"shelter.{seat}.airlock": airlock, "shelter.seat": (seat + 1) % p.players}
    p.buttons(Act(msg("Next shelter"), {**kept, **p.cleared(f"stores.{seat}.")}, primary=True))
