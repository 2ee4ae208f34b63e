"""A round from the deal to the clean-up, and the end of the game."""

from collections.abc import Sequence

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.messages import msg
from boardgames_qt.core.piles import Pile, without
from boardgames_qt.core.rankings import decide
from boardgames_qt.core.results import Result, Row
from boardgames_qt.core.steps import Automatic, Draw
from boardgames_qt.games.aftershock.aftershocks import Aftershocks
from boardgames_qt.games.aftershock.building import Building
from boardgames_qt.games.aftershock.keeping import Keeping
from boardgames_qt.games.aftershock.market import Market
from boardgames_qt.games.aftershock.notation import DEAL, TOKENS, TREMORS
from boardgames_qt.games.aftershock.planning import Planning, Populate
from boardgames_qt.games.aftershock.pledges import Talks
from boardgames_qt.games.aftershock.scoring import Marking
from boardgames_qt.games.aftershock.state import AfterShock

MONEY_A_POINT = 2
BANK = "bank:coins"
"""What the log calls the bank, so that pointing at a line can light it."""


def split_bank(bank: int, players: int) -> tuple[int, int]:
    """Each player's share, and what stays in the bank."""
    return divmod(bank, players)


def next_start(start: int, players: int, rounds: int = 1) -> int:
    """Who holds the start player token so many rounds later."""
    return (start + rounds * (2 if players == 5 else 1)) % players


def last_place(scores: Sequence[int], start: int) -> int:
    """Who gets the free aftershock: the lowest score, and among equals the latest in the coming turn order."""
    return min(range(len(scores)), key=lambda seat: (scores[seat], (start - 1 - seat) % len(scores)))


def money_points(money: int) -> int:
    return money // MONEY_A_POINT


def track_rows(s: AfterShock) -> list[Row]:
    areas = tuple(total - bridges for total, bridges in zip(s.scores, s.bridge_points, strict=True))
    return [Row(msg("Areas"), areas), Row(msg("Most Bridges"), tuple(s.bridge_points))]


def final_result(track: Sequence[Row], money: Sequence[int], start: int) -> Result:
    """The result, from the points on the score track in one or more rows."""
    distance = tuple((seat - start) % len(money) for seat in range(len(money)))
    return decide(
        [*track, Row(msg("Money left (1 point for $2M)"), tuple(map(money_points, money)))],
        [
            Row(msg("Level on points, so the most money wins."), tuple(money)),
            Row(msg("Level on points and money, so the seat farthest from the start player wins."), distance),
        ],
    )


class Round(Automatic[AfterShock], frozen=True):
    def run(self, s: AfterShock) -> None:
        s.round += 1
        s.begin("deal", msg("Keeping cards"))
        cards = s.bay.deck
        if s.round == 1:
            for seat in range(s.players):
                cards = without(cards, s.pack.starting_card)
                s.shown[seat] = (s.pack.starting_card,)
        s.deck, s.discards = s.deck.reshuffled(cards), ()
        count = s.pack.figures.hand - (s.round == 1)
        deals = [step for seat in s.order for step in [DealCard(seat)] * count]
        s.push(*deals, *_PHASES, CleanUp() if s.round < s.bay.rounds else GameEnd())


_PHASES = (Keeping(), Market(), Populate(), Planning(), Building(), Aftershocks(), Talks(), Marking())


class DealCard(Draw[AfterShock], frozen=True):
    topic = "keeping"
    verb = DEAL
    seat: int

    def pile(self, s: AfterShock) -> Pile:
        return s.deck

    def drawn(self, s: AfterShock, card: str, rest: Pile) -> None:
        s.deck = rest
        s.hands[self.seat] = tuple(sorted((*s.hands[self.seat], card)))


class CleanUp(Automatic[AfterShock], frozen=True):
    def run(self, s: AfterShock) -> None:
        share, s.bank = split_bank(s.bank, s.players)
        s.start = next_start(s.start, s.players)
        s.phase, s.scored = "clean_up", {}
        for seat in range(s.players):
            s.money[seat] += share
            s.tokens[seat], s.pledges[seat], s.influence[seat] = TOKENS, (), 0
        s.tell("The bank paid everyone ${share}M", "coins", Kind.SCORE, at=BANK, beat=True, share=share)
        s.tell("{seat} is the start player", "flag", Kind.NOTE, seat=s.start)
        last = last_place(s.scores, s.start)
        s.unplanned[last] = (TREMORS[0],)
        s.tell("{seat} is last and gets a free aftershock", "activity", Kind.GAIN, beat=True, seat=last)
        s.push(Round())


class GameEnd(Automatic[AfterShock], frozen=True):
    """There is no clean-up after the last round, so the bank keeps its money and the start player stays."""

    def run(self, s: AfterShock) -> None:
        result = final_result(track_rows(s), s.money, s.start)
        s.tell(
            "{seat} won with %n point(s)",
            "trophy",
            Kind.FEAT,
            tone=Tone.GOOD,
            seat=result.winners[0],
            n=max(result.scores),
        )
        s.finish(result)
