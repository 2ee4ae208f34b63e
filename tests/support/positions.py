"""What the tests of any game do with a position. Moves are notations, apart or joined by commas."""

import boardgames_qt as bg
from boardgames_qt.bots.levels import Question, answer
from boardgames_qt.core.messages import Wording


def notations(*moves):
    return [notation for each in moves for notation in str(each).split(",")]


def play(s, *moves):
    for move in notations(*moves):
        s.apply(move)
    return s


def legal(s, start=""):
    """The legal moves that begin with these words."""
    words = start.split()
    return [str(move) for move in s.moves() if str(move).split()[: len(words)] == words]


def past_chance(s):
    """Let every card or die that is due come up as its first outcome."""
    while s.actor is bg.CHANCE:
        s.apply(s.moves()[0])
    return s


def choice(s):
    """What the `normal` bot would do."""
    return str(answer(Question(s.pack.game, "normal", s.seen_by(s.actor), s.actor, s.moves(), 0)))


def why(s, *moves, instead=()):
    """The reason that a hint would give for these moves, or the review against others. The players are A to E."""
    line, other = [], []
    for resolved, written in ((line, moves), (other, instead)):
        for move in notations(*written):
            resolved.append(s.after(*resolved).resolve(move))
    return Wording(names=s.pack.names, players="ABCDE").say(
        bg.GAMES[s.pack.game].engine.reason(s.seen_by(s.actor), s.actor, line, other)
    )
