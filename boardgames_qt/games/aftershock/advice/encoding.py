"""From the rules' terms to the fast model's."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from boardgames_qt.contest.kernel.terms import CHANCE, OVER
from boardgames_qt.core.moves import Move
from boardgames_qt.core.steps import SeatChoice
from boardgames_qt.games.aftershock import notation
from boardgames_qt.games.aftershock.advice.kernel import position as model
from boardgames_qt.games.aftershock.advice.kernel.position import Box, Player, Position, coded
from boardgames_qt.games.aftershock.aftershocks import Flee, RollDie, Shake, Shock
from boardgames_qt.games.aftershock.building import Build, Erect
from boardgames_qt.games.aftershock.keeping import Keep, unpicked
from boardgames_qt.games.aftershock.market import Buy, TakeFree
from boardgames_qt.games.aftershock.pack import AfterShockPack, Card
from boardgames_qt.games.aftershock.planning import PIECES, Plan
from boardgames_qt.games.aftershock.pledges import OpenFloor, Speak
from boardgames_qt.games.aftershock.revisions import dismantling_is_free, kept_cards_are_shown
from boardgames_qt.games.aftershock.rounds import DealCard
from boardgames_qt.games.aftershock.scoring import Mark
from boardgames_qt.games.aftershock.state import AfterShock

LAPS = 4
"""How many reach the round's scoring. A race plays them all, and a lesson only one, which is far less noisy."""
MARKERS_DOUBT, ROUND_DOUBT = 7.0, 11.0
"""How many points a lead changes by in one scoring, and in a round before it, where first place pays eight."""
UNPLAYED = (1.0, 0.75, 0.6, 0.35, 0.25, 0.12, 0.0)
"""The share of a round's changes that are still to come, by stage."""
A_BYTE = 127

STEPS: dict[type, int] = {
    DealCard: model.DEALING,
    Keep: model.KEEPING,
    Buy: model.BUYING,
    TakeFree: model.TAKING,
    Plan: model.PLANNING,
    Build: model.BUILDING,
    Erect: model.ERECTING,
    Shake: model.SHAKING,
    RollDie: model.ROLLING,
    Shock: model.SHOCKING,
    Flee: model.FLEEING,
    Speak: model.SPEAKING,
    OpenFloor: model.SPEAKING,
    Mark: model.MARKING,
}
VERBS = {
    "deal": model.DEAL,
    "roll": model.ROLL,
    "keep": model.KEEP,
    "done": model.DONE,
    "buy": model.BUY,
    "pass": model.PASS,
    "take": model.TAKE,
    "plan": model.PLAN,
    "build": model.BUILD,
    "rebuild": model.REBUILD,
    "dismantle": model.DISMANTLE,
    "forfeit": model.FORFEIT,
    "settle": model.SETTLE,
    "shake": model.SHAKE,
    "shock": model.SHOCK,
    "leave": model.LEAVE,
    "pledge": model.PLEDGE,
    "mark": model.MARK,
    "influence": model.MARK,
}


