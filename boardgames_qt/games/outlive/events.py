"""Events: one more each day, all striking every day until somebody solves them at night."""

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.piles import Pile, without
from boardgames_qt.core.steps import Automatic, Draw, SeatChoice
from boardgames_qt.games.outlive.arithmetic import discounted
from boardgames_qt.games.outlive.goods import GROUPS, Goods, in_words
from boardgames_qt.games.outlive.notation import EVENT, SOLVE
from boardgames_qt.games.outlive.shelter import Lose, Pay, irradiate
from boardgames_qt.games.outlive.state import Outlive
from boardgames_qt.games.outlive.texts import harm


class Reveal(Draw[Outlive], frozen=True):
    topic = "events"
    verb = EVENT

    def pile(self, s: Outlive) -> Pile:
        return s.event_deck

    def drawn(self, s: Outlive, card: str, rest: Pile) -> None:
        s.event_deck = rest
        s.calendar += (card,)
        s.events += (card,)
        text = harm(s.pack, s.pack.event[card], s.pack.event[card].amounts[s.players - 2])
        s.tell("{event} · {text}", "siren", Kind.DISASTER, at=card, tone=Tone.ALERT, beat=True, event=card, text=text)
        s.push(*map(Strike, s.events))


class Strike(Automatic[Outlive], frozen=True):
    event: str

    def run(self, s: Outlive) -> None:
        card = s.pack.event[self.event]
        count = card.amounts[s.players - 2]
        if self.event != s.calendar[-1]:
            s.tell("Still unsolved: {event}", "hourglass", Kind.DISASTER, at=self.event, beat=True, event=self.event)
        if card.effect != "shortage":
            s.push(*(Suffer(seat, self.event) for seat in s.from_seat(s.token) if not s.ready(seat, "immunity")))
            return
        for place in card.at:
            if place in s.searches:
                s.searches[place] = s.searches[place].cut_to(s.searches[place].size - count)
            else:
                s.stock[place] = max(0, s.stock[place] - count)


class Suffer(Automatic[Outlive], frozen=True):
    """Whoever cannot pay a toll in full keeps the goods and loses a survivor."""

    seat: int
    event: str

    def run(self, s: Outlive) -> None:
        card = s.pack.event[self.event]
        count = card.amounts[s.players - 2]
        if card.effect == "toll":
            offered = s.shelters[self.seat].goods.only(kind for group in card.takes for kind in GROUPS[group])
            toll = Pay(self.seat, count, offered, msg("{card}", card=self.event), toll=True)
            s.push(toll if offered.total >= count else Lose(self.seat, 1))
        elif card.effect == "death":
            s.push(Lose(self.seat, count))
        elif card.effect == "radiation":
            irradiate(s, self.seat, count)


def relief(s: Outlive, seat: int, group: str) -> int:
    """What the discount takes off one group: its amount in materials or ammo, or half as much in supplies."""
    whole = s.power(s.ready(seat, "event_discount")[:1])
    return whole // 2 if group == "supplies" else whole


def _bills(s: Outlive, seat: int, move: Move) -> list[tuple[int, Goods]]:
    """For each group of resources, how many a `solve` must pay and the goods that count towards it."""
    cost, goods, eased = s.pack.event[move.card].cost, s.shelters[seat].goods, move.rest
    parts = ((group, cost.only(kinds)) for group, kinds in GROUPS.items())
    return [
        (discounted(part.total, [relief(s, seat, group)] if group in eased else []), part & goods)
        for group, part in parts
        if part.total
    ]


class Solve(SeatChoice[Outlive], frozen=True):
    """Round the table, one event at a time, until everyone passes in a row."""

    topic = "events"
    passes: int = 0

    def waits(self, s: Outlive) -> bool:
        return self.passes < s.players and len(self.moves(s)) > 1

    def run(self, s: Outlive) -> None:
        if s.events and self.passes + 1 < s.players:
            s.push(Solve((self.seat + 1) % s.players, self.passes + 1))

    def moves(self, s: Outlive) -> list[Move]:
        goods, moves = s.shelters[self.seat].goods, []
        for event in s.events:
            cost = s.pack.event[event].cost
            if cost & goods == cost:
                moves.append(SOLVE[event])
            if s.ready(self.seat, "event_discount"):
                eased = (
                    SOLVE[event, g] for g, kinds in GROUPS.items() if cost.kinds(kinds) and relief(s, self.seat, g)
                )
                moves += [move for move in eased if all(n <= held.total for n, held in _bills(s, self.seat, move))]
        return [*moves, PASS]

    def play(self, s: Outlive, move: Move) -> None:
        if move == PASS:
            self.run(s)
            return
        seat, event = self.seat, move.card
        bills = [Pay(seat, count, held, msg("solving {event}", event=event)) for count, held in _bills(s, seat, move)]
        if move.rest:
            s.use(seat, s.ready(seat, "event_discount")[:1])
        s.events = without(s.events, event)
        s.change(seat, solved=(*s.shelters[seat].solved, event))
        points = s.pack.event[event].points
        s.tell(
            "{seat} solved {event} for {n} SP",
            "star",
            Kind.SCORE,
            at=event,
            tone=Tone.GOOD,
            beat=True,
            seat=seat,
            event=event,
            n=points,
        )
        s.push(*bills, Solve((seat + 1) % s.players))

    def prompt(self, s: Outlive) -> Message:
        return msg("Choose an event to solve, or pass.")

    def describe(self, s: Outlive, move: Move) -> Message:
        if move == PASS:
            return msg("Pass")
        card = s.pack.event[move.card]
        plain = msg("Solve {event} for {n} SP · {goods}", event=card.id, n=card.points, goods=in_words(card.cost))
        if not move.rest:
            return plain
        (group,) = move.rest
        off = min(relief(s, self.seat, group), card.cost.only(GROUPS[group]).total)
        return {
            "supplies": msg("{solve}, less %n (supply|supplies)", solve=plain, n=off),
            "materials": msg("{solve}, less %n material(s)", solve=plain, n=off),
            "ammo": msg("{solve}, less %n ammo", solve=plain, n=off),
        }[group]
