"""An encounter from the owner's printed book: the game names the paragraph, and the player enters what it says.

Entries only add up, and an exploration turns to few paragraphs, so even random play comes to an end.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import DONE, Move
from boardgames_qt.core.piles import Pile
from boardgames_qt.core.steps import Automatic, Draw, Roll
from boardgames_qt.games.above_and_below import printed_notation as n
from boardgames_qt.games.above_and_below.advancement import placings
from boardgames_qt.games.above_and_below.book import FAILED, NOTHING, RECRUIT, Reward, wins_cave
from boardgames_qt.games.above_and_below.decisions import Decision
from boardgames_qt.games.above_and_below.exploring import (
    Die,
    Injury,
    Meet,
    Onward,
    Read,
    Tally,
    Throw,
    announce,
    collect,
    hurt,
    open_page,
)
from boardgames_qt.games.above_and_below.pack import VillagePack
from boardgames_qt.games.above_and_below.paying import Pay
from boardgames_qt.games.above_and_below.state import Page, Printed, Valley

PARAGRAPHS = range(1, 216)
THRESHOLDS, BONUSES, FEES = range(1, 11), range(1, 7), range(1, 6)
GAINS, LOSSES, REPUTATIONS = range(1, 11), range(-1, -6, -1), (-3, -2, -1, 1, 2, 3)
MOST_THRESHOLDS, MOST_ITEMS, MOST_CAVES, MOST_TURNS = 3, 6, 2, 8
ONWARD = "onward"
"""As a reward's sequel: a paragraph that is yet to be named."""


def cave_cards(pack: VillagePack) -> list[str]:
    """The owner's, and a number for each of the deck's that they have not entered."""
    own = [card.id for card in pack.cave_cards.items]
    return [*own, *map(str, range(len(own) + 1, pack.figures.caves + 1))]


def _leaf(s: Valley) -> Printed:
    printed = open_page(s).printed
    assert printed is not None
    return printed


def _open(s: Valley, printed: Printed, rerolls: int) -> None:
    s.page, s.reading = Page("", s.active, s.party, rerolls, round=s.round, printed=printed), True
    s.push(Transcribe())


class Uncover(Draw[Valley], frozen=True):
    """The top cave card."""

    topic = "printed_book"
    verb = n.UNCOVER

    def run(self, s: Valley) -> None:
        """The deck has run out."""
        s.unexplored = s.unexplored.reshuffled(cave_cards(s.pack))
        s.push(self)

    def pile(self, s: Valley) -> Pile:
        return s.unexplored

    def drawn(self, s: Valley, card: str, rest: Pile) -> None:
        s.unexplored = rest
        known = next((each for each in s.pack.cave_cards.items if each.id == card), None)
        s.push(Locate(known.paragraphs) if known else Lot())


class Locate(Die, frozen=True):
    topic = "printed_book"
    paragraphs: tuple[int, ...]

    def play(self, s: Valley, move: Move) -> None:
        s.rolls += 1
        _open(s, Printed(self.paragraphs[move.number - 1], roll=move.number), s.amenities[s.active].rerolls)


class Lot(Roll[Valley], frozen=True):
    """Our stand-in for a cave card that has not been entered: any paragraph that this game has not read."""

    topic = "printed_book"
    verb = n.PARAGRAPH
    turns: int = 0

    def faces(self, s: Valley) -> Sequence[int]:
        read = {page.printed.paragraph for page in s.journal if page.printed}
        return [number for number in PARAGRAPHS if number not in read] or PARAGRAPHS

    def number(self, s: Valley) -> int:
        return s.rolls

    def play(self, s: Valley, move: Move) -> None:
        s.rolls += 1
        _open(s, Printed(move.number, by_lot=True, turns=self.turns), s.amenities[s.active].rerolls)


class Entering(Decision, frozen=True):
    """Copying from the book. It is the reader's word and no decision, so the analysis passes over it."""

    topic = "printed_book"
    personal = True
    clerical = True
    deliberate = True

    def unread(self, moves: Sequence[Move]) -> Move:
        """The move of someone who has no book: to one of our stories, or else on with nothing more entered."""
        return next((move for move in (n.BORROW, DONE) if move in moves), moves[0])


