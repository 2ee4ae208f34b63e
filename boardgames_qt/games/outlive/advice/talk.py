"""What a bot says when a person leans on it or solves an event. It speaks only of what lies open on the table."""

from collections.abc import Sequence

from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.talk import Mood, Reply, Talk, Talker, Wish, remark
from boardgames_qt.games.outlive.news import News, details, news_of
from boardgames_qt.games.outlive.pressure import owed
from boardgames_qt.games.outlive.state import Outlive

SPOKE = "spoke"
"""The verb of the wish by which a bot remembers the last round in which it spoke."""
GRUDGES = (
    msg("I carried that a long way, {seat}."),
    msg("Pick on someone your own size, {seat}."),
    msg("I will remember this, {seat}."),
)
SIGHS = (msg("We are hungry too, {seat}."), msg("Must you, {seat}? There is little enough."))
THANKS = (
    msg("{event} is over. We will all sleep better, {seat}."),
    msg("No more {event}. I owe you one, {seat}."),
)


class Neighbours(Talker[Outlive]):
    """A bot speaks at most once a round, and only one answers any deed."""

    def follow(self, view: Outlive, seat: int, events: Sequence[Event], talk: Talk) -> Reply:
        spoke = Wish(seat, seat, SPOKE, (str(view.round),))
        for event in () if spoke in talk.wishes else events:
            if event.seat is not None and event.seat not in talk.bots and (said := _reaction(view, seat, event, talk)):
                others = (wish for wish in talk.wishes if wish.seat != seat)
                return Reply((remark(seat, *said, event.at),), (*others, spoke))
        return Reply()


def _reaction(view: Outlive, seat: int, event: Event, talk: Talk) -> tuple[Message, Mood] | None:
    news, args = news_of(event), details(event)

    def one_of(lines: Sequence[Message], **more: object) -> Message:
        return Message(lines[(view.round + seat) % len(lines)].source, (("seat", event.seat), *more.items()))

    if news is News.PRESSURE and args["seat2"] == seat:
        if not owed(view, seat, args["points"]):
            return msg("Search me, {seat}. There is nothing to take.", seat=event.seat), Mood.GLAD
        return (one_of(GRUDGES), Mood.CROSS) if args["points"] > 1 else (one_of(SIGHS), Mood.SORRY)
    if news is News.SOLVED:
        cost = view.pack.event[args["event"]].cost
        bots = [each for each in view.from_seat(args["seat"]) if each in talk.bots]
        able = [bot for bot in bots if cost & view.shelters[bot].goods == cost]
        if able[:1] == [seat]:
            return msg("I could have solved that one, {seat}.", seat=event.seat), Mood.SORRY
        if not able and seat == bots[-1]:
            return one_of(THANKS, event=args["event"]), Mood.GLAD
    return None
