"""Paying a price."""

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.games.above_and_below.decisions import Decision
from boardgames_qt.games.above_and_below.notation import PAY
from boardgames_qt.games.above_and_below.pack import CIDER, COINS, POTION
from boardgames_qt.games.above_and_below.state import Valley


class Pay(Decision, frozen=True):
    """It asks only a village whose cider and potions count as coins."""

    topic = "buildings"
    owed: int
    in_coins: bool = False
    """Whether drinks are ruled out."""

    def waits(self, s: Valley) -> bool:
        return self.owed > 0 and not self.in_coins and s.spare_drinks(s.active) > 0

    def run(self, s: Valley) -> None:
        s.coins[s.active] -= self.owed

    def moves(self, s: Valley) -> list[Move]:
        drinks = [drink for drink in (CIDER, POTION) if drink in s.items[s.active]]
        return PAY.each([COINS, *drinks] if s.coins[s.active] >= self.owed else drinks)

    def play(self, s: Valley, move: Move) -> None:
        if move.kind == COINS:
            self.run(s)
        else:
            s.lose(s.active, move.kind)
            s.tell("Paid with {item}", "coins", Kind.PAY, item=move.kind)
            s.push(Pay(self.owed - 1))

    def prompt(self, s: Valley) -> Message:
        return msg("You owe %n coin(s). You may pay one of them with cider or a potion.", n=self.owed)

    def describe(self, s: Valley, move: Move) -> Message:
        if move.kind == COINS:
            return msg("Pay %n coin(s)", n=self.owed)
        return msg("Pay with {item}", item=move.kind)
