"""The Villages tool: a tap for each good, building and villager that a village gains."""

from collections import Counter

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.above_and_below.aid import catalogue, tiles
from boardgames_qt.games.above_and_below.aid.deeds import MOST, SET
from boardgames_qt.games.above_and_below.aid.party import on_turn
from boardgames_qt.games.above_and_below.aid.village import Village, tiles_in_play
from boardgames_qt.games.above_and_below.pack import VillagePack

SHOWN = "village.shown"


def keep(p: Page[VillagePack]) -> None:
    village = Village(p, p.whose(SHOWN, msg("Tap what this village gains"), on_turn(p)))
    with p.of_seat(village.seat):
        income = village.income
        p.answer(msg("{seat}: income {coins}", seat=village.seat, coins="?" if income is None else income))
        goods = (Act(_heap(good.id, village.count(good.id)), village.placing([good.id])) for good in p.pack.goods.items)
        p.buttons(*goods, label=msg("A good goes on the track"))
        _recruits(p, village)
    tiles.read_faces(p, village.recruits)
    with p.of_seat(village.seat):
        p.counter(village.key("deeds"), msg("Reputation (torch = 0)"), village.deeds.reputation, -MOST, MOST, SET)
        _holdings(p, village)
    p.new_column()
    with p.of_seat(village.seat):
        for heading, cards in catalogue.rows(p.pack).items():
            p.buttons(*(Act(text, village.building(card)) for text, card in cards.items()), label=heading)


def _heap(thing: Message | str, count: int) -> Message:
    return msg("{item} ×{count}", item=thing, count=count) if count else msg("{name}", name=thing)


def _recruits(p: Page[VillagePack], village: Village) -> None:
    key = village.key("adding")

    def acts(offered: dict[Message, tiles.Tile]) -> list[Act]:
        return [Act(text, {**village.recruiting(tile), key: None}) for text, tile in offered.items()]

    another = Act(msg("Another tile…"), {key: not p.value(key)}, lit=bool(p.value(key)))
    p.buttons(*acts(tiles.known(p.pack)), another, label=msg("A villager joins"))
    if another.lit:
        p.buttons(*acts(tiles.others(p.pack, tiles_in_play(p))), label=msg("Which kind is it?"))


def _holdings(p: Page[VillagePack], village: Village) -> None:
    pack = p.pack
    held = [
        (_heap(slot.good or msg("Slot {number}", number=number), slot.goods), village.taking_back(number))
        for number, slot in enumerate(village.track, 1)
        if slot.goods
    ]
    held += [(tiles.label(pack, tile), village.dismissing(tile)) for tile in village.recruits]
    for card, count in Counter(village.built).items():
        held.append((_heap(catalogue.title(pack, card), count if count > 1 else 0), village.razing(card)))
    if not held:
        p.note(msg("Income, each party's odds and the score sheet are worked out from what you tap here."))
        p.note(
            msg("Pick a building by its income, points and rerolls. Beds, goods and other powers do not matter here.")
        )
    elif p.check(village.key("mending"), msg("Take something back")):
        p.buttons(*(Act(msg("× {tile}", tile=name), changes) for name, changes in held))
    else:
        p.note(msg("{name}", name=tuple(name for name, _ in held)))
