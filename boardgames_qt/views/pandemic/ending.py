"""The closing screen: its picture, how each figure came about, and how close it was."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.pandemic.arranging import Arrange
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.games.pandemic.turn import CARDS_A_TURN
from boardgames_qt.tabletop.board import Table
from boardgames_qt.tabletop.endings import Finale
from boardgames_qt.tabletop.shapes import Point
from boardgames_qt.views.pandemic.closing import Closing, Town
from boardgames_qt.views.pandemic.debrief import Story, advice, best_moment, outbreaks_in
from boardgames_qt.views.pandemic.news import Fate, facts, fate_of
from boardgames_qt.views.pandemic.props import Flask
from boardgames_qt.views.pandemic.world import HEIGHT, WIDTH, is_earth, places, strain

NEAR = 300
"""Cities this far east or west of one another share a face of the globe."""


def finale(table: Table[Pandemic], story: Story) -> Finale:
    s, seats = table.view, range(table.view.players)
    assert s.outcome is not None
    begun = max((at for at, each in enumerate(story, 1) if isinstance(each.before.step, Arrange)), default=0)
    story = story[begun:] or story[-1:]
    fate = fate_of(s, s.outcome.reason)
    plague = facts(s.outcome.reason).get("colour")
    return Finale(
        _picture(table, fate, plague, outbreaks_in(story)),
        [[reason] for reason in _reasons(s, story)],
        [best_moment(story, seat) for seat in seats],
        [advice(s, story, seat) for seat in seats],
        _to_spare(s) if fate is Fate.CURED else _short_by(s),
    )


def _reasons(s: Pandemic, story: Story) -> Iterator[Message]:
    """In the order of the result's rows."""
    yield _dated(story, s, lambda state: state.cured) or msg(
        "None of the {count} was found.", count=len(s.pack.colours)
    )
    yield _dated(story, s, lambda state: state.eradicated) or msg("None, and a win does not need any.")
    burst = outbreaks_in(story)
    parts: list[object] = [
        msg("{city} ×{count}", city=city, count=n) if n > 1 else city for city, n in burst.most_common()
    ]
    if corrected := s.outbreaks - burst.total():
        parts.append(msg("{count} by correction", count=corrected))
    limit = s.pack.figures.outbreak_limit
    yield (
        msg("{cities}. You lose at {limit}.", cities=tuple(parts), limit=limit) if parts else msg("No city overflowed.")
    )
    struck = tuple(each.before.turns for each in story for _ in range(each.after.epidemics - each.before.epidemics))
    if earlier := s.epidemics - len(struck):
        yield msg("{earlier} in the position that was set up, and {count} since", earlier=earlier, count=len(struck))
    elif struck:
        yield msg("%n of the {count} in the deck, on turn(s) {turns}", n=len(struck), count=s.difficulty, turns=struck)
    else:
        yield msg("None of the {count} in the deck struck.", count=s.difficulty)
    dealt = next((each.before.deck.size for each in story if each.before.turns), s.deck.size)
    yield msg("{count} at the start, less {drawn} drawn", count=dealt, drawn=dealt - s.deck.size)
    taken = Counter((s.first + turn) % s.players for turn in range(s.turns))
    shares = tuple(msg("{count} by {seat}", count=taken[seat], seat=seat) for seat in range(s.players))
    yield msg("{reason}", reason=shares)


def _dated(story: Story, s: Pandemic, reached: Callable[[Pandemic], Sequence[str]]) -> Message | None:
    """The diseases that have got so far, each with the turn on which it did."""
    turns = dict.fromkeys(reached(s), 0)
    for before, _, after in story:
        turns |= {
            colour: before.turns for colour in turns if colour in reached(after) and colour not in reached(before)
        }
    dated = (
        msg("{colour} on turn {turn}", colour=c, turn=turns[c])
        if turns[c]
        else msg("{colour} from the start", colour=c)
        for c in sorted(turns, key=turns.__getitem__)
    )
    return msg("{reason}", reason=tuple(dated)) if turns else None


def _to_spare(s: Pandemic) -> Message:
    turns, outbreaks = s.deck.size // CARDS_A_TURN, s.pack.figures.outbreak_limit - 1 - s.outbreaks
    return msg(
        "With {turns} and {outbreaks} to spare.",
        turns=msg("%n turn(s)", n=turns),
        outbreaks=msg("%n outbreak(s)", n=outbreaks),
    )


def _short_by(s: Pandemic) -> Message:
    missing = [colour for colour in s.pack.colours if colour not in s.cured]
    lack, seat, colour = min(
        (s.cure_cost(seat) - len(s.cards_of(seat, colour)), seat, colour)
        for seat in range(s.players)
        for colour in missing
    )
    if lack <= 0:
        return msg("%n cure(s) short. {seat} held the cards for {colour}.", n=len(missing), seat=seat, colour=colour)
    return msg(
        "%n cure(s) short. {seat} held {count} of {needed} {colour} cards.",
        n=len(missing),
        seat=seat,
        count=s.cure_cost(seat) - lack,
        needed=s.cure_cost(seat),
        colour=colour,
    )


def _picture(table: Table[Pandemic], fate: Fate, plague: str | None, burst: Counter[str]) -> Closing:
    s, pack, at = table.view, table.view.pack, places(table.view.pack)
    towns = tuple(
        Town(
            place,
            strain(pack, pack.colour[city]),
            tuple(strain(pack, colour) for colour in pack.colours for _ in range(s.cubes.get((city, colour), 0))),
            city in s.stations,
            city in burst,
        )
        for city, place in at.items()
    )
    stricken = [city for (city, colour), count in s.cubes.items() if plague in (None, colour) for _ in range(count)]
    telling = s.stations if fate is Fate.CURED else list(burst.elements()) if fate is Fate.PANIC else stricken
    return Closing(
        fate,
        _facing([at[city] for city in telling or (pack.figures.start,)]),
        towns,
        tuple((at[one], at[other]) for one, other in pack.connections.items),
        tuple((pack.role[role].ability, player.colour) for role, player in zip(s.roles, table.players, strict=True)),
        tuple(Flask(strain(pack, colour), colour in s.cured, colour in s.eradicated) for colour in pack.colours),
        strain(pack, plague) if plague else None,
        is_earth(at),
    )


def _facing(spots: Sequence[Point]) -> Point:
    """The side of the world with the most of these on it."""
    most = max(([x for x, _ in spots if abs(x - middle) < NEAR] for middle, _ in spots), key=len)
    return min(max(fmean(most), NEAR), WIDTH - NEAR), HEIGHT * 0.55
