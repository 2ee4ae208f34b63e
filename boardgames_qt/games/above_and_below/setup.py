"""Setting up."""

from collections.abc import Mapping
from typing import Any

from boardgames_qt.core.log import Kind
from boardgames_qt.core.moves import Move
from boardgames_qt.core.options import by_lot
from boardgames_qt.core.piles import Pile
from boardgames_qt.core.steps import PickFirst
from boardgames_qt.games.above_and_below.building import ROW, Refill
from boardgames_qt.games.above_and_below.pack import HAMMER, HOUSE, KEY, OUTPOST, STAR, VillagePack
from boardgames_qt.games.above_and_below.printed_book import cave_cards
from boardgames_qt.games.above_and_below.rounds import Newcomer, Round
from boardgames_qt.games.above_and_below.state import Amenities, Valley
from boardgames_qt.games.above_and_below.sums import starting_coins

DEALT = (KEY, HOUSE, OUTPOST)


def set_up(players: int, options: Mapping[str, Any], pack: VillagePack) -> Valley:
    """With four players, only each village's builder is ready for the first round."""
    figures, home = pack.figures, pack.figures.starting_house
    families = [pack.starters.items[3 * seat : 3 * seat + 3] for seat in range(players)]
    late = [tuple(each.id for each in family if players == 4 and each.tool != HAMMER) for family in families]
    cards = {kind: [card.id for card in deck] for kind, deck in pack.decks.items()}
    s = Valley(
        players=players,
        pack=pack.sealed,
        rewards=pack.rewards,
        prizes=pack.prizes,
        coins=[figures.coins] * players,
        reputation=[pack.tracks.torch] * players,
        ready=[tuple(each.id for each in family if each.id not in late[seat]) for seat, family in enumerate(families)],
        exhausted=late,
        injured=[()] * players,
        buildings=[(home.id,)] * players,
        amenities=[Amenities().plus(home, HOUSE)] * players,
        caves=[0] * players,
        items=[()] * players,
        on_sale=[""] * players,
        track=[()] * players,
        passed=[False] * players,
        stock={},
        rows={STAR: tuple(cards[STAR])} | dict.fromkeys(DEALT, ("",) * ROW),
        decks={kind: Pile.of(kind, cards[kind] if kind in DEALT else ()) for kind in cards},
        recruits=("",) * len(pack.tracks.training_costs),
        newcomers=Pile.of("villagers", [each.id for each in pack.villagers.items]),
        specials=tuple(each.id for each in pack.specials.items),
        cave_deck=figures.caves,
        unmet=Pile.of("encounters", pack.openings),
        printed_book=options["book"] == "printed",
        unexplored=Pile.of("caves", cave_cards(pack) if options["book"] == "printed" else ()),
    )
    s.push(ChooseFirst(by_lot(options)), *map(Refill, DEALT), Newcomer(), Round())
    return s


class ChooseFirst(PickFirst[Valley], frozen=True):
    """The extra coins go by turn order."""

    def play(self, s: Valley, move: Move) -> None:
        s.first = s.leader = s.active = move.seat
        purses = starting_coins(s.pack.figures.coins, s.pack.figures.extra_coins, s.players)
        for seat, coins in zip(s.from_seat(s.first), purses, strict=True):
            s.coins[seat] = coins
        s.tell("{seat} goes first", "flag", Kind.NOTE, seat=s.first)