class Transcribe(Entering, frozen=True):
    """The choice that the player has made."""

    def moves(self, s: Valley) -> list[Move]:
        page, leaf = open_page(s), _leaf(s)
        moves = [DONE]
        if len(leaf.thresholds) < MOST_THRESHOLDS:
            moves += n.NEEDS.each(needs for needs in THRESHOLDS if needs not in leaf.thresholds)
        moves += n.BONUS.each(() if page.bonus else BONUSES)
        moves += n.FEE.each(fee for fee in FEES if not leaf.fee and fee <= s.funds(s.active))
        if not (leaf.thresholds or leaf.fee or page.bonus):
            moves += [n.JUMP, *[n.REDRAW] * leaf.by_lot] * (leaf.turns < MOST_TURNS) + [n.BORROW] * (not leaf.sequel)
        return moves

    def play(self, s: Valley, move: Move) -> None:
        page, leaf = open_page(s), _leaf(s)
        match move.verb:
            case "needs":
                s.page = replace(page, printed=replace(leaf, thresholds=tuple(sorted((*leaf.thresholds, move.number)))))
            case "bonus":
                s.page = replace(page, bonus=move.number)
            case "fee":
                s.page = replace(page, printed=replace(leaf, fee=move.number))
            case "jump":
                return s.push(Dial())
            case "redraw":
                return s.push(Lot(leaf.turns + 1))
            case "borrow":
                s.page, s.reading = None, False
                return s.push(Meet())
            case _:
                dice = len(page.party) if leaf.thresholds else 0
                s.page = replace(page, choice=1, dice=(0,) * dice)
                s.tell("Encounter: {title}", "book-open", Kind.PLAY, beat=True, title=page.title)
                return s.push(Pay(leaf.fee), *map(Throw, range(dice)), PrintedTally(), Judge())
        return s.push(self)

    def prompt(self, s: Valley) -> Message:
        return msg("Read paragraph {number}, choose, and enter that choice's thresholds.", number=_leaf(s).paragraph)

    def describe(self, s: Valley, move: Move) -> Message:
        match move.verb:
            case "needs":
                return msg("A threshold of {needs}", needs=move.number)
            case "bonus":
                return msg("A bonus of %n lantern(s)", n=move.number)
            case "fee":
                return msg("A fee of %n coin(s)", n=move.number)
            case "jump":
                return msg("Turn to another paragraph")
            case "redraw":
                return msg("Draw another paragraph")
            case "borrow":
                return msg("Play one of our stories instead")
        return msg("Roll the dice") if _leaf(s).thresholds else msg("This choice has no roll")


class Dial(Entering, frozen=True):
    """The number of the paragraph to turn to."""

    typed: int = 0

    def moves(self, s: Valley) -> list[Move]:
        return [DONE] * bool(self.typed) + n.DIGIT.each(range(not self.typed, 10) if self.typed < 100 else ())

    def play(self, s: Valley, move: Move) -> None:
        if move != DONE:
            s.push(Dial(10 * self.typed + move.number))
            return
        page, leaf = open_page(s), _leaf(s)
        sequel, has_cave = leaf.sequel or bool(page.choice), leaf.has_cave or page.cave
        _open(s, Printed(self.typed, turns=leaf.turns + 1, sequel=sequel, has_cave=has_cave), page.rerolls)

    def prompt(self, s: Valley) -> Message:
        return msg("Enter the number of the paragraph to turn to.")

    def describe(self, s: Valley, move: Move) -> Message:
        if move == DONE:
            return msg("Turn to paragraph {number}", number=self.typed)
        return msg("The digit {digit}", digit=move.number)


class PrintedTally(Tally, frozen=True):
    """No search looks beyond it, since the reward cannot be imagined."""


class Judge(Automatic[Valley], frozen=True):
    def run(self, s: Valley) -> None:
        page = open_page(s)
        s.page = replace(page, reward=NOTHING)
        announce(s, reveals=bool(page.dice))
        s.push(Outcome())


