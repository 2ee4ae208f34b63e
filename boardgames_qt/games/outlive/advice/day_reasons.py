"""The merits of what a hero does by day."""

from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.games.outlive.advice.ledger import Ledger
from boardgames_qt.games.outlive.advice.worth import priced
from boardgames_qt.games.outlive.cities import search_aids
from boardgames_qt.games.outlive.day import Visit, actions_for, dam_toll, haul
from boardgames_qt.games.outlive.effects import card_text
from boardgames_qt.games.outlive.goods import amount, in_words
from boardgames_qt.games.outlive.notation import SEARCH_UNAIDED
from boardgames_qt.games.outlive.pressure import Threaten, owed, threats
from boardgames_qt.games.outlive.shelter import vacancies
from boardgames_qt.games.outlive.ship import cans_from, open_slots
from boardgames_qt.games.outlive.state import Outlive

AN_ACTION = 0.45


def walking(book: Ledger, s: Outlive, move: Move, *, goes_on: bool) -> None:
    """Unless the line `goes_on` to act there, what the location offers counts as well."""
    seat, end, home = book.seat, move.to, s.shelters[book.seat]
    strength = s.strength(seat, move.place)
    book.note(("leaves", move.place), 0.01, msg("It frees {place} for another of your heroes.", place=move.place))
    if due := sum(owed(s, each.defender, each.points) for each in threats(s, seat, strength, end)):
        book.note(
            "pressure", 0.8 * due, msg("Its pressure takes %n resource(s) from rivals, unless they resist.", n=due)
        )
    for key in s.ready_at(seat, "find", end):
        gives = s.pack.card[key].gives
        says = msg("Your {card} gives {goods} there.", card=s.title(key), goods=in_words(gives))
        book.note(("find", key), priced(gives), says)
    for key in s.ready_at(seat, "rescue", end) if vacancies(s, seat) else ():
        book.note(("find", key), 1.1, msg("Your {card} finds a survivor there.", card=s.title(key)))
    weakest = min(s.strength(seat, place) for place in home.heroes if place not in home.standing)
    says = msg("It keeps your hero {n} for a later turn, when it can press weaker rivals.", n=strength)
    book.note(("hero", strength), -0.3 * (strength - weakest), says)
    _standing_there(book, s, strength, end)
    if s.pack.location[end].kind == "ship":
        _boarding(book, s, strength, goes_on)
    elif end in s.searches:
        _entering(book, s, strength, end)
    elif not goes_on and s.stock[end] and home.goods.chip >= dam_toll(s, seat, end):
        resource, count = str(s.pack.location[end].resource), haul(s, seat, end, actions_for(s, seat, strength))
        book.note(("gain", resource), 0.25 * count, msg("You can take {goods} there.", goods=amount(resource, count)))


def _standing_there(book: Ledger, s: Outlive, strength: int, end: str) -> None:
    near = s.pack.within_stride[end]
    stronger = [
        s.strength(rival, place) - strength
        for rival in s.from_seat(book.seat)[1:]
        for place in s.shelters[rival].heroes
        if place in near and place not in s.shelters[rival].standing and end not in s.shelters[rival].standing
    ]
    says = msg("It leaves your hero where no stronger rival is near enough to press it.")
    book.note("exposed", -0.3 * max([0, *stronger]), says)
    if book.days and s.pack.cans.get(strength) and any(s.pack.location[place].kind == "ship" for place in near):
        says = msg("Tomorrow your hero {n} will be in reach of the ship.", n=strength)
        book.note(("near ship", strength), 0.15 * s.pack.cans[strength], says)


def _boarding(book: Ledger, s: Outlive, strength: int, goes_on: bool) -> None:
    if not s.berths and s.token != book.seat:
        book.note("token", 0.6, msg("You become first player, with the first chance at tonight's events."))
    if not goes_on:
        cans = max(cans_from(s, book.seat, slot) for slot in open_slots(s, book.seat, strength))
        book.note(("gain", "can"), 0.5 * cans, msg("You can take {goods} there.", goods=amount("can", cans)))
    if vacancies(s, book.seat):
        book.note("survivor", 1, msg("The ship brings a survivor as well as cans."))


def _entering(book: Ledger, s: Outlive, strength: int, city: str) -> None:
    extra = s.power(search_aids(s, book.seat, city))
    tiles = min(s.searches[city].size, actions_for(s, book.seat, strength) + extra)
    book.note("tiles", 0.3 * tiles, msg("You can draw up to %n search tile(s) there.", n=tiles))


