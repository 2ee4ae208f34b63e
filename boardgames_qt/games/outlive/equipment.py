"""Drawing equipment, and the sixth step of the night: repairing it."""

from itertools import combinations

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.piles import Pile, without
from boardgames_qt.core.steps import Automatic, Draw, SeatChoice
from boardgames_qt.games.outlive.arithmetic import discounted
from boardgames_qt.games.outlive.goods import in_words
from boardgames_qt.games.outlive.notation import DRAW, REPAIR
from boardgames_qt.games.outlive.shelter import Pay
from boardgames_qt.games.outlive.state import Night, Outlive


def receive(s: Outlive, seat: int, item: str) -> None:
    s.change(seat, broken=(*s.shelters[seat].broken, item))


def discard(s: Outlive, items: tuple[str, ...]) -> None:
    s.scrap = tuple(sorted(s.scrap + items))


class FromDeck(Draw[Outlive], frozen=True):
    """The discards are shuffled when the deck runs out."""

    topic = "equipment"
    verb = DRAW

    def pile(self, s: Outlive) -> Pile:
        return s.equipment_deck if s.equipment_deck.layers else s.equipment_deck.reshuffled(s.scrap)

    def drawn(self, s: Outlive, card: str, rest: Pile) -> None:
        if not s.equipment_deck.layers:
            s.scrap = ()
        s.equipment_deck = rest


class Display(FromDeck, frozen=True):
    brisk = True
    city: str

    def drawn(self, s: Outlive, card: str, rest: Pile) -> None:
        super().drawn(s, card, rest)
        s.displays[self.city] += (card,)


class DrawItem(FromDeck, frozen=True):
    """Nobody may own two of a kind, so a second copy is discarded and drawn again."""

    seat: int

    def waits(self, s: Outlive) -> bool:
        return not all(map(s.shelters[self.seat].owns, (*s.equipment_deck.unseen(), *s.scrap)))

    def drawn(self, s: Outlive, card: str, rest: Pile) -> None:
        super().drawn(s, card, rest)
        if s.shelters[self.seat].owns(card):
            discard(s, (card,))
            s.push(self)
        else:
            receive(s, self.seat, card)
            s.tell("{seat} drew a broken {item}", "layers", Kind.DRAW, seat=self.seat, item=card)


def idle_workshops(s: Outlive, seat: int) -> list[str]:
    return [key for key in s.ready(seat, "workshop") if key not in s.shelters[seat].drawn]


def draw_with(s: Outlive, seat: int, rooms: list[str]) -> None:
    """A Workshop draws one item and keeps its discount. Any other room is used up."""
    workshops = [key for key in rooms if s.pack.card[key].effect == "workshop"]
    if workshops:
        s.change(seat, drawn=tuple(sorted((*s.shelters[seat].drawn, *workshops))))
    s.push(*[DrawItem(seat)] * (len(workshops) + s.use(seat, [key for key in rooms if key not in workshops])))


class OpenWorkshop(Automatic[Outlive], frozen=True):
    seat: int

    def run(self, s: Outlive) -> None:
        s.night = Night.REPAIRS
        s.push(Repair(self.seat))
        draw_with(s, self.seat, idle_workshops(s, self.seat))


def repair_price(s: Outlive, item: str, helpers: tuple[str, ...]) -> int:
    return discounted(s.pack.item[item].cost.total, [s.pack.card[key].amount for key in helpers])


class Repair(SeatChoice[Outlive], frozen=True):
    """A move names the item and the rooms whose discounts go towards it. The owner picks what to leave unpaid."""

    topic = "equipment"
    MOST_HELPERS = 3

    def waits(self, s: Outlive) -> bool:
        return bool(s.shelters[self.seat].broken) and len(self.moves(s)) > 1

    def moves(self, s: Outlive) -> list[Move]:
        shelter, moves = s.shelters[self.seat], []
        rooms = s.ready(self.seat, "workshop") + s.ready(self.seat, "repair_discount")
        teams = [team for size in range(min(len(rooms), self.MOST_HELPERS) + 1) for team in combinations(rooms, size)]
        for item in shelter.broken:
            held = (s.pack.item[item].cost & shelter.goods).total
            for team in teams:
                idle = team and not all(repair_price(s, item, without(team, key)) for key in team)
                if not idle and repair_price(s, item, team) <= held:
                    moves.append(REPAIR[item, *team])
        return [*moves, PASS]

    def play(self, s: Outlive, move: Move) -> None:
        if move == PASS:
            return
        seat, item, helpers = self.seat, move.card, move.rest
        s.use(seat, list(helpers))
        shelter = s.shelters[seat]
        s.refit(seat, broken=without(shelter.broken, item), repaired=(*shelter.repaired, item))
        s.tell("{seat} repaired the {item}", "wrench", Kind.PLACE, tone=Tone.GOOD, seat=seat, item=item)
        offered = s.pack.item[item].cost & shelter.goods
        s.push(Pay(seat, repair_price(s, item, helpers), offered, msg("repair")), self)

    def prompt(self, s: Outlive) -> Message:
        return msg("Choose broken equipment to repair.")

    def describe(self, s: Outlive, move: Move) -> Message:
        if move == PASS:
            return msg("Repair nothing more")
        if not move.rest:
            return msg("Repair the {item} for {goods}", item=move.card, goods=in_words(s.pack.item[move.card].cost))
        rooms, price = tuple(map(s.title, move.rest)), repair_price(s, move.card, move.rest)
        return msg("Repair the {item} for %n material(s), using: {rooms}", item=move.card, n=price, rooms=rooms)
