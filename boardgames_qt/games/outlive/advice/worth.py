"""What resources and cards are worth as a rule, in points. The engine's estimates and the reasons start from these."""

from boardgames_qt.games.outlive.goods import Goods
from boardgames_qt.games.outlive.pack import Card, OutlivePack

PRICES = {"meat": 0.8, "water": 0.8, "can": 0.9, "wood": 0.35, "metal": 0.35, "chip": 0.35, "ammo": 0.4}
_EACH = {
    "rescue": 0.8, "higher_slot": 0.65, "ship_cans": 0.7, "any_slot": 0.85, "hunt_strength": 0.45, "hunt_meat": 0.7,
    "extra_search": 0.35, "press": 0.25, "armour": 0.12, "event_discount": 0.4, "cistern": 0.85, "ventilation": 0.45,
    "build_discount": 0.3, "decontaminate": 0.9, "draw": 0.3, "workshop": 0.8, "repair_discount": 0.4,
}  # fmt: skip
"""For each point of a card's amount."""
_WHOLE = {
    "roam": 0.35, "free_dam": 0.35, "track": 0.6, "peek": 0.15, "extort": 0.1, "guard": 0.35, "immunity": 0.9,
    "nursery": 1.1, "recycle": 0.8,
}  # fmt: skip


def priced(goods: Goods) -> float:
    return sum(price * goods[resource] for resource, price in PRICES.items())


def daily(pack: OutlivePack, card: Card) -> float:
    """What a card brings on each day that it works, before any upkeep."""
    match card.effect:
        case "bonus":
            return 0.55 * card.amount * PRICES.get(pack.location[card.at[0]].resource or "", 0)
        case "find":
            return priced(card.gives) * (0.85 if len(card.at) > 1 else 0.7)
        case "scavenge":
            return 0.6 * priced(card.gives)
        case "produce":
            return priced(card.gives)
    return _WHOLE.get(card.effect) or _EACH[card.effect] * card.amount
