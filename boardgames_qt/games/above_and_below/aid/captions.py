"""Buildings, items and villagers in words and symbols, for the guide and for the board."""

from collections.abc import Iterator

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.above_and_below.pack import (
    CAVE,
    CIDER,
    HOUSE,
    KEY,
    OUTPOST,
    POTION,
    STAR,
    VILLAGER,
    Building,
    VillagePack,
)

KINDS = {HOUSE: msg("House"), OUTPOST: msg("Outpost"), KEY: msg("Key house"), STAR: msg("Star house")}
COUNTED = {VILLAGER: msg("villager"), HOUSE: msg("house"), OUTPOST: msg("outpost"), CAVE: msg("cave")}
POWERS = {
    "train_to_ready": ("quill", msg("Arrive ready"), msg("Villagers that you train arrive ready.")),
    "coin_when_building": ("coins", msg("+1 per build"), msg("Gain 1 coin after each later building.")),
    "coin_when_exploring": ("coins", msg("+1 per success"), msg("Gain 1 coin after each successful exploration.")),
    "drinks_as_coins": ("cider", msg("Pay in drinks"), msg("Cider and potions count as coins when you pay.")),
    "potion_each_round": ("potion", msg("1 each round"), msg("Gain a potion with your income each round.")),
}
DRINKS = {
    CIDER: msg("At the end of a round, makes an exhausted villager ready without a bed."),
    POTION: msg("At the end of a round, turns an injured villager into an exhausted one."),
}
TOOLS = {"hammer": msg("Has a hammer, and so can build."), "quill": msg("Has a quill, and so can train.")}
QUIRKS = {
    "unsettling": msg("Each time that she is put to work, you lose 1 reputation."),
    "thrifty": msg("Builds for 1 coin less."),
    "wilful": msg("Obeys on a roll of 3 or more, and is otherwise exhausted for nothing."),
    "mechanical": msg("Recovers one step each round by himself, and takes no bed, cider or potion."),
}


def effects(card: Building) -> Iterator[tuple[tuple[str, ...], Message, Message]]:
    """Each thing that it does: its glyphs, a word or two for the card, and a sentence for the tooltip."""
    if card.beds:
        yield ("bed",), msg("%n bed(s)", n=card.beds), msg("Rests %n villager(s) each round.", n=card.beds)
    if card.good and card.renews:
        yield (card.good,), msg("1 each round"), msg("Grows {good} again each round if it is empty.", good=card.good)
    elif card.good:
        short = msg("{count} to harvest", count=card.stock)
        yield (
            (card.good,),
            short,
            msg("Holds {good} ×{count}, and is never restocked.", good=card.good, count=card.stock),
        )
    if card.income:
        yield ("coins",), msg("Income +{more}", more=card.income), msg("Adds {more} to your income.", more=card.income)
    if card.income_per:
        long = msg("Adds 1 to your income for each of these that you own: {things}.", things=things(card.income_per))
        yield card.income_per, msg("Income +{more}", more=1), long
    if card.potions:
        short = msg("%n potion(s)", n=card.potions)
        yield ("potion",), short, msg("Gives %n potion(s) when built.", n=card.potions)
    if card.reputation:
        short = msg("Reputation {change}", change=f"+{card.reputation}")
        yield ("torch",), short, msg("Gives {more} reputation when built.", more=card.reputation)
    if card.rerolls:
        yield (
            ("die",),
            msg("%n reroll(s)", n=card.rerolls),
            msg("Gives %n reroll(s) in each exploration.", n=card.rerolls),
        )
    if card.power:
        symbol, short, long = POWERS[card.power]
        yield (symbol,), short, long
    if card.points:
        yield ("points",), msg("%n point(s)", n=card.points), msg("Scores %n extra point(s).", n=card.points)
    if card.each:
        long = msg("Scores %n point(s) for each of these that you own: {things}.", n=card.each, things=things(card.per))
        yield card.per, msg("%n pt(s) each", n=card.each), long


def things(counted: tuple[str, ...]) -> tuple[Message | str, ...]:
    return tuple(COUNTED.get(thing, thing) for thing in counted)


def sign(card: Building) -> str:
    """The glyph on its signboard."""
    return card.good or next((names[0] for names, _, _ in effects(card) if names), "")


def item_tip(item: str) -> tuple[Message, ...]:
    return msg("{name}", name=item), DRINKS.get(item, msg("Goods score only once they are on the track."))


def building_tip(pack: VillagePack, name: str) -> tuple[Message, ...]:
    card = pack.building[name]
    heading = msg("{name} · {kind} · %n coin(s)", name=name, kind=KINDS[pack.kind[name]], n=card.cost)
    return heading, *(long for _, _, long in effects(card)), msg("Like every building, it is worth 1 point.")


def villager_tip(pack: VillagePack, name: str) -> tuple[Message, ...]:
    villager = pack.villager[name]
    faces = (msg("On {roll} or more: %n lantern(s)", roll=roll, n=count) for roll, count in villager.faces)
    notes = TOOLS.get(villager.tool or ""), QUIRKS.get(villager.quirk or "")
    return msg("{name}", name=name), *faces, *filter(None, notes)