def acting(book: Ledger, s: Outlive, step: Visit, move: Move) -> None:
    seat, home = book.seat, s.shelters[book.seat]
    match move.verb:
        case "collect":
            if (extra := haul(s, seat, step.place, move.number) - move.number) > 0:
                card, goods = s.ready_at(seat, "bonus", step.place)[0], str(s.pack.location[step.place].resource)
                says = msg("Your {card} adds {goods} for no action.", card=s.title(card), goods=amount(goods, extra))
                book.note(("bonus", card), 0.4 * extra, says)
        case "hunt" if book.days and home.kills.count(move.card) + 1 < len(s.pack.animal[move.card].meat):
            says = msg("Your next {prey} will yield more meat for this kill.", prey=move.card)
            book.note(("kill", move.card), 0.1 * book.days, says)
        case "salvage":
            _salvaging(book, s, move.card)
        case "search":
            _searching(book, s, step.place, move)
        case "seaweed" if home.radiation > s.pack.shelter.best_level:
            book.note("seaweed", 1.1, msg("Radiation counts in your score, and only one player gets this today."))
        case "seaweed":
            book.note("seaweed", 0.3, msg("No rival can have it today once you do."))
        case "pass" if any(other.verb not in ("pass", "peek") for other in s.moves()):
            book.harms("idle", s.actions, AN_ACTION, lambda n: msg("It puts %n more action(s) to use.", n=n))


def after_hunting(book: Ledger, end: Outlive) -> None:
    """A line stops when the next prey is turned up, but the visit goes on."""
    visit = next((step for step in reversed(end.agenda) if isinstance(step, Visit)), None)
    if visit and visit.hunted and not visit.collected and end.actions and end.stock[visit.place]:
        resource, count = str(end.pack.location[visit.place].resource), haul(end, book.seat, visit.place, end.actions)
        says = msg("It leaves the actions to take {goods} as well.", goods=amount(resource, count))
        book.note(("gain", resource), 0.25 * count, says)


def _salvaging(book: Ledger, s: Outlive, item: str) -> None:
    card, goods = s.pack.item[item], s.shelters[book.seat].goods
    affordable = card.cost & goods == card.cost
    if partner := book.partner(s, item):
        says = msg("Once repaired, the {item} completes a symbol with your {other}.", item=item, other=partner)
    elif book.days:
        says = msg("It takes the {item}. Once repaired: {effect}", item=item, effect=card_text(s.pack, card))
    elif affordable:
        says = msg("You have the materials to repair the {item} tonight, for 1 SP.", item=item)
    else:
        says = msg("The {item} is worth 1 SP if you can repair it tonight.", item=item)
    book.note(("salvage", item), (0.6 if affordable else 0.45) * book.item_worth(s, item), says)


def _searching(book: Ledger, s: Outlive, city: str, move: Move) -> None:
    pile, aids = s.searches[city], search_aids(s, book.seat, city)
    if move == SEARCH_UNAIDED:
        book.note("unaided", 0.2, msg("It saves the room's extra tiles for a later search today."))
    elif aids:
        says = msg("Your {card} draws more tiles for the same action.", card=s.title(aids[0]))
        book.note("aided", AN_ACTION * min(s.power(aids), pile.size - 1), says)
    if book.seat in pile.layers[0].known_to and book.seat in book.view.searches[city].layers[0].known_to:
        book.note("search", AN_ACTION, msg("You have seen the next tile: {tile}.", tile=pile.layers[0].cards[0]))
        return
    tiles = [s.pack.tile[tile] for tile in book.view.searches[city].unseen()]
    good = sum(bool(tile.cures or tile.gives.total) for tile in tiles)
    says = msg("A search costs one action, and {good} of the {n} unseen tiles give something.", good=good, n=len(tiles))
    book.note("search", 0.05 + 0.55 * good / len(tiles), says)


def pressing(book: Ledger, s: Outlive, move: Move) -> None:
    """The attacker's moves and the defender's."""
    match move.verb:
        case "aim" if s.pack.card[move.card].effect == "press":
            book.note(
                ("press", move.seat), 0.7, msg("It costs nothing, and {seat} has more to answer.", seat=move.seat)
            )
        case "aim":
            book.note(("extort", move.seat), 0.5, msg("You pick what {seat} gives up.", seat=move.seat))
        case "resist":
            book.note("resist", 0.4, msg("One ammo keeps one of your supplies or materials from a rival."))
        case "use":
            book.note(("shield", move.card), 1, msg("It cancels pressure without spending anything."))
        case "give":
            says = msg("Of what you could hand over, {goods} is the easiest to spare.", goods=amount(move.kind))
            book.note(("give", move.kind), 0.02, says)
        case "pass" if isinstance(s.step, Threaten):
            book.note("unspent", 0.02, msg("It stays ready for the rest of the day."))
        case "pass" if s.moves() != [PASS]:
            book.note("unspent", 0.02, msg("You keep your defences for later."))
