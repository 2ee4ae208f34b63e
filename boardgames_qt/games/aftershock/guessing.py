"""Filling in other seats' cards so that they fit what has been seen."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from boardgames_qt.core.piles import Pile

MOST_SWAPS = 3000
UPHILL = 0.02
"""How often a swap that fits worse is kept, to get out of a dead end."""


def hands(
    deck: Pile, sizes: Sequence[int], totals: Sequence[int] | None, cost: Mapping[str, int], rng: Random
) -> tuple[list[tuple[str, ...]], Pile]:
    """Hands of these sizes from the unseen cards, and the deck without them.

    Everyone saw what was paid for a hand, so with `totals` cards are swapped until each hand costs that much.
    """
    if not sizes:
        return [], deck
    cards = rng.sample(deck.pool.cards, len(deck.pool.cards))
    holder = [hand for hand, size in enumerate(sizes) for _ in range(size)]
    held = len(holder)
    if totals is not None:
        over = [-total for total in totals]
        for card, hand in zip(cards, holder, strict=False):
            over[hand] += cost[card]
        for _ in range(MOST_SWAPS):
            if not any(over):
                break
            one, other = rng.randrange(held), rng.randrange(len(cards))
            change, after = cost[cards[other]] - cost[cards[one]], over.copy()
            after[holder[one]] += change
            if other < held:
                after[holder[other]] -= change
            if sum(map(abs, after)) <= sum(map(abs, over)) or rng.random() < UPHILL:
                cards[one], cards[other], over = cards[other], cards[one], after
    dealt = iter(cards)
    found = [tuple(sorted(next(dealt) for _ in range(size))) for size in sizes]
    return found, replace(deck, pool=replace(deck.pool, cards=tuple(sorted(dealt))))


def picks(hand: Sequence[str], money: int, cost: Mapping[str, int], rng: Random) -> tuple[str, ...]:
    """Some of a hand that its holder can pay for."""
    kept = []
    for card in rng.sample(hand, len(hand) // 2):
        if cost[card] <= money:
            money -= cost[card]
            kept.append(card)
    return tuple(sorted(kept))
