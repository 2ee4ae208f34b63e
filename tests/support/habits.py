"""What the review calls a mistake."""

import boardgames_qt as bg
from tests.support.positions import notations


def habit(s, better, played):
    """Each line is notations joined by commas."""
    lines = [], []
    for line, written in zip(lines, (better, played), strict=True):
        for move in notations(written):
            line.append(s.after(*line).resolve(move))
    return str(bg.GAMES[s.pack.game].engine.review.habit(s.seen_by(s.actor), s.actor, *lines))
