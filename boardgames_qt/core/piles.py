"""Face-down piles that have no order: a stack of layers, each an unordered group of cards."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from random import Random
from typing import Self, TypeVar

from msgspec import Struct

from boardgames_qt.core.dealer import Dealer

T = TypeVar("T")

HIDDEN = "?"
"""What a view holds in place of a card that its seat may not see."""


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """`items` less one copy of `item`."""
    at = items.index(item)
    return items[:at] + items[at + 1 :]


def replaced(items: tuple[T, ...], at: int, item: T) -> tuple[T, ...]:
    """`items` with another at this index."""
    return (*items[:at], item, *items[at + 1 :])


class Layer(Struct, frozen=True):
    """The `cards` it is sure to hold, mixed with `blanks` more from the pile's pool."""

    cards: tuple[str, ...] = ()
    blanks: int = 0
    shuffle: int = 0
    shuffled: tuple[str, ...] = ()
    """The cards as they went into the shuffle; only the dealer reads it."""
    known_to: tuple[int, ...] = ()
    """For one card fixed by a private look, the seats that have seen it. In other seats' views it is a blank."""

    @property
    def size(self) -> int:
        return len(self.cards) + self.blanks


class Pile(Struct, frozen=True):
    """Layers from the top down, and the pool of unseen cards that their blanks stand for.

    >>> pile = Pile.of("deck", ["a", "b", "c"]).take("a").shuffled_on_top(["a"])
    >>> pile.chances(2)
    {'a': Fraction(1, 1), 'b': Fraction(1, 2), 'c': Fraction(1, 2)}
    """

    name: str
    layers: tuple[Layer, ...] = ()
    pool: Layer = Layer()
    shuffles: int = 0

    @classmethod
    def of(cls, name: str, cards: Iterable[str], shuffles: int = 0) -> Self:
        """One shuffled pile. Copies of a card share an id."""
        pool = tuple(sorted(cards))
        layers = (Layer(blanks=len(pool)),) if pool else ()
        return cls(name, layers, Layer(pool, 0, shuffles + 1, pool), shuffles + 1)

    @property
    def size(self) -> int:
        size = 0
        for layer in self.layers:
            size += len(layer.cards) + layer.blanks
        return size

    def unseen(self) -> list[str]:
        """Every card that may be in the pile. In a full state, exactly those that are."""
        return [*self.pool.cards, *(card for layer in self.layers for card in layer.cards)]

    # Drawing

    def outcomes(self, *, bottom: bool = False) -> dict[str, int]:
        """Each card that can come next, with its weight."""
        layer, pool = self.layers[-1 if bottom else 0], self.pool.cards
        if not layer.blanks:
            return _weighed(layer.cards, 1)
        if not layer.cards:
            return _weighed(pool, 1)
        weights = _weighed(pool, layer.blanks)
        for card in layer.cards:
            weights[card] = weights.get(card, 0) + len(pool)
        return weights

    def take(self, card: str, *, bottom: bool = False) -> "Pile":
        """The pile after `card` has come off it."""
        layer, pool = self.layers[-1 if bottom else 0], self.pool
        if card in layer.cards:
            layer = Layer(without(layer.cards, card), layer.blanks, layer.shuffle, layer.shuffled)
        else:
            layer = Layer(layer.cards, layer.blanks - 1, layer.shuffle, layer.shuffled)
            pool = Layer(without(pool.cards, card), 0, pool.shuffle, pool.shuffled)
        rest = (layer,) if layer.blanks or layer.cards else ()
        return Pile(self.name, self.layers[:-1] + rest if bottom else rest + self.layers[1:], pool, self.shuffles)

    def pulled(self, card: str) -> "Pile":
        """The pile without this card, from wherever it lies: for a real table, where it has turned up out of turn."""
        sure = [index for index, layer in enumerate(self.layers) if card in layer.cards]
        at = (sure or [index for index, layer in enumerate(self.layers) if layer.blanks])[0]
        rest = Pile(self.name, self.layers[at:], self.pool, self.shuffles).take(card)
        return Pile(self.name, self.layers[:at] + rest.layers, rest.pool, self.shuffles)

    def deal(self, dealer: Dealer, *, bottom: bool = False) -> str:
        """The card that this dealer turns up next."""
        layer = self.layers[-1 if bottom else 0]
        name = f"{self.name} bottom" if bottom else self.name
        sure = dealer.roll(f"{name} {layer.shuffle}", layer.size, layer.size) < len(layer.cards)
        source = layer if sure else self.pool
        return dealer.top_card(name, source.shuffle, source.cards, source.shuffled)

    def chances(self, draws: int) -> dict[str, Fraction]:
        """How many of each card the next `draws` are expected to hold: for a unique card, its exact chance."""
        expected: dict[str, Fraction] = {}
        from_pool = Fraction(0)
        for layer in self.layers:
            if draws <= 0:
                break
            share = Fraction(min(draws, layer.size), layer.size)
            for card in layer.cards:
                expected[card] = expected.get(card, 0) + share
            from_pool += share * layer.blanks
            draws -= layer.size
        if from_pool:
            each = from_pool / len(self.pool.cards)
            for card in self.pool.cards:
                expected[card] = expected[card] + each if card in expected else each
        return expected

    def cut_to(self, size: int) -> "Pile":
        """A single shuffle with all but `size` of its cards set aside unseen. They stay in the pool."""
        layers = (Layer(blanks=min(size, self.size)),) if size > 0 and self.layers else ()
        return Pile(self.name, layers, self.pool, self.shuffles)

    # Putting cards back

    def reshuffled(self, cards: Iterable[str]) -> "Pile":
        """A fresh shuffle of exactly these cards."""
        return Pile.of(self.name, cards, self.shuffles)

    def shuffled_on_top(self, cards: Iterable[str]) -> "Pile":
        group = tuple(sorted(cards))
        top = (Layer(group, 0, self.shuffles + 1, group),) if group else ()
        return Pile(self.name, top + self.layers, self.pool, self.shuffles + 1)

    def stacked(self, cards: Sequence[str], *, bottom: bool = False) -> "Pile":
        """The pile with these cards, the first uppermost, put on top or underneath in a known order."""
        known = tuple(Layer((card,)) for card in cards)
        return Pile(self.name, self.layers + known if bottom else known + self.layers, self.pool, self.shuffles)

    def seeded(self, card: str, parts: int) -> "Pile":
        """The pool cut into near-equal parts, the larger on top, with one `card` shuffled into each."""
        size, larger = divmod(len(self.pool.cards), parts)
        layers = tuple(Layer((card,), size + (part < larger), self.shuffles + 1 + part) for part in range(parts))
        return Pile(self.name, layers, self.pool, self.shuffles + parts)

    # Secrets

    def forgetting(self, cards: Iterable[str]) -> "Pile":
        """The pile as seen by someone who did not see `cards` leave it: they rejoin the pool, and its size stays."""
        pool = self.pool
        return self._with_pool(tuple(sorted((*pool.cards, *cards))))

    def guessing(self, count: int, rng: Random) -> tuple[list[str], "Pile"]:
        """The reverse of `forgetting`: `count` random cards of the pool, and the pile without them."""
        picked = rng.sample(self.pool.cards, count)
        return picked, self._with_pool(tuple((Counter(self.pool.cards) - Counter(picked)).elements()))

    # Looking through a pile in private, from the top down

    def below_looked_at(self) -> "Pile":
        """The part that nobody has looked at. A look goes on by drawing from it, and passing the card to `looking`."""
        return Pile(self.name, tuple(layer for layer in self.layers if not layer.known_to), self.pool, self.shuffles)

    def looking(self, seat: int, card: str | None = None) -> "Pile":
        """The pile once `seat` has seen every card that anyone has looked at, and `card` as the next one down.

        >>> pile = Pile.of("deck", ["a", "b", "c"]).looking(0, "b")
        >>> pile.seen_by(0).outcomes(), pile.seen_by(1).outcomes()
        ({'b': 1}, {'a': 1, 'b': 1, 'c': 1})
        """
        seen = [
            Layer(layer.cards, layer.blanks, known_to=tuple(sorted({*layer.known_to, seat})))
            for layer in self.layers
            if layer.known_to
        ]
        rest = self.below_looked_at()
        if card is not None:
            seen.append(Layer((card,), known_to=(seat,)))
            rest = rest.take(card)
        return Pile(self.name, (*seen, *rest.layers), rest.pool, self.shuffles)

    def seen_by(self, seat: int | None) -> "Pile":
        """The pile with the cards that only other seats have looked at back in the pool."""
        layers, unknown = list(self.layers), list[str]()
        for index, layer in enumerate(layers):
            if layer.known_to and seat not in layer.known_to:
                unknown += layer.cards
                layers[index] = Layer(blanks=1, known_to=layer.known_to)
        return Pile(self.name, tuple(layers), self.pool, self.shuffles).forgetting(unknown) if unknown else self

    def guess(self, rng: Random) -> "Pile":
        """The reverse of `seen_by`: random cards of the pool in the places that others have looked at."""
        layers = list(self.layers)
        places = [index for index, layer in enumerate(layers) if layer.known_to and layer.blanks]
        if not places:
            return self
        cards, rest = self.guessing(len(places), rng)
        for index, card in zip(places, cards, strict=True):
            layers[index] = Layer((card,), known_to=layers[index].known_to)
        return Pile(self.name, tuple(layers), rest.pool, self.shuffles)

    def _with_pool(self, cards: tuple[str, ...]) -> "Pile":
        return Pile(self.name, self.layers, Layer(cards, 0, self.pool.shuffle, self.pool.shuffled), self.shuffles)


def _weighed(cards: tuple[str, ...], weight: int) -> dict[str, int]:
    weights = dict.fromkeys(cards, weight)
    if len(weights) < len(cards):
        return {card: cards.count(card) * weight for card in weights}
    return weights
