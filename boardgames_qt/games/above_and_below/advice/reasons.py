"""What a line achieves, and what it costs. No reason rests on a reward that has not been earned."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import groupby
from random import Random

from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.above_and_below.actions import Act, Gather
from boardgames_qt.games.above_and_below.advice.merits import caves, goods, night, work
from boardgames_qt.games.above_and_below.exploring import Read, Tally, open_page
from boardgames_qt.games.above_and_below.pack import COINS, HOUSE
from boardgames_qt.games.above_and_below.paying import Pay
from boardgames_qt.games.above_and_below.printed_book import Entering
from boardgames_qt.games.above_and_below.resting import Rest
from boardgames_qt.games.above_and_below.state import Valley
from boardgames_qt.games.above_and_below.trading import Haggle

ACTIONS = ("explore", "build", "harvest", "train", "labour")


def merits(view: Valley, seat: int, line: Sequence[Move]) -> list[Merit]:
    """Merits on one topic add up, and the first speaks for them."""
    if isinstance(view.step, Entering):
        return [Merit("book", 1, msg("There is nothing to weigh here. Enter what your book says."))]
    found: dict[Hashable, Merit] = {}
    for merit in _along(view.guess(Random(0)), seat, line):
        if earlier := found.get(merit.topic):
            found[merit.topic] = earlier._replace(size=earlier.size + merit.size)
        else:
            found[merit.topic] = merit
    return list(found.values())


def _along(start: Valley, seat: int, line: Sequence[Move]) -> Iterator[Merit]:
    """It goes as far as the first reward that is read out, since from there on the state is only a guess."""
    s, made = start.copy(), list[tuple[Valley, Move]]()
    for move in line:
        if s.actor != seat or isinstance(s.step, Entering) or len(s.earned) > len(start.earned):
            break
        made.append((s, move))
        s = s.after(move)
    for verb, run in groupby(made, key=lambda each: each[1].verb):
        states, moves = zip(*run, strict=True)
        if verb in BY_VERB:
            yield from BY_VERB[verb](states[0], seat, moves)
        else:
            for before, move in zip(states, moves, strict=True):
                yield from _by_step(before, seat, move)
    for before, move in made:
        if move.verb in ACTIONS:
            yield from work.tiring(before, seat, move)
    if isinstance(start.step, Gather) or any(move.verb == "explore" for _, move in made):
        yield from caves.exploring(start, seat, [move.piece for _, move in made if move.verb == "explore"])
    if any(isinstance(before.step, Rest) for before, _ in made):
        yield from night.waking(s, seat)
    coins = sum(_price(before, move) for before, move in made) + (start.step.owed if isinstance(start.step, Pay) else 0)
    yield from work.spending(start, seat, max(0, coins), [move.card for _, move in made if move.verb == "build"])


def _price(s: Valley, move: Move) -> int:
    """In coins. A drink pays one of them."""
    match move.verb:
        case "build":
            return s.price(move.piece, move.card)
        case "train":
            return s.training_cost(move.card)
        case "refresh":
            return s.pack.figures.refresh_cost
        case "choose":
            return s.pack.encounter[open_page(s).encounter].choices[move.number - 1].fee
        case "accept" if isinstance(s.step, Haggle) and s.step.countered:
            return s.step.price
    return -(move.verb == "pay" and move.kind != COINS)


def _by_step(s: Valley, seat: int, move: Move) -> Iterator[Merit]:
    """Ending a step, or answering an offer."""
    step = s.step
    if isinstance(step, Haggle):
        yield from goods.haggling(s, seat, step, move)
    elif isinstance(step, Act):
        yield from work.passing(s, seat)
    elif isinstance(step, Tally):
        yield caves.settling(s)
    elif isinstance(step, Read):
        later = msg("Goods in hand can still go on the track later.")
        yield Merit("stop", 0.003, later if s.goods(seat) else msg("The page is finished."))
    elif s.ready[seat] and not isinstance(step, Rest):
        yield Merit("stop", 0.01, msg("It keeps %n villager(s) ready for another action.", n=len(s.ready[seat])))
    elif not isinstance(step, Rest | Gather):
        yield Merit("stop", 0.01, msg("You have nobody left to work this round."))


def _paying(s: Valley, seat: int, moves: Sequence[Move]) -> Iterator[Merit]:
    if drinks := [move.kind for move in moves if move.kind != COINS]:
        yield Merit("drinks paid", 0.1 * len(drinks), msg("A drink spent now saves you a coin."))
        yield from (goods.using_up(s, seat, drink) for drink in drinks)
    else:
        yield Merit("drinks kept", 0.1, msg("It keeps your drinks, for resting or for bonuses."))


def _refreshing(s: Valley, seat: int, moves: Sequence[Move]) -> Iterator[Merit]:
    if moves[0].kind == HOUSE:
        yield Merit("new houses", 1.5, msg("New houses may suit you better, and it does not use your action."))
    else:
        yield Merit("new outposts", 1.5, msg("New outposts may suit you better, and it does not use your action."))


BY_VERB: dict[str, Callable[[Valley, int, Sequence[Move]], Iterable[Merit]]] = {
    "build": work.building,
    "train": work.training,
    "harvest": work.harvesting,
    "labour": work.labouring,
    "explore": lambda s, seat, moves: (),  # The party is weighed as a whole.
    "choose": caves.choosing,
    "reroll": caves.rerolling,
    "exert": caves.exerting,
    "injure": caves.injuring,
    "take": lambda s, seat, moves: [goods.item_merit(s, seat, moves[0].kind)],
    "place": goods.placing,
    "sell": goods.stall,
    "withdraw": goods.stall,
    "bid": goods.bidding,
    "refresh": _refreshing,
    "pay": _paying,
    "heal": night.tending,
    "wake": night.tending,
    "bed": night.tending,
}
