"""The turn that a bot has announced. It keeps to it when, say, a person discards another card than it supposed."""

from zlib import crc32

from boardgames_qt.core.errors import IllegalMove
from boardgames_qt.core.moves import Move
from boardgames_qt.core.talk import Counsel, Wish
from boardgames_qt.games.pandemic.actions import Act
from boardgames_qt.games.pandemic.advice.merits.story import Story
from boardgames_qt.games.pandemic.advice.talk.lines import is_allowed
from boardgames_qt.games.pandemic.advice.talk.wishes import LINE, ROUTE, subject, wish_for
from boardgames_qt.games.pandemic.state import Pandemic


def ends_actions(s: Pandemic) -> bool:
    return not s.actions or s.outcome is not None


def line_of(story: Story) -> Wish:
    s = story.before
    return wish_for(s, s.active, s.active, LINE, _digest(story.stop, s.active), *(str(move) for _, move in story.steps))


def route_of(story: Story) -> Wish:
    s, seat = story.before, story.before.active
    where = {at.actions: at.pawns[seat] for at in (*(at for at, _ in story.steps), story.stop)}
    stops = (where.get(left, story.stop.pawns[seat]) for left in reversed(range(s.actions)))
    return wish_for(s, seat, seat, ROUTE, *stops)


def rest_of(s: Pandemic, line: Wish, counsel: Counsel) -> tuple[Move, ...]:
    """The moves that still lead where the line did, if any do."""
    for start in range(2, len(line.words)) if isinstance(s.step, Act) else ():
        at, moves = s.copy(), list[Move]()
        for notation in line.words[start:]:
            try:
                move = at.resolve(notation)
            except IllegalMove:
                break
            if not is_allowed(at, move, counsel.limits):
                break
            at.apply(move)
            moves.append(move)
        else:
            if moves[0] in counsel.moves and ends_actions(at) and _digest(at, s.active) == subject(line):
                return tuple(moves)
    return ()


def _digest(s: Pandemic, seat: int) -> str:
    """Of all but the others' hands and the infection deck."""
    return str(crc32(repr((s.pawns, sorted(s.cubes.items()), s.stations, s.cured, s.hands[seat])).encode()))
