"""A host, and seats that talk to it."""

import boardgames_qt as bg
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.host.host import Host
from boardgames_qt.host.requests import Make


def hosting(position, *bots, apart=False):
    """By default with a person in every seat. If `apart`, each has a screen."""
    match = Match(bg.GAMES[position.pack.game], [Seat("", bot) for bot in bots or [None] * position.players])
    match._start, host = position, Host(match)
    for seat in match.people if apart else ():
        host.join([seat])
    return host


def send(host, seat, request):
    return host.submit(seat, request, host.version(seat))


def make(host, seat, *notations):
    world, moves = host.sight(seat).view, []
    for notation in notations:
        moves.append(world.resolve(notation))
        if len(moves) < len(notations):
            world.apply(moves[-1])
    return send(host, seat, Make(tuple(moves)))


def made(host):
    return [str(entry.move) for entry in host.match.entries]
