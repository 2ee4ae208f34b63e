"""Pandemic in My box."""

from boardgames_qt.core.editing.schema import HIDDEN, Label
from boardgames_qt.core.messages import Wording, msg
from boardgames_qt.games.pandemic.pack import City, Disease, EventCard, PandemicPack, Role
from boardgames_qt.tabletop.box import Box
from boardgames_qt.tabletop.figures import Cube
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.views.pandemic.atlas import WorldAtlas
from boardgames_qt.views.pandemic.card_pieces import city_card, event_card
from boardgames_qt.views.pandemic.roles import role_card
from boardgames_qt.views.pandemic.world import strain

CITIES = ("cities",)
ABILITIES = {
    "treat_all": msg("Treats all of a colour, and clears cured cubes"),
    "dispatch": msg("Moves others' pawns, or one pawn to another"),
    "build_free": msg("Builds with no card, and flies from stations"),
    "cure_cheaply": msg("Cures with one card fewer"),
    "give_any_card": msg("Gives any city card"),
    "store_event": msg("Takes back a discarded event"),
    "quarantine": msg("Keeps cubes out of this city and its neighbours"),
}
EFFECTS = {
    "move_pawn": msg("Move any pawn to any city"),
    "build_station": msg("Build a station in any city"),
    "skip_infection": msg("Skip the next infection step"),
    "reorder_infections": msg("Rearrange the top infection cards"),
    "remove_infection": msg("Remove an infection discard from the game"),
}
LABELS = {
    "start": Label(msg("Starting city"), msg("The pawns and the first station begin here."), refers=CITIES),
    "actions": Label(msg("Actions in a turn")),
    "hand_limit": Label(msg("Hand limit")),
    "starting_hands": Label(msg("Cards dealt"), columns=[msg("%n player(s)", n=count) for count in (2, 3, 4)]),
    "cure_cards": Label(msg("Cards for a cure")),
    "stations": Label(msg("Research stations")),
    "outbreak_limit": Label(msg("Outbreaks that lose the game")),
    "infection_rates": Label(msg("Infection rate"), msg("The track's seven spaces, with commas between.")),
    "first_infections": Label(
        msg("First infections"), msg("The cubes for each card turned up in the set-up, with commas between.")
    ),
    "forecast_cards": Label(msg("Cards that Forecast rearranges")),
    "cubes": Label(msg("Cubes")),
    "colour": Label(msg("Disease"), refers=("diseases",)),
    "population": Label(msg("Population"), msg("Whoever is dealt the largest city goes first.")),
    "connections.items": Label(
        msg("Connection"), columns=[msg("One end"), msg("The other end")], refers=CITIES, owned=True
    ),
    "Spot.city": Label(None, refers=CITIES, owned=True),
    "x": HIDDEN,
    "y": HIDDEN,
    "ability": Label(msg("Ability"), words=ABILITIES),
    "effect": Label(msg("Effect"), words=EFFECTS),
}


def _disease(pack: PandemicPack, disease: Disease, words: Wording) -> Look:
    art = strain(pack, disease.id)
    return Cube(art.colour, art.mark, art.ink, art.rim)


def _city(pack: PandemicPack, city: City, words: Wording) -> Look:
    return city_card(pack, city.id, words)


def _role(pack: PandemicPack, role: Role, words: Wording) -> Look:
    return role_card(role, words)


def _event(pack: PandemicPack, event: EventCard, words: Wording) -> Look:
    return event_card(pack, event.id, words)


BOX = Box[PandemicPack](LABELS, {"diseases": _disease, "cities": _city, "roles": _role, "events": _event}, WorldAtlas())
