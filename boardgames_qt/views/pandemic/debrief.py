"""What each seat did best in a finished game, and what it might try in the next."""

from collections import Counter
from collections.abc import Iterator, Sequence

from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.pandemic import DIFFICULTIES
from boardgames_qt.games.pandemic.outbreaks import FULL
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.tabletop.endings import Happening
from boardgames_qt.views.pandemic.news import Fate, News, facts, fate_of, news_in

Story = Sequence[Happening[Pandemic]]
IDLE = 4
"""So many unused actions are worth a word."""


def _told(story: Story, news: News, seat: int | None = None) -> list[Event]:
    return [e for each in story for e in each.events if news_in(e) is news and seat in (None, e.seat)]


def outbreaks_in(story: Story) -> Counter[str]:
    return Counter(event.at[0] for event in _told(story, News.OUTBREAK))


def best_moment(story: Story, seat: int) -> Message | None:
    """Of equal deeds, the latest."""
    deeds = [
        (worth, at, each.before.turns, deed)
        for at, each in enumerate(story)
        for event in each.events
        if event.seat == seat
        for worth, deed in _deed(each, event, story[-1].after)
    ]
    if not deeds:
        return None
    *_, turn, deed = max(deeds, key=lambda each: each[:2])
    return msg("Turn {number}: {deed}", number=turn, deed=deed)


def _deed(move: Happening[Pandemic], event: Event, end: Pandemic) -> Iterator[tuple[int, Message]]:
    told, before = facts(event.message), move.before
    match news_in(event):
        case News.CURE if move.after.outcome and move.after.outcome.winners:
            yield 9, msg("won the game with the {colour} cure.", colour=told["colour"])
        case News.CURE:
            yield 8, msg("discovered the {colour} cure in {city}.", colour=told["colour"], city=event.at[0])
        case News.ERADICATION:
            yield 7, msg("wiped out the {colour} disease.", colour=told["colour"])
        case News.GIFT if before.pack.colour[told["card"]] in set(end.cured) - set(before.cured):
            yield 5, msg("handed {card} to {seat}, towards its cure.", card=told["card"], seat=told["seat_to"])
        case News.TREATMENT if before.cubes.get((told["city"], told["colour"])) == FULL:
            yield 2 + told["n"], msg("pulled {city} back from the brink of an outbreak.", city=told["city"])
        case News.SHIELD:
            yield 3, msg("kept the disease out of {city}.", city=told["city"])
        case News.STATION:
            yield 2, msg("built the station in {city}.", city=told["city"])
        case News.TREATMENT:
            yield 1, msg("treated %n cube(s) in {city}.", n=told["n"], city=told["city"])


def advice(s: Pandemic, story: Story, seat: int) -> Message:
    assert s.outcome is not None
    fate = fate_of(s, s.outcome.reason)
    if fate is Fate.CURED:
        if harder := DIFFICULTIES.get(s.difficulty + 1):
            return msg("Go up to {level}, now that you have won with {count}.", count=s.difficulty, level=harder)
        return msg("Win before turn {turn}, with a role other than the {role}.", turn=s.turns, role=s.roles[seat])
    if (idle := sum(facts(event.message)["n"] for event in _told(story, News.IDLING, seat))) >= IDLE:
        return msg("Spend spare actions walking towards cubes or a team-mate. You left {count} unused.", count=idle)
    if fate is Fate.NO_TIME:
        return _on_cards(s, story, seat)
    if unplayed := [card for card in s.hands[seat] if card in s.pack.event]:
        return msg(
            "Play events before a crisis, since they cost no action. You still held {cards} at the end.",
            cards=tuple(unplayed),
        )
    if fate is Fate.NO_CUBES:
        colour = facts(s.outcome.reason)["colour"]
        treated = (facts(event.message) for event in _told(story, News.TREATMENT, seat))
        return msg(
            "Watch the supply, and go to a colour's cities when it gets low. You treated %n {colour} cube(s).",
            n=sum(each["n"] for each in treated if each["colour"] == colour),
            colour=colour,
        )
    city, count = outbreaks_in(story).most_common(1)[0]
    return msg(
        "After an epidemic, first treat three-cube cities whose cards went back on top. {city} had %n outbreak(s).",
        city=city,
        n=count,
    )


def _on_cards(s: Pandemic, story: Story, seat: int) -> Message:
    """For a team that ran out of time."""
    missing = [colour for colour in s.pack.colours if colour not in s.cured]
    if ready := [colour for colour in missing if len(s.cards_of(seat, colour)) >= s.cure_cost(seat)]:
        return msg(
            "Stay near a station when a set is almost complete. You held the cards for {colour}.", colour=ready[0]
        )
    spent = Counter(
        s.pack.colour[card]
        for before, _, after in story
        for card in after.discards[len(before.discards) :]
        if card in before.hands[seat] and s.pack.colour.get(card) in missing
    )
    for colour, count in spent.most_common(1):
        return msg(
            "Pay with colours that are already cured. You let %n {colour} card(s) go, and that cure was never found.",
            n=count,
            colour=colour,
        )
    return msg(
        "Agree who collects each colour, and meet in a card's city to pass it. The team shared %n card(s).",
        n=len(_told(story, News.GIFT)),
    )
