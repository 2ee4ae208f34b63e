"""A position that was set up may not say which player cards are gone. The engine has learnt only on decks that do."""

from random import Random

from msgspec.structs import replace

from boardgames_qt.games.pandemic.state import Pandemic


def gone_unseen(s: Pandemic) -> int:
    return len(s.deck.pool.cards) - sum(layer.blanks for layer in s.deck.layers)


def guessed(s: Pandemic, seed: int, world: int) -> Pandemic:
    """Any cards may be the ones. A world takes much the same ones from one position to the next."""
    order = [*s.pack.city, *s.pack.event]
    Random(f"gone {seed} {world}").shuffle(order)
    return _less(s, sorted(s.deck.pool.cards, key=order.index)[: gone_unseen(s)])


def typical(s: Pandemic) -> Pandemic:
    """Each colour has lost its share."""
    if not (count := gone_unseen(s)):
        return s
    cards = sorted(s.deck.pool.cards, key=lambda card: s.pack.colour.get(card, ""))
    return _less(s, [cards[(2 * at + 1) * len(cards) // (2 * count)] for at in range(count)])


def _less(s: Pandemic, gone: list[str]) -> Pandemic:
    s, pool = s.copy(), s.deck.pool
    s.deck = replace(s.deck, pool=replace(pool, cards=tuple(card for card in pool.cards if card not in gone)))
    return s