class Encoding:
    def __init__(self, pack: AfterShockPack, players: int) -> None:
        self._pack, self._bay = pack, pack.bays[players]
        self._copies = Counter(self._bay.deck)
        self._card = {card: number for number, card in enumerate(self._copies)}
        self._space = {space: number for number, space in enumerate(self._bay.spaces)}

    def fits(self) -> bool:
        cards = map(self._pack.card.__getitem__, self._bay.deck)
        meeples = Counter(card.area for card in cards for _ in range(card.meeples))
        return len(self._card) <= model.CARDS and max(meeples.values(), default=0) <= A_BYTE

    def covers(self, s: AfterShock) -> bool:
        return s.round > 0

    def box(self, s: AfterShock) -> Box:
        box = Box.from_buffer_copy(self._box)
        box.kept_are_shown, box.may_rebuild = kept_cards_are_shown(s), dismantling_is_free(s)
        return box

    @cached_property
    def _box(self) -> Box:
        pack, bay, die, box = self._pack, self._bay, self._pack.supplies.die, Box()
        box.areas, box.spans, box.cards, box.rounds = len(bay.areas), len(bay.spans), len(self._card), bay.rounds
        box.hand, box.markers, box.bridge_pieces = pack.figures.hand, bay.score_markers, pack.supplies.bridge_pieces
        box.starting_card, box.faces, box.laps = self._card[pack.starting_card], len(die), LAPS
        box.die[: len(die)] = die
        box.at_least[:] = [sum(face >= least for face in die) / len(die) for least in range(model.STRONGEST)]
        for card, at in self._card.items():
            box.cost[at], box.copies[at] = pack.cost[card], self._copies[card]
            box.brings[at], box.amount[at] = self._yield(pack.card[card])
        for space, at in self._space.items():
            box.threshold[at] = pack.threshold[space]
            box.awards[at][: len(pack.awards[space])] = pack.awards[space]
        box.sections[: box.spans] = [span.sections for span in bay.spans]
        for at, area in enumerate(bay.areas):
            links = bay.links[area]
            box.degree[at] = len(links)
            box.neighbours[at][: len(links)] = [self._space[end] for end in links]
            box.link[at][: box.areas] = [links.get(end, model.NONE) for end in bay.areas]
        scale = max(0.3, sum(pack.awards[space][0] for space in bay.spaces) / len(bay.spaces) / 8)
        for later, row in enumerate(box.doubt):
            row[:] = [scale * (MARKERS_DOUBT**2 + ROUND_DOUBT**2 * (later + left)) ** 0.5 for left in UNPLAYED]
        return box

    def _yield(self, card: Card) -> tuple[int, int]:
        if card.kind == "area":
            return self._space[card.area], card.meeples
        kinds = {"bridge": model.BRIDGE_CARD, "aftershock": model.TREMOR_CARD, "influence": model.INFLUENCE_CARD}
        return kinds[card.kind] + card.bonus, 1

    def position(self, s: AfterShock) -> Position:
        p, step = Position(), s.step
        p.turn, p.players, p.bank, p.round, p.start = s.turns, s.players, s.bank, s.round, s.start
        p.actor = OVER if step is None else s.actor if isinstance(s.actor, int) else CHANCE
        p.step = model.MARKING if step is None else STEPS[type(step)]
        p.bridges[: len(s.bridges)] = s.bridges
        for at, area in enumerate(self._bay.areas):
            p.people[at][: s.players] = s.population[area]
        for seat in range(s.players):
            self._fill_cards(s, seat, p.step, p.seats[seat])
            self._fill_pieces(s, seat, p.step, p.seats[seat])
        if s.epicentre:
            p.epicentre = self._space[s.epicentre]
        _fill_step(s, p)
        return p

    def imagined(self, guess: AfterShock, seat: int) -> Position:
        """With rivals' secret choices still to make after the seat's, since a guess has made them at random."""
        s, step = guess.copy(), guess.step
        if not isinstance(step, Keep | Plan | Mark):
            return self.position(s)
        again = [other for other in s.order[: s.order.index(step.seat)] if other != seat]
        for other in again:
            if isinstance(step, Keep):
                s.picks[other] = ()
            elif isinstance(step, Plan):
                s.unplanned[other], s.plans[other] = tuple(piece for piece, _ in s.plans[other]), ()
            else:
                s.marks[other] = ()
        s.agenda[-1:-1] = map(type(step), again)
        return self.position(s)

    def _fill_cards(self, s: AfterShock, seat: int, step: int, player: Player) -> None:
        if step <= model.KEEPING:
            cards, kept, player.paid = unpicked(s, seat), s.picks[seat], s.cost(s.picks[seat])
        else:
            cards, kept, player.paid = s.offers[seat], s.hands[seat], s.paid[seat]
            self._add_yields(player.shown, s.shown[seat])
        self._add_yields(player.kept, kept)
        player.held = len(cards)
        player.cards[: len(cards)] = sorted(map(self._card.__getitem__, cards))
        if step == model.BUYING:
            player.tokens = sum(1 << at for at in range(model.TAXED) if notation.TOKENS[at] in s.tokens[seat])

    def _add_yields(self, totals: list[int], cards: Iterable[str]) -> None:
        for at in map(self._card.__getitem__, cards):
            totals[self._box.brings[at]] += self._box.amount[at]

    def _fill_pieces(self, s: AfterShock, seat: int, step: int, player: Player) -> None:
        player.score, player.money, player.stock = s.scores[seat], s.money[seat], s.stock[seat]
        player.shocked, player.influence = s.shocked[seat], s.influence[seat]
        player.honoured, player.broken = s.honoured[seat], s.broken[seat]
        player.pledges = sum(1 << self._space[space] for space in s.pledges[seat])
        for piece in s.unplanned[seat]:
            player.unplanned[PIECES.index(piece)] += 1
        for piece, area in s.plans[seat]:
            player.planned[PIECES.index(piece)] += 1
            player.plans[PIECES.index(piece)][self._space[area]] += 1
        for space in s.marks[seat] if step == model.MARKING else ():
            player.placed += 1
            player.marks[self._space[space]] += 1

    def move(self, move: Move) -> int:
        if move.verb == notation.FLEE.word:
            return model.FLEE + self._route((move.place, *move.rest))
        verb = VERBS[move.verb]
        if verb == model.BUY:
            return coded(verb, self._card[move.card], move.seat, notation.TOKENS.index(move.kind))
        words = [self._word(field, getattr(move, field)) for field in move.fields]
        first, second, *_ = *(sorted(words) if verb == model.DISMANTLE else words), 0, 0
        return coded(verb, first, second, 0)

    def _word(self, field: str, word: str | int) -> int:
        if isinstance(word, int):
            return word
        return self._card[word] if field == "card" else PIECES.index(word) if field == "piece" else self._space[word]

    def _route(self, stops: Iterable[str]) -> int:
        left, number, unit = list(range(model.AREAS)), 0, 1
        for area in map(self._space.__getitem__, stops):
            number += unit * (left.index(area) + 1)
            unit *= len(left) + 1
            left.remove(area)
        return number


def _fill_step(s: AfterShock, p: Position) -> None:
    step = s.step
    if isinstance(step, DealCard):
        p.count = sum(isinstance(each, DealCard) for each in s.agenda)
    elif isinstance(step, Keep | Plan | Mark):
        alike = (each for each in s.agenda if isinstance(each, SeatChoice) and type(each) is type(step))
        p.waiting = sum(1 << each.seat for each in alike if each.waits(s))
    elif isinstance(step, Buy):
        p.count = step.passes
    elif isinstance(step, Erect):
        p.mover, p.count, p.by_choice = step.seat, step.span, step.by_choice
    elif isinstance(step, Build | Shake):
        p.mover = step.seat
    elif isinstance(step, RollDie):
        p.mover, p.bonus = step.seat, s.bonus
    elif isinstance(step, Shock):
        p.mover, p.count = step.seat, step.left
    elif isinstance(step, Flee):
        p.mover = next(each.seat for each in reversed(s.agenda) if isinstance(each, Shake))
    elif isinstance(step, Speak):
        p.count = 2 * s.players - sum(isinstance(each, Speak) for each in s.agenda)
