"""A component of the pack as a piece: its look in the table's language, and its tooltip."""

from dataclasses import replace

from boardgames_qt.core.messages import Wording, msg
from boardgames_qt.games.outlive.effects import card_text
from boardgames_qt.games.outlive.goods import in_words
from boardgames_qt.games.outlive.hunting import endurance, meat_from
from boardgames_qt.games.outlive.pack import Equipment, EventCard, Leader, OutlivePack, Tile
from boardgames_qt.games.outlive.revisions import room_text
from boardgames_qt.games.outlive.state import UNBUILT, Outlive
from boardgames_qt.games.outlive.texts import harm, item_notes, leader_notes
from boardgames_qt.tabletop.board import Piece, Table
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.views.outlive.art import TOXIC, Badge, Token
from boardgames_qt.views.outlive.cards import SYMBOLS, EventFace, ItemCard, ItemTag, LeaderCard, PreyCard, picture_of
from boardgames_qt.views.outlive.posters import Poster
from boardgames_qt.views.outlive.rooms import Chamber


def item_card(pack: OutlivePack, card: Equipment, words: Wording, *, repaired: bool = False) -> ItemCard:
    used = list(dict.fromkeys(each.symbol for each in pack.equipment.items))
    symbol = (SYMBOLS if set(used) <= set(SYMBOLS) else used).index(card.symbol)
    title, text = words.name(card.id), words.say(card_text(pack, card))
    return ItemCard(title, text, picture_of(card.id), tuple(card.cost.units()), symbol, repaired)


def event_card(pack: OutlivePack, card: EventCard, words: Wording, players: int = 2) -> Poster:
    effect = words.say(harm(pack, card, card.amounts[players - 2]))
    cost, points = tuple(card.cost.units()), words.tr("{n} SP", n=card.points)
    return Poster(card.id, words.name(card.id), effect, words.tr("To solve at night"), cost, points)


def leader_card(pack: OutlivePack, card: Leader, words: Wording) -> LeaderCard:
    age, goods, broken, starts = map(words.say, leader_notes(card))
    power = words.say(card_text(pack, pack.item[card.equipment])) if card.equipment in pack.item else ""
    return LeaderCard(card.id, words.name(card.id), (age, goods, starts, broken, power))


def search_tile(tile: Tile) -> Look:
    if tile.gives.total:
        return Token(tile.gives.kinds()[0])
    return Badge("pill", TOXIC, 13) if tile.cures else Badge("package-open", "#9a8f80", 13)


def item(table: Table[Outlive], key: str, name: str, *, repaired: bool = False, small: bool = False) -> Piece:
    pack, words = table.view.pack, table.words
    card = pack.item[name]
    look = item_card(pack, card, words, repaired=repaired)
    condition = (
        msg("Repaired: 1 SP. It works once a round.")
        if repaired
        else msg("Broken. Repair it at night for {goods}.", goods=in_words(card.cost))
    )
    shown = ItemTag(look) if small else look
    return Piece(key, shown, tip=(look.title, look.words, condition, *item_notes(pack, card)), close_up=look)


def room(table: Table[Outlive], key: str, name: str, crew: int = 0) -> Piece:
    card, words = table.view.pack.room[name], table.words
    title, text, full = (
        words.tr("{card}", card=table.view.title(name)),
        words.say(room_text(table.view, name)),
        crew >= card.seats,
    )
    look = Chamber(title, text, picture_of(card.id), card.seats, card.upkeep, crew != UNBUILT, full)
    if crew == UNBUILT:
        condition = msg("Not built. It costs %n material(s).", n=table.view.pack.figures.room_cost)
    else:
        condition = msg("Full, and working.") if full else msg("It works once it holds %n survivor(s).", n=card.seats)
    upkeep = msg("With anyone inside, it eats %n (supply|supplies) a night.", n=card.upkeep)
    return Piece(key, look, tip=(title, text, condition, upkeep), close_up=replace(look, built=True))


def prey(table: Table[Outlive], key: str, name: str) -> Piece:
    """With the figures that hold for the seat in focus."""
    s, seat = table.view, table.focus
    look = PreyCard(table.words.name(name), name, endurance(s, seat, name), meat_from(s, seat, name))
    tip = (
        look.title,
        msg("Endurance {n}: pay it in actions and ammo, with at least one action.", n=look.endurance),
        msg("Meat for each kill of this kind: {row}", row=s.pack.animal[name].meat),
        msg("{seat} would get {n} meat.", seat=seat, n=look.meat),
    )
    return Piece(key, look, tip=tip)


def poster(table: Table[Outlive], name: str) -> Poster:
    return event_card(table.view.pack, table.view.pack.event[name], table.words, table.view.players)


def event(table: Table[Outlive], key: str, name: str) -> Piece:
    card, words, large = table.view.pack.event[name], table.words, poster(table, name)
    look = EventFace(large.title, large.words, picture_of(name), large.cost, large.points)
    price = msg("It strikes every day until solved at night for {goods}.", goods=in_words(card.cost))
    return Piece(key, look, tip=(look.title, words.say(card_text(table.view.pack, card)), price), close_up=large)


def leader(table: Table[Outlive], key: str, name: str) -> Piece:
    look = leader_card(table.view.pack, table.view.pack.leader[name], table.words)
    return Piece(key, look, tip=(look.title, *look.lines), close_up=look)
