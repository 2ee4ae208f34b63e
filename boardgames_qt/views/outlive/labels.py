"""What My box calls Outlive's fields, effects and harms."""

from boardgames_qt.core.editing.schema import HIDDEN, Label
from boardgames_qt.core.messages import msg
from boardgames_qt.games.outlive.effects import uses
from boardgames_qt.games.outlive.texts import GROUP_NAMES, RESOURCE_NOTES
from boardgames_qt.views.outlive.cards import SYMBOLS

PLACES = ("locations",)
BY_PLAYERS = [msg("%n player(s)", n=count) for count in (2, 3, 4)]
RESOURCES = {resource: name for resource, (name, _) in RESOURCE_NOTES.items()}
EFFECTS = {
    "roam": msg("Move: go any distance"),
    "find": msg("Arrive: gain free goods"),
    "rescue": msg("Arrive: gain N survivors"),
    "bonus": msg("Collect: take N more from the location"),
    "free_dam": msg("Dam: pay no microchip"),
    "higher_slot": msg("Ship: go up to N slots higher"),
    "ship_cans": msg("Ship: gain N more cans"),
    "any_slot": msg("Ship: gain N more cans, even in a taken slot"),
    "hunt_strength": msg("Hunt: spend N fewer actions"),
    "hunt_meat": msg("Hunt: gain N more meat"),
    "track": msg("Hunt: choose any prey in the pile"),
    "peek": msg("Search: look through a city's tiles"),
    "extra_search": msg("Search: draw N more tiles"),
    "scavenge": msg("Search: an empty crate gives goods"),
    "press": msg("Pressure: put N more on a rival"),
    "extort": msg("Pressure: pick what the rival gives"),
    "armour": msg("Pressure: suffer N less"),
    "guard": msg("Pressure: cancel it on your weakest hero"),
    "immunity": msg("Events: ignore all but shortages"),
    "event_discount": msg("Events: pay N less in materials or ammo, or half N in supplies"),
    "cistern": msg("Night: gain N water that cannot be kept"),
    "ventilation": msg("Night: block N radiation"),
    "build_discount": msg("Night: build for N materials less"),
    "decontaminate": msg("Night: lower your radiation by N"),
    "produce": msg("Night: gain goods"),
    "nursery": msg("Night: gain a survivor in this room, up to N"),
    "draw": msg("Night: draw N broken items"),
    "recycle": msg("Night: break an item up for its materials"),
    "workshop": msg("Night: draw an item, and repair for N materials less"),
    "repair_discount": msg("Night: repair for N materials less"),
}
HARMS = {
    "shortage": msg("Shortage: locations lose N each"),
    "toll": msg("Everyone loses N goods, or else a survivor"),
    "death": msg("Everyone loses N survivors"),
    "radiation": msg("Everyone's radiation rises by N"),
    "weaken": msg("A hero has at most N actions"),
    "less_meat": msg("Every hunt gives N less meat"),
    "tough_prey": msg("All prey has N more endurance"),
}
KINDS = {
    "wilds": msg("A resource and prey"),
    "base": msg("A resource and the seaweed"),
    "dam": msg("A resource, after paying a microchip"),
    "ship": msg("Cargo Ship"),
    "city": msg("A city, with equipment and search tiles"),
}
LETTERS = {symbol: msg("Symbol {letter}", letter=chr(ord("A") + at)) for at, symbol in enumerate(SYMBOLS)}
LABELS = {
    **{f"Goods.{resource}": Label(name) for resource, name in RESOURCES.items()},
    "text": Label(
        msg("Text"),
        msg(
            "It changes no rule. Leave it empty and the game words the effect itself, as it does in place of our text "
            "once you change the effect."
        ),
    ),
    "heroes": Label(msg("Heroes' strengths")),
    "stride": Label(msg("Most steps in a move")),
    "radiation": Label(msg("Radiation each night"), msg("One figure for each round, with commas between.")),
    "survivors": Label(msg("Survivors at the start")),
    "rooms_dealt": Label(msg("Rooms dealt to each player")),
    "room_cost": Label(msg("Materials to build a room")),
    "room_points": Label(msg("SP for full rooms"), msg("For 1 to 7 of them, with commas between.")),
    "Figures.prey": Label(msg("Prey in each pile"), columns=BY_PLAYERS),
    "search_tiles": Label(msg("Search tiles in each city"), columns=BY_PLAYERS),
    "display": Label(msg("Equipment in each city")),
    "water_kept": Label(msg("Water kept overnight")),
    "airlock": Label(msg("Airlock rows"), msg("The spaces in each, with commas between. A row in use drinks 1 water.")),
    "best_level": Label(msg("Best radiation level"), msg("Everyone starts at 0, so three spaces better is -3.")),
    "gauge": Label(msg("SP on the gauge"), msg("For every space from the best to the worst, with commas between.")),
    "Location.name": Label(msg("Name"), msg("The list goes clockwise round the board, from the top left.")),
    "kind": Label(msg("What it has"), words=KINDS),
    "resource": Label(msg("Resource"), words=RESOURCES, when=lambda place: place["kind"] not in ("ship", "city")),
    "location": Label(msg("Location"), refers=PLACES, owned=True),
    "counts": Label(msg("Stock after dawn"), columns=BY_PLAYERS),
    "strength": Label(msg("Hero's strength")),
    "cans": Label(msg("Cans")),
    "endurance": Label(msg("Endurance")),
    "Prey.meat": Label(msg("Meat"), msg("For a first kill of this kind, a second and so on, with commas between.")),
    "printed": HIDDEN,
    "gives": Label(msg("Gives")),
    "cures": Label(msg("Lowers radiation by")),
    "Card.effect": Label(msg("Effect"), words=EFFECTS),
    "amount": Label(msg("N in the effect"), when=lambda card: uses(card["effect"], "{n}", "%n")),
    "Card.at": Label(msg("Where"), refers=PLACES, when=lambda card: uses(card["effect"], "{places}")),
    "Card.gives": Label(msg("Gives"), when=lambda card: uses(card["effect"], "{goods}")),
    "seats": Label(msg("Survivors to fill it")),
    "upkeep": Label(msg("Supplies each night")),
    "standard": Label(msg("In every shelter"), msg("Otherwise it is among the rooms that are dealt.")),
    "Equipment.cost": Label(msg("To repair")),
    "symbol": Label(msg("Symbol"), msg("Give the same one to two items whose halves match."), words=LETTERS),
    "age": Label(msg("Age"), msg("The oldest leader goes first.")),
    "starts": Label(msg("Heroes start at"), refers=PLACES),
    "Leader.equipment": Label(msg("Broken equipment"), refers=("equipment",)),
    "searches": Label(msg("Free search tiles"), msg("Name a city once for each tile drawn there."), refers=PLACES),
    "EventCard.effect": Label(msg("Effect"), words=HARMS),
    "amounts": Label(msg("N in the effect"), columns=BY_PLAYERS),
    "EventCard.cost": Label(msg("To solve at night")),
    "points": Label(msg("SP for solving it")),
    "EventCard.at": Label(msg("Where"), refers=PLACES, when=lambda card: card["effect"] == "shortage"),
    "takes": Label(msg("Paid in"), words=GROUP_NAMES, when=lambda card: card["effect"] == "toll"),
}
