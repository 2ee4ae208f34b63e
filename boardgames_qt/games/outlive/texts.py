"""What cards say, worked out from their figures, for the log, the board and the table aid alike."""

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.outlive.goods import amount, in_words
from boardgames_qt.games.outlive.pack import Equipment, EventCard, Leader, OutlivePack, Tile

LOCATION_NOTES = {
    "wilds": msg("Each action takes one material. You may also hunt once a visit."),
    "base": msg("Each action takes one ammo, or the seaweed."),
    "dam": msg("Pay one microchip, then each action takes one water."),
    "ship": msg("Cans and a survivor, one hero to a slot. The first to arrive is first player from tonight."),
    "city": msg("Each action takes one piece of broken equipment or one search tile."),
}
RESOURCE_NOTES = {
    "meat": (msg("Meat"), msg("A supply. It spoils at the end of the night.")),
    "water": (msg("Water"), msg("A supply, and all that the airlock takes. Little of it keeps overnight.")),
    "can": (msg("Can"), msg("A supply that never spoils.")),
    "wood": (msg("Wood"), msg("A material, for building and repairs.")),
    "metal": (msg("Metal"), msg("A material, for building and repairs.")),
    "chip": (msg("Microchip"), msg("A material. One also starts the filter at the Dam.")),
    "ammo": (msg("Ammo"), msg("Each one saves an action in a hunt, or cancels a point of pressure.")),
}
GROUP_NAMES = {"supplies": msg("supplies"), "materials": msg("materials"), "ammo": msg("ammo")}
_SMALL_PRINT = {
    "bonus": msg("Collect there first. The extra comes from what the location has left."),
    "find": msg("It comes from the general stock as you arrive."),
    "rescue": msg("The survivor goes into the airlock or a built room as you arrive."),
    "press": msg("It works on one hero that is already weaker."),
}


def harm(pack: OutlivePack, event: EventCard, count: int) -> Message:
    """What an event does each day, in few enough words for its card."""
    if event.effect == "shortage":
        if set(event.at) == set(pack.cities):
            return msg("Each city: -%n tile(s)", n=count)
        if len(event.at) == 1 and (resource := pack.location[event.at[0]].resource):
            return msg("{place}: -{goods}", place=event.at[0], goods=amount(resource, count))
        return msg("{places}: -{n} each", places=event.at, n=count)
    if event.effect == "toll":
        if event.takes == ("supplies",):
            return msg("All lose %n (supply|supplies)", n=count)
        if event.takes == ("materials", "ammo"):
            return msg("All lose %n material(s) or ammo", n=count)
        return msg("All lose {n} of: {groups}", n=count, groups=tuple(GROUP_NAMES[group] for group in event.takes))
    return {
        "death": msg("All lose %n survivor(s)", n=count),
        "radiation": msg("Radiation +{n} for all", n=count),
        "weaken": msg("At most %n action(s) a visit", n=count),
        "less_meat": msg("Hunts give {n} less meat", n=count),
        "tough_prey": msg("Prey endurance +{n}", n=count),
    }[event.effect]


def item_notes(pack: OutlivePack, item: Equipment) -> list[Message]:
    notes = [_SMALL_PRINT[item.effect]] if item.effect in _SMALL_PRINT else []
    if partners := tuple(each.id for each in pack.equipment.items if each.symbol == item.symbol and each is not item):
        notes.append(msg("Completes a symbol for 1 SP with: {items}", items=partners))
    return notes


def leader_goods(leader: Leader) -> tuple[Message, ...]:
    tiles = (msg("%n search tile(s)", n=len(leader.searches)),) if leader.searches else ()
    return tiles if tiles and not leader.gives.total else in_words(leader.gives) + tiles


def leader_notes(leader: Leader) -> tuple[Message, ...]:
    return (
        msg("Age {n}", n=leader.age),
        msg("Brings: {goods}", goods=leader_goods(leader)),
        msg("Broken: {item}", item=leader.equipment),
        msg("Starts at: {places}", places=leader.starts),
    )


def tile_note(tile: Tile) -> Message:
    if tile.gives.kinds() == [tile.id] and not tile.cures:
        return RESOURCE_NOTES[tile.id][1]
    if tile.cures:
        return msg("A search tile that lowers your radiation by {n}.", n=tile.cures)
    return msg("A search tile that gives {goods}.", goods=in_words(tile.gives))
