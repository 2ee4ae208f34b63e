"""Above and Below in My box."""

from collections.abc import Callable
from dataclasses import replace

from boardgames_qt.core.editing.schema import HIDDEN, Label
from boardgames_qt.core.messages import Wording, msg
from boardgames_qt.core.packs import Named
from boardgames_qt.games.above_and_below.book import Approach, Encounter, Reward, Tier
from boardgames_qt.games.above_and_below.pack import (
    CAVE,
    HAMMER,
    HOUSE,
    KEY,
    OUTPOST,
    QUILL,
    STAR,
    VILLAGER,
    Building,
    Figures,
    VillagePack,
    Villager,
)
from boardgames_qt.tabletop.box import Box
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.views.above_and_below.glyphs import Token
from boardgames_qt.views.above_and_below.portraits import Tile
from boardgames_qt.views.above_and_below.village_pieces import printed

ITEMS = ("goods", "drinks")
COUNTED = {
    VILLAGER: msg("villager"),
    HOUSE: msg("house, key house or star house"),
    OUTPOST: msg("outpost"),
    CAVE: msg("cave card, with or without an outpost"),
}
QUIRKS = {
    "unsettling": msg("Costs 1 reputation at each use"),
    "thrifty": msg("Builds for 1 coin less"),
    "wilful": msg("Obeys only on a roll of 3 or more"),
    "mechanical": msg("Recovers alone, with no bed or drink"),
}
POWERS = {
    "train_to_ready": msg("Trained villagers arrive ready"),
    "coin_when_building": msg("1 coin after each later building"),
    "coin_when_exploring": msg("1 coin after each successful exploration"),
    "drinks_as_coins": msg("Cider and potions count as coins"),
    "potion_each_round": msg("1 potion each round"),
}
FROM_THE_LEFT = msg("From the left.")
WHEN_BUILT = {
    "good": Label(msg("Goods to harvest"), refers=("goods",)),
    "potions": Label(msg("Potions when built")),
    "reputation": Label(msg("Reputation when built")),
}
LABELS = {
    "rounds": Label(msg("Rounds")),
    "coins": Label(msg("Starting coins")),
    "extra_coins": Label(
        msg("Extra starting coins"),
        msg("By place in the turn order."),
        columns=(msg("Two players"), msg("Three players"), msg("Four players")),
    ),
    "base_income": Label(msg("Income with an empty track")),
    "caves": Label(msg("Cave cards in the deck")),
    "lowest_bid": Label(msg("Lowest price in a trade")),
    "refresh_cost": Label(msg("Cost of replacing a row")),
    "reputation_awards": Label(msg("Points for the best reputations"), msg("First place first, with 3 or 4 players.")),
    "two_player_award": Label(msg("Points for the better reputation of two players")),
    "starting_house": Label(msg("Starting house")),
    "slot_points": Label(msg("Advancement track: points"), FROM_THE_LEFT),
    "slot_income": Label(msg("Advancement track: income"), FROM_THE_LEFT),
    "training_costs": Label(msg("Costs of training"), FROM_THE_LEFT),
    "reputation_points": Label(msg("Reputation track: points"), msg("Every space, worst first. A blank one is 0.")),
    "torch": Label(msg("Spaces worse than the torch"), msg("Everyone starts on the torch.")),
    "highest_bid": HIDDEN,
    "faces": Label(
        msg("Dice on the tile"),
        msg("The lowest roll and then its lanterns, for each line: “1 1, 3 2”."),
        columns=(msg("Lowest roll"), msg("Lanterns")),
    ),
    "tool": Label(msg("Tool"), words={HAMMER: msg("Hammer"), QUILL: msg("Quill")}),
    "quirk": Label(msg("Special rule"), words=QUIRKS),
    "cost": Label(msg("Cost")),
    "points": Label(msg("Points"), msg("As printed, without the 1 point that every building is worth.")),
    "each": Label(msg("Bonus points"), msg("For each of the things that you then choose.")),
    "per": Label(msg("Bonus for each"), words=COUNTED, refers=ITEMS, when=lambda card: bool(card.get("each"))),
    "beds": Label(msg("Beds")),
    "income": Label(msg("Extra income")),
    "income_per": Label(msg("+1 income for each"), words=COUNTED, refers=ITEMS),
    "stock": Label(msg("How many it holds"), when=lambda card: bool(card.get("good"))),
    "renews": Label(msg("Restocked each round"), when=lambda card: bool(card.get("good"))),
    "rerolls": Label(msg("Rerolls")),
    "power": Label(msg("Power"), words=POWERS),
    **WHEN_BUILT,
    **{f"starting_house.{field}": replace(label, when=lambda _: False) for field, label in WHEN_BUILT.items()},
    "starting_house.cost": HIDDEN,
    "paragraphs": Label(
        msg("Paragraph for each roll"),
        msg("Only for games with the printed book. A card that you have not entered names any paragraph, by lot."),
    ),
    **{
        f"{part.__name__}.{field}": HIDDEN
        for part in (Encounter, Approach, Tier, Reward)
        for field in part.__struct_fields__
    },
}


def _home(pack: VillagePack, figures: Figures, words: Wording) -> Look:
    return printed(figures.starting_house, HOUSE, words)


def _good(pack: VillagePack, good: Named, words: Wording) -> Look:
    return Token(good.id)


def _villager(pack: VillagePack, villager: Villager, words: Wording) -> Look:
    return Tile(villager, title=words.name(villager.id))


def _building(kind: str) -> Callable[[VillagePack, Building, Wording], Look]:
    return lambda pack, card, words: printed(card, kind, words)


BOX = Box[VillagePack](
    LABELS,
    {
        "figures": _home,
        "goods": _good,
        **dict.fromkeys(("starters", "villagers", "specials"), _villager),
        "houses": _building(HOUSE),
        "outposts": _building(OUTPOST),
        "key_houses": _building(KEY),
        "star_houses": _building(STAR),
    },
)
