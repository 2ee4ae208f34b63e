"""Pandemic's `Talker`, and what a bot says as it begins a line."""

from collections.abc import Sequence
from functools import reduce

from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.talk import Counsel, Mood, Opening, Remark, Reply, Talk, Talker, Wish, remark
from boardgames_qt.games.pandemic.actions import Act
from boardgames_qt.games.pandemic.advice.merits.story import Story
from boardgames_qt.games.pandemic.advice.talk import grounds, promises, reactions, requests
from boardgames_qt.games.pandemic.advice.talk.duties import Hold
from boardgames_qt.games.pandemic.advice.talk.intents import intent, listed, sentence
from boardgames_qt.games.pandemic.advice.talk.steering import Decision, Steering
from boardgames_qt.games.pandemic.advice.talk.wishes import (
    EXCUSE,
    LINE,
    ROUNDS,
    ROUTE,
    WAIT,
    age,
    name,
    standing,
    subject,
    wish_for,
)
from boardgames_qt.games.pandemic.state import Pandemic

MOST_REASONS = 2


class TeamMate(Talker[Pandemic]):
    def openings(self, view: Pandemic, seat: int, talk: Talk) -> list[Opening]:
        return requests.openings(view, seat, talk)

    def hear(self, view: Pandemic, seat: int, wish: Wish, talk: Talk) -> Reply:
        return requests.hear(view, seat, wish, talk)

    def follow(self, view: Pandemic, seat: int, events: Sequence[Event], talk: Talk) -> Reply:
        return reactions.follow(view, seat, events, talk)

    def steer(self, view: Pandemic, seat: int, talk: Talk, counsel: Counsel) -> Reply:
        wishes = standing(view, talk)
        own = {wish.verb: wish for wish in wishes if wish.seat == seat}
        just_asked = any(wish.verb in ROUNDS and not age(view, wish) for wish in wishes)
        if LINE in own and not just_asked and (rest := promises.rest_of(view, own[LINE], counsel)):
            return Reply(moves=rest)
        decision = Steering(view, seat, talk, counsel).decide()
        story = Story(view, decision.line)
        excuses = {
            wish_for(view, seat, seat, EXCUSE, str(grounds.refused(story, each.duty))): each
            for each in decision.refusals
        }
        unsaid = [each for key, each in excuses.items() if key not in wishes]
        sorry = [grounds.for_refusals(story, unsaid)] if unsaid else []
        reasons = grounds.for_consent(story, talk)[:MOST_REASONS] if decision.considered else []
        wishes += tuple(key for key in excuses if key not in wishes)
        if not (decision.considered and isinstance(view.step, Act) and promises.ends_actions(story.stop)):
            aside = [_remark(seat, [*sorry, *reasons], Mood.SORRY if sorry else Mood.CALM)] if sorry or reasons else []
            void = [own.get(ROUTE), own.get(WAIT)] if isinstance(view.step, Act) else []
            return Reply(tuple(aside), tuple(wish for wish in wishes if wish not in void), decision.line)
        deeds = intent(story, talk, decision.done)
        line, route = promises.line_of(story), promises.route_of(story)
        waits = [wish_for(view, seat, each.waits_for, WAIT, each.city) for each in deeds if each.waits_for is not None]
        wishes = (*(wish for wish in wishes if wish.seat != seat or wish.verb == EXCUSE), line, route, *waits)
        if LINE in own and subject(own[LINE]) == subject(line) and not sorry:
            return Reply((), wishes, decision.line)
        plan = msg("Change of plan: {plan}", plan=sentence(deeds)) if LINE in own else sentence(deeds)
        said = (
            [*sorry, plan, *reasons] if sorry or reasons else [plan, *([] if waits else _kept(story, decision, talk))]
        )
        mood = Mood.SORRY if sorry else Mood.GLAD if story.after.cured != view.cured else Mood.CALM
        return Reply((_remark(seat, said, mood, [deed.city for deed in deeds]),), wishes, decision.line)


def _remark(seat: int, sentences: Sequence[Message], mood: Mood, at: Sequence[str] = ()) -> Remark:
    words = reduce(lambda first, second: msg("{sentence} {next}", sentence=first, next=second), sentences)
    return remark(seat, words, mood, tuple(dict.fromkeys(at)))


def _kept(story: Story, decision: Decision, talk: Talk) -> list[Message]:
    """Only when it would otherwise have spent one."""
    s, bot = story.after, story.before.active
    for duty in (each for each in decision.heeded if isinstance(each, Hold) and each.bot == bot):
        if cards := [card for card in duty.cards if card in s.hands[bot]]:
            return [msg("I am keeping {cards} for {player}.", cards=listed(cards), player=name(s, duty.person, talk))]
    return []