class Outcome(Entering, frozen=True):
    """The reward or the penalty. Nothing changes hands until all of it has been entered."""

    def moves(self, s: Valley) -> list[Move]:
        leaf, reward, pack = _leaf(s), open_page(s).reward or NOTHING, s.pack
        moves, held = [DONE], s.items[s.active]
        moves += n.EARN.each(() if reward.coins else (*GAINS, *LOSSES))
        moves += n.REPUTATION.each(() if reward.reputation else REPUTATIONS)
        if len(reward.items) < MOST_ITEMS:
            moves += n.GAIN.each(each.id for each in (*pack.goods.items, *pack.drinks.items))
        moves += n.LOSE.each(item for item in dict.fromkeys(held) if held.count(item) > leaf.lost.count(item))
        moves += n.JOIN.each(() if reward.villager else (*[RECRUIT] * any(s.recruits), *s.specials))
        moves += [n.CLAIM] * (reward.caves < min(MOST_CAVES, s.cave_deck))
        moves += [n.HURT] * (bool(s.party) and not reward.injury)
        return moves + [n.JUMP] * (len(s.party) > reward.injury and leaf.turns < MOST_TURNS)

    def play(self, s: Valley, move: Move) -> None:
        page, leaf = open_page(s), _leaf(s)
        reward = page.reward or NOTHING
        if move in (DONE, n.JUMP):
            _conclude(s, replace(reward, then=ONWARD) if move == n.JUMP else reward)
            return
        if move.verb == "lose":
            s.page = replace(page, printed=replace(leaf, lost=tuple(sorted((*leaf.lost, move.kind)))))
        else:
            s.page = replace(page, reward=_with(reward, move))
        s.push(self)

    def prompt(self, s: Valley) -> Message:
        if open_page(s).reached == FAILED:
            return msg("Enter the penalty, if the book gives one.")
        return msg("Enter the reward that the book gives.")

    def describe(self, s: Valley, move: Move) -> Message:
        match move.verb:
            case "earn":
                return msg("Coins {change}", change=f"{move.number:+}")
            case "reputation":
                return msg("Reputation {change}", change=f"{move.number:+}")
            case "gain":
                return msg("Gain {item}", item=move.kind)
            case "lose":
                return msg("Lose {item}", item=move.kind)
            case "join":
                return msg("The cheapest recruit") if move.piece == RECRUIT else msg("{name}", name=move.piece)
            case "claim":
                return msg("An extra cave")
            case "hurt":
                return msg("An injury")
            case "jump":
                return msg("Go on to another paragraph")
        return msg("That is all")


def _with(reward: Reward, entry: Move) -> Reward:
    match entry.verb:
        case "earn":
            return replace(reward, coins=entry.number)
        case "reputation":
            return replace(reward, reputation=entry.number)
        case "gain":
            return replace(reward, items=tuple(sorted((*reward.items, entry.kind))))
        case "join":
            return replace(reward, villager=entry.piece)
        case "claim":
            return replace(reward, caves=reward.caves + 1)
    return replace(reward, injury=True)


def _conclude(s: Valley, reward: Reward) -> None:
    page, leaf = open_page(s), _leaf(s)
    reached = None if page.reached == FAILED else page.reached
    cave = wins_cave(reached, has_cave=leaf.has_cave, leads_on=bool(reward.then))
    s.page = replace(page, reward=reward, cave=cave)
    for item in leaf.lost:
        s.lose(s.active, item)
        s.tell("Lost {item}", "gem", Kind.LOSS, item=item)
    picks = hurt(s, reward)
    collect(s, reward, cave=cave)
    rest = [LeafOn()] if reward.then else [*[Read()] * bool(reward.items and placings(s)), Onward(None, cave)]
    s.push(*[Injury()] * picks, *rest)


class LeafOn(Automatic[Valley], frozen=True):
    def run(self, s: Valley) -> None:
        s.journal += (open_page(s),)
        s.tell("The story goes on", "waypoints", Kind.NOTE, by=s.active, beat=True)
        s.push(Dial())
