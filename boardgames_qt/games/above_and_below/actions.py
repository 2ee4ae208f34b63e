"""A turn: free actions, then exploring, building, harvesting, training, labouring or a pass."""

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import DONE, PASS, Move
from boardgames_qt.core.piles import without
from boardgames_qt.games.above_and_below.advancement import placings
from boardgames_qt.games.above_and_below.building import Raise, on_offer
from boardgames_qt.games.above_and_below.decisions import Decision
from boardgames_qt.games.above_and_below.exploring import Die, Meet, descend
from boardgames_qt.games.above_and_below.free_actions import FREE, free_actions, stall_changes, take_free_action
from boardgames_qt.games.above_and_below.notation import BUILD, EXPLORE, HARVEST, LABOUR, TRAIN
from boardgames_qt.games.above_and_below.pack import CIDER, HAMMER, QUILL
from boardgames_qt.games.above_and_below.paying import Pay
from boardgames_qt.games.above_and_below.printed_book import Uncover
from boardgames_qt.games.above_and_below.state import Valley

SMALLEST_PARTY = 2
CAT_OBEYS = 3
"""The lowest roll on which a wilful villager does as it is told."""


class Assigning(Decision, frozen=True):
    """A step at which villagers are put to work."""

    def play(self, s: Valley, move: Move) -> None:
        if move.verb in FREE:
            s.push(self)
            take_free_action(s, move)
        elif move.verb in ("pass", "done"):
            self.run(s)
        elif s.pack.villager[move.piece].quirk == "wilful":
            s.push(Coax(move, self))
        else:
            _work(s, move, self)


class Act(Assigning, frozen=True):
    topic = "turn"
    finish = msg("Pass for the rest of the round")

    def moves(self, s: Valley) -> list[Move]:
        seat, villager = s.active, s.pack.villager
        ready, funds = s.ready[seat], s.funds(seat)
        moves = EXPLORE.each(ready if len(ready) >= SMALLEST_PARTY and s.cave_deck else ())
        for name in ready:
            if villager[name].tool == HAMMER:
                moves += [BUILD[name, card] for card in on_offer(s, seat) if s.price(name, card) <= funds]
            elif villager[name].tool == QUILL:
                waiting = zip(s.recruits, s.pack.tracks.training_costs, strict=True)
                moves += [TRAIN[name, recruit] for recruit, cost in waiting if recruit and cost <= funds]
        return [*moves, *_harvests(s), *LABOUR.each(ready), *free_actions(s), PASS]

    def run(self, s: Valley) -> None:
        s.passed[s.active] = True
        s.tell("Passed", "moon", Kind.NOTE)

    def forfeits(self, s: Valley, move: Move) -> Message | None:
        ready = len(s.ready[s.active])
        return msg("Pass for the round with %n villager(s) still ready?", n=ready) if move == PASS and ready else None

    def prompt(self, s: Valley) -> Message:
        if s.ready[s.active]:
            return msg("Choose an action for a ready villager, or pass.")
        return msg("Nobody is ready. Trade or place goods if you like, then pass.")


class Gather(Assigning, frozen=True):
    topic = "exploring"
    finish = msg("Go down")

    def moves(self, s: Valley) -> list[Move]:
        return EXPLORE.each(s.ready[s.active]) + [DONE] * (len(s.party) >= SMALLEST_PARTY)

    def run(self, s: Valley) -> None:
        descend(s)
        s.push(Uncover() if s.printed_book else Meet())

    def prompt(self, s: Valley) -> Message:
        if len(s.party) < SMALLEST_PARTY:
            return msg("Nobody explores alone. Choose another villager to join the party.")
        return msg("Choose more villagers to join the party, or go down.")


