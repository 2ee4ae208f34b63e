"""The seeded source of chance in play. It has no state, so undoing a move never rerolls it."""

from collections import Counter
from collections.abc import Sequence
from hashlib import blake2b


class Dealer:
    def __init__(self, seed: int) -> None:
        self._seed = seed

    def number(self, *key: object) -> int:
        """A 64-bit number fixed by the seed and the key."""
        return int.from_bytes(blake2b(repr((self._seed, *key)).encode(), digest_size=8).digest())

    def roll(self, die: str, number: int, sides: int) -> int:
        """Roll `number` of the named die, from 0 to `sides - 1`."""
        return self.number("roll", die, number) % sides

    def top_card(self, pile: str, shuffle: int, cards: Sequence[str], shuffled: Sequence[str]) -> str:
        """The next of the remaining `cards`, out of those that were `shuffled` together.

        Each card has a hash and the lowest comes first, so taking one card out changes no other's turn. Copies of a
        card leave lowest first, which is why the number that went into the shuffle matters.
        """
        left, copies = Counter(cards), Counter(shuffled)

        def place(card: str) -> int:
            count = max(copies[card], left[card])
            return sorted(self.number("card", pile, shuffle, card, copy) for copy in range(count))[-left[card]]

        return min(left, key=place)
