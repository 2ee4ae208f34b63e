"""Pressure, and a hunt."""

from collections.abc import Iterable

from boardgames_qt.core.aid.blocks import Act, Cell
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import msg
from boardgames_qt.games.outlive.aid.days import standing_total
from boardgames_qt.games.outlive.arithmetic import hunt_actions, hunt_meat, pressure, tribute
from boardgames_qt.games.outlive.pack import Effect, OutlivePack, Prey

MOST = 99


def _numbers(values: Iterable[int]) -> dict[int, Cell]:
    return {value: value for value in sorted(values)}


def _items(p: Page[OutlivePack], key: str, *effects: Effect) -> dict[str, int]:
    """Buttons for the equipment with these effects, and the amounts of those pressed, added up by effect."""
    cards = {item.id: item for item in p.pack.equipment.items if item.effect in effects}
    used = [cards[name] for name in p.several(key, msg("Equipment used"), {name: name for name in cards})]
    return {effect: sum(card.amount for card in used if card.effect == effect) for effect in effects}


def _clear(p: Page[OutlivePack], prefix: str) -> None:
    p.buttons(Act(msg("Clear for the next"), p.cleared(prefix), primary=True))


def press(p: Page[OutlivePack]) -> None:
    strengths = p.pack.figures.heroes
    attacker = p.choice("press.attacker", msg("The arriving hero"), _numbers(strengths), max(strengths))
    defender = p.choice("press.defender", msg("The rival standing there"), _numbers(strengths))
    items = _items(p, "press.items", "press", "armour")
    ammo = p.number("press.ammo", msg("Ammo that the rival spends"), 0, MOST)
    p.new_column()
    points = pressure(attacker, defender, items["press"])
    if not points:
        p.answer(msg("No pressure"))
        p.line(msg("Only a stronger hero puts pressure on, and only as it arrives."))
    else:
        due = tribute(points, items["armour"] + ammo, MOST)
        p.answer(msg("The rival gives {n}", n=due) if due else msg("Nothing to hand over"))
        enough = tribute(points, items["armour"], MOST)
        p.line(msg("Pressure: {points}. Ammo to resist it all: {ammo}.", points=points, ammo=enough))
        p.note(msg("The rival picks supplies or materials, never ammo, and gives only what they have."))
    _clear(p, "press.")


def hunt(p: Page[OutlivePack]) -> None:
    strengths, animals = p.pack.figures.heroes, {prey.endurance: prey for prey in p.pack.prey.items}
    actions = p.choice("hunt.actions", msg("The hero's actions"), _numbers(strengths), max(strengths))
    prey = animals[p.choice("hunt.prey", msg("The prey's endurance"), _numbers(animals))]
    aid = _items(p, "hunt.items", "hunt_strength")["hunt_strength"]
    kills = p.number("hunt.kills", msg("Earlier kills of this kind"), 0, MOST)
    rooms = p.number("hunt.rooms", msg("Extra meat from rooms"), 0, MOST)
    tough, sick = standing_total(p, "tough_prey"), standing_total(p, "less_meat")
    whole = prey.endurance + p.number("hunt.tough", msg("Extra endurance from events"), 0, 9, tough)
    lost = p.number("hunt.sick", msg("Meat lost to events"), 0, 9, sick)
    p.new_column()
    costs = {hunt_actions(whole, ammo, aid): ammo for ammo in reversed(range(whole))}
    ways = sorted((ammo, cost) for cost, ammo in costs.items() if cost <= actions)
    price = [msg("%n action(s)", n=ways[0][1]), *[msg("%n ammo", n=ways[0][0])] * (ways[0][0] > 0)]
    p.answer(msg("{price}", price=tuple(price)))
    if row := _meat_row(p, prey, kills):
        p.answer(msg("It gives {n} meat", n=hunt_meat(row, kills, rooms - lost)))
    p.rows((msg("Ammo"), msg("Actions"), msg("Actions left")), [(ammo, cost, actions - cost) for ammo, cost in ways])
    _clear(p, "hunt.")


def _meat_row(p: Page[OutlivePack], prey: Prey, kills: int) -> tuple[int, ...] | None:
    if kills < prey.printed:
        return prey.meat
    question = msg("What is the row of meat on a prey tile of endurance {n}, from the left?", n=prey.endurance)
    return p.figures(f"prey.items.{prey.id}.meat", question)
