"""The words on a room, an item or an event: its own text, or else what the game can say of its effect."""

from collections.abc import Mapping
from functools import cache

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.outlive.goods import in_words
from boardgames_qt.games.outlive.pack import Card, Effect, EventCard, Harm, OutlivePack, as_written
from boardgames_qt.games.outlive.texts import GROUP_NAMES
from boardgames_qt.shipped import shipped

_EFFECTS: Mapping[Effect, Message] = {
    "roam": msg("One move of any length."),
    "find": msg("{places}: gain {goods} on arriving."),
    "rescue": msg("{places}: gain %n survivor(s) on arriving."),
    "bonus": msg("{places}: collect {n} more."),
    "free_dam": msg("The Dam needs no chip."),
    "higher_slot": msg("Up to %n slot(s) higher on the ship."),
    "ship_cans": msg("The ship gives %n more can(s)."),
    "any_slot": msg("The ship gives %n more can(s), even in a taken slot."),
    "hunt_strength": msg("One hunt takes %n action(s) less."),
    "hunt_meat": msg("One hunt gives {n} more meat."),
    "track": msg("Hunt any prey in the pile."),
    "peek": msg("Look through one city's search tiles in secret."),
    "extra_search": msg("One search draws %n more tile(s)."),
    "scavenge": msg("One empty crate gives {goods}."),
    "press": msg("+{n} pressure on one rival."),
    "extort": msg("You pick the tribute from one rival."),
    "armour": msg("-{n} pressure from one rival."),
    "guard": msg("Cancel one rival's pressure on your weakest hero."),
    "immunity": msg("Ignore every event but shortages."),
    "event_discount": msg("One event costs {n} less in materials or ammo, or {half} less in supplies."),
    "cistern": msg("{n} water each night, which cannot be kept."),
    "ventilation": msg("Block {n} radiation each night."),
    "build_discount": msg("One room costs %n material(s) less to build."),
    "decontaminate": msg("Lower your radiation by {n} each night."),
    "produce": msg("Gain {goods} each night."),
    "nursery": msg("Gain 1 survivor here each night, up to {n}."),
    "draw": msg("Draw %n broken item(s) each night."),
    "recycle": msg("Break up one item for the materials it costs."),
    "workshop": msg("Draw 1 item. One repair costs %n material(s) less."),
    "repair_discount": msg("One repair costs %n material(s) less."),
}
_HARMS: Mapping[Harm, Message] = {
    "shortage": msg("There is less to take at: {places}."),
    "toll": msg("Everyone loses {groups}, or else a survivor."),
    "death": msg("Everyone loses survivors."),
    "radiation": msg("Everyone's radiation rises."),
    "weaken": msg("Heroes' actions are capped."),
    "less_meat": msg("Every hunt gives less meat."),
    "tough_prey": msg("All prey has more endurance."),
}


def uses(effect: Effect, *marks: str) -> bool:
    """Whether its sentence has one of these placeholders, and so its card that field."""
    return any(mark in _EFFECTS[effect].source for mark in marks)


def card_text(pack: OutlivePack, card: Card | EventCard) -> Message:
    """A text of ours gives way once the card no longer does what ours did."""
    meant = _our_texts().get(card.text)
    if card.text and (meant is None or _meaning(pack, card) in meant):
        return as_written(card.text)
    return _worded(card)


def _worded(card: Card | EventCard) -> Message:
    if isinstance(card, EventCard):
        groups = tuple(GROUP_NAMES[group] for group in card.takes)
        return Message(_HARMS[card.effect].source, (("places", card.at), ("groups", groups)))
    figures = ("n", card.amount), ("half", card.amount // 2), ("places", card.at), ("goods", in_words(card.gives))
    return Message(_EFFECTS[card.effect].source, figures)


def _meaning(pack: OutlivePack, card: Card | EventCard) -> object:
    """With what our texts take for granted elsewhere in the pack."""
    granted = {"build_discount": pack.figures.room_cost, "guard": min(pack.figures.heroes)}
    return _worded(card), tuple(map(pack.location.get, card.at)), granted.get(card.effect)


@cache
def _our_texts() -> Mapping[str, list[object]]:
    ours, found = shipped("outlive", OutlivePack)(), dict[str, list[object]]()
    cards: list[Card | EventCard] = [*ours.rooms.items, *ours.equipment.items, *ours.events.items]
    for card in cards:
        found.setdefault(card.text, []).append(_meaning(ours, card))
    return found