class Harvesting(Assigning, frozen=True):
    """What has been picked may go straight to the track or on sale."""

    topic = "work"
    picked: tuple[str, ...]

    def waits(self, s: Valley) -> bool:
        return len(self.moves(s)) > 1

    def moves(self, s: Valley) -> list[Move]:
        sellable = [good for good in s.goods(s.active) if good in self.picked]
        return [*_harvests(s), *placings(s), *stall_changes(s, sellable), DONE]

    def prompt(self, s: Valley) -> Message:
        return msg("Harvest more, put goods on the track or your stall, or end your turn.")


class Labouring(Assigning, frozen=True):
    topic = "work"

    def waits(self, s: Valley) -> bool:
        return bool(s.ready[s.active])

    def moves(self, s: Valley) -> list[Move]:
        return [*LABOUR.each(s.ready[s.active]), DONE]

    def prompt(self, s: Valley) -> Message:
        return msg("Choose more villagers to labour, or end your turn.")


class Coax(Die, frozen=True):
    """The roll comes before anything is paid or drawn, so a refusal leaves the player free to do something else."""

    topic = "specials"
    order: Move
    asked_at: Assigning

    def play(self, s: Valley, move: Move) -> None:
        s.rolls += 1
        seat, name, die = s.active, self.order.piece, move.number
        if die >= CAT_OBEYS:
            s.tell("{name} rolled {die} and obeyed", "dices", Kind.ROLL, by=seat, at=name, name=name, die=die)
            _work(s, self.order, self.asked_at)
            return
        s.assign(name)
        s.tell(
            "{name} rolled {die} and went to sleep",
            "dices",
            Kind.ROLL,
            by=seat,
            at=name,
            tone=Tone.ALERT,
            name=name,
            die=die,
        )
        if 0 < len(s.party) < SMALLEST_PARTY:
            s.ready[seat] += s.party
            s.party = ()
            s.push(Act())
        else:
            s.push(self.asked_at)


def _harvests(s: Valley) -> list[Move]:
    ripe = [card for card in s.buildings[s.active] if s.stock.get(card)]
    return [HARVEST[name, card] for name in s.ready[s.active] for card in ripe]


def _work(s: Valley, move: Move, step: Assigning) -> None:
    seat, verb, name = s.active, move.verb, move.piece
    if verb == "explore":
        s.ready[seat] = without(s.ready[seat], name)
        s.party += (name,)
        s.push(Gather())
        return
    s.assign(name)
    if verb == "build":
        s.push(Pay(s.price(name, move.card)), Raise(name, move.card))
    elif verb == "train":
        _train(s, name, move.card)
    elif verb == "harvest":
        card = move.card
        good = s.pack.building[card].good
        assert good is not None
        s.stock[card] -= 1
        s.gain(seat, good)
        s.taken_down = ()
        s.tell("{name} harvested {good}", "wheat", Kind.GAIN, by=seat, at=card, name=name, good=good)
        if isinstance(step, Harvesting):
            s.push(Harvesting((*step.picked, good)))
        else:
            s.used = ()  # a harvested good may go on sale even if the slot was changed before the action
            s.push(Harvesting((good,)))
    else:
        s.coins[seat] += 1
        last = not s.ready[seat]
        s.tell(
            "{name} laboured for 1 coin", "axe", Kind.GAIN, by=seat, at="labour", beat=last and not s.cider, name=name
        )
        if s.cider:
            s.cider = False
            s.gain(seat, CIDER)
            s.tell("Gained {items}", "gem", Kind.GAIN, by=seat, beat=last, items=(CIDER,))
        s.push(Labouring())


def _train(s: Valley, name: str, recruit: str) -> None:
    seat, cost = s.active, s.training_cost(recruit)
    s.take_recruit(recruit)
    (s.ready if "train_to_ready" in s.amenities[seat].powers else s.exhausted)[seat] += (recruit,)
    s.tell(
        "{name} trained {recruit} for %n coin(s)",
        "feather",
        Kind.GAIN,
        by=seat,
        at=recruit,
        beat=True,
        name=name,
        recruit=recruit,
        n=cost,
    )
    s.push(Pay(cost))
