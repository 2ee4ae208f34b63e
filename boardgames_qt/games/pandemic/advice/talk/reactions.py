"""What a bot says after a move, and the wishes that it lets go. Only one bot reacts to anything."""

from collections.abc import Sequence

from boardgames_qt.core.log import Event, Kind
from boardgames_qt.core.messages import msg
from boardgames_qt.core.talk import Mood, Remark, Reply, Talk, Wish, remark
from boardgames_qt.games.pandemic.advice.merits.cures import lacks
from boardgames_qt.games.pandemic.advice.talk.wishes import (
    COLLECT,
    KEEP,
    MEET,
    TREAT,
    WAIT,
    age,
    has_point,
    is_stale,
    standing,
    subject,
)
from boardgames_qt.games.pandemic.state import Pandemic

LAST_FEW = 2
"""With no more outbreaks than this to spare, even a single one is bad."""


def follow(s: Pandemic, bot: int, events: Sequence[Event], talk: Talk) -> Reply:
    """The first bot sees to everyone's wishes."""
    said = [] if s.outcome else [each for each in (_reaction(s, events, talk),) if each and each.seat == bot]
    if bot != min(talk.bots):
        return Reply(tuple(said))
    left = tuple(wish for wish in standing(s, talk) if not any(_meets(s, event, wish) for event in events))
    ended = [] if s.outcome else [wish for wish in talk.wishes if wish not in left]
    partings = {each.message: each for wish in ended if (each := _parting(s, wish))}
    return Reply((*said, *partings.values()), None if left == talk.wishes else left)


def _meets(s: Pandemic, event: Event, wish: Wish) -> bool:
    if subject(wish) not in event.at:
        return False
    args = dict(event.message.args)
    if wish.verb == TREAT:
        return event.kind is Kind.REMOVE and event.seat == wish.to and "colour" in args
    passed = event.kind is Kind.TRADE and {args.get("seat"), args.get("seat_to")} == {wish.seat, wish.to}
    return wish.verb in (MEET, WAIT) and passed and age(s, wish) > 0


def _parting(s: Pandemic, wish: Wish) -> Remark | None:
    """A request that ends where the person might still count on it."""
    about = subject(wish)
    if wish.verb == COLLECT and about not in s.cured and not has_point(s, wish) and s.cards_of(wish.to, about):
        return remark(wish.to, msg("That is a full {colour} set! I need not save mine.", colour=about), Mood.GLAD)
    if not (is_stale(s, wish) and has_point(s, wish)):
        return None
    if wish.verb == KEEP:
        return remark(wish.to, msg("I have kept {card} a long while. Ask again if you still want it.", card=about))
    if wish.verb == COLLECT:
        return remark(wish.to, msg("Are you still collecting {colour}? If so, say it again.", colour=about))
    return remark(wish.to, msg("I am giving up on {city}. Ask again if it still matters.", city=about))


def _reaction(s: Pandemic, events: Sequence[Event], talk: Talk) -> Remark | None:
    onlooker = next(seat for seat in s.from_seat((s.active + 1) % s.players) if seat in talk.bots)
    for event in events:
        args = dict(event.message.args)
        if event.kind is Kind.FEAT and event.icon == "flask-conical" and onlooker != s.active:
            return _on_cure(s, onlooker, str(args["colour"]))
        if event.kind is Kind.TRADE and s.active not in talk.bots and args["seat_to"] in talk.bots:
            return _on_gift(s, int(str(args["seat_to"])), s.pack.colour[str(args["card"])])
    bursts = [event.at[0] for event in events if event.kind is Kind.DISASTER and event.icon == "radiation"]
    spare = s.pack.figures.outbreak_limit - s.outbreaks - 1
    if bursts and not spare:
        return remark(onlooker, msg("One more outbreak and we lose."), Mood.CROSS, bursts)
    if len(bursts) > 1:
        return remark(onlooker, msg("A chain of {count} outbreaks. That hurt.", count=len(bursts)), Mood.CROSS, bursts)
    if bursts and spare <= LAST_FEW:
        return remark(onlooker, msg("Careful: we can bear only %n more outbreak(s).", n=spare), Mood.SORRY, bursts)
    return None


def _on_cure(s: Pandemic, bot: int, colour: str) -> Remark:
    left = [each for each in s.pack.colours if each not in s.cured]
    if len(left) == 1:
        return remark(bot, msg("Only {colour} is left. We can do this!", colour=left[0]), Mood.GLAD)
    if len(s.cured) == 1:
        return remark(bot, msg("Our first cure! Well done."), Mood.GLAD)
    return remark(bot, msg("We have the {colour} cure! {count} to go.", colour=colour, count=len(left)), Mood.GLAD)


def _on_gift(s: Pandemic, bot: int, colour: str) -> Remark | None:
    lacking = lacks(s, bot, colour)
    if colour in s.cured or lacking > 1 or len(s.cards_of(bot, colour)) > s.cure_cost(bot):
        return None
    if lacking:
        return remark(bot, msg("Thank you. One more {colour} card is all I need.", colour=colour), Mood.GLAD)
    return remark(bot, msg("Thank you! Now I can cure {colour}.", colour=colour), Mood.GLAD)
