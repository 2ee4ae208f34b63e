"""A bot's reasons: for asking a person's consent, and for not doing as it was asked."""

from collections.abc import Iterator, Sequence

from boardgames_qt.core.messages import Message, msg, percent
from boardgames_qt.core.moves import Move
from boardgames_qt.core.steps import Choice
from boardgames_qt.core.talk import Talk
from boardgames_qt.games.pandemic.advice.merits.cures import CLOSE, lacks, shortfall
from boardgames_qt.games.pandemic.advice.merits.story import Story
from boardgames_qt.games.pandemic.advice.talk.duties import Deliver, Duty, Errand, Hold, Meet, Spare
from boardgames_qt.games.pandemic.advice.talk.intents import listed
from boardgames_qt.games.pandemic.advice.talk.steering import Refusal
from boardgames_qt.games.pandemic.advice.talk.wishes import cubes_in, name
from boardgames_qt.games.pandemic.cures import PayForCure
from boardgames_qt.games.pandemic.movement import JOURNEYS, PayForFlight
from boardgames_qt.games.pandemic.outbreaks import FULL, shield
from boardgames_qt.games.pandemic.state import Pandemic

FEW_CUBES = 4
"""A supply that is down to this is worth a word."""


def for_consent(story: Story, talk: Talk) -> list[Message]:
    """One reason for each thing of a person's that the line uses."""
    found: dict[object, Message] = {}
    for at, (s, move) in enumerate(story.steps):
        step = s.step
        assert isinstance(step, Choice)
        if step.consent(s, move) in talk.bots or move.verb not in ("share", "event", "airlift", *JOURNEYS):
            continue
        aim = story.steps[at + 1][1] if move.verb == "event" and story.steps[at + 1 :] else move
        if move.verb == "share":
            found[move.other, s.pack.colour[move.card]] = _for_card(story, move, talk)
        elif aim.verb in ("event", "grant", "remove", "stack"):
            found[move] = _for_event(story, s, move.card, aim)
        elif aim.verb == "airlift" and aim.seat == s.active and aim.seat in talk.bots:
            drives = s.pack.distance[s.pawns[aim.seat]][aim.place]
            found[move] = msg("{card} saves me %n drive(s).", card=move.card, n=drives)
        elif s.actor in talk.bots or move.verb != "airlift":
            found[aim.seat] = _for_pawn(story, aim.seat, talk)
    return list(found.values())


def _for_card(story: Story, move: Move, talk: Talk) -> Message:
    s = story.after
    colour, taker = s.pack.colour[move.card], move.other
    held, cost = len(s.cards_of(taker, colour)), s.cure_cost(taker)
    if move.card not in s.hands[taker]:
        return _use(story, move.card) if taker == s.active else msg("I can spare {card}.", card=move.card)
    if colour in s.cured:
        return msg("From there, {card} pays for a flight anywhere.", card=move.card)
    if taker in talk.bots:
        return msg("That brings my {colour} cards to {held} of {cost}.", colour=colour, held=held, cost=cost)
    words = {"colour": colour, "held": held, "cost": cost, "player": name(s, taker, talk)}
    return msg("That makes {held} of {cost} {colour} cards for {player}.", **words)


def _use(story: Story, card: str) -> Message:
    """Of a card that the bot takes and parts with in the same turn."""
    s, move = [(s, move) for s, move in story.steps if card in s.hands[s.active]][-1]
    if isinstance(s.step, PayForCure):
        return msg("I need {card} for the cure.", card=card)
    if move.verb == "build":
        return msg("I need {card} to build the station.", card=card)
    if move.verb in JOURNEYS or isinstance(s.step, PayForFlight):
        return msg("I need {card} to pay for a flight.", card=card)
    return (
        msg("I need {card} to pass it on.", card=card)
        if move.verb == "share"
        else msg("{card} would only be discarded.", card=card)
    )


def _for_pawn(story: Story, seat: int, talk: Talk) -> Message:
    s = story.after
    here, who, pack = s.pawns[seat], name(s, seat, talk), s.pack
    if any(seat in (move.seat, move.other) for _, move in story.made("share")):
        return msg("We must be in one city to pass a card.")
    for colour in pack.colours:
        if colour not in s.cured and not lacks(s, seat, colour) and here in s.stations:
            return msg("In {city}, {player} can cure {colour}.", city=here, player=who, colour=colour)
    if s.can(seat, "treat_all") and (cleared := [c for c, kind in story.before.cubes if _swept(story, seat, c, kind)]):
        return msg("That clears the cubes from {cities} for free.", cities=listed(cleared))
    if guarded := [city for city in _at_risk(story.before) if shield(s, city, pack.colour[city]) == s.roles[seat]]:
        return msg("From {city}, {player} would shield {cities}.", city=here, player=who, cities=listed(guarded[:2]))
    company = [other for other, city in enumerate(s.pawns) if city == here]
    if company[1:] and any(here in s.hands[each] or s.can(each, "give_any_card") for each in company):
        return msg("In {city}, a card can then change hands.", city=here)
    if s.cubes:
        city = max((city for city, _ in s.cubes), key=lambda city: cubes_in(s, city) - 1.1 * pack.distance[here][city])
        if city == here:
            return msg("In {city}, {player} can treat %n cube(s).", city=here, player=who, n=cubes_in(s, here))
        if (drives := pack.distance[here][city]) < pack.distance[story.before.pawns[seat]][city]:
            return msg("That puts {player} %n drive(s) from the cubes in {city}.", player=who, n=drives, city=city)
    return msg("I reckon that {player} would be better placed in {city}.", player=who, city=here)


def _swept(story: Story, seat: int, city: str, colour: str) -> bool:
    visited = {s.pawns[seat] for s, _ in story.steps} | {story.after.pawns[seat]}
    return city in visited and colour in story.after.cured and (city, colour) not in story.after.cubes


def _for_event(story: Story, s: Pandemic, card: str, aim: Move) -> Message:
    if aim.verb == "grant":
        drives = min((s.pack.distance[aim.place][city] for city in s.stations), default=0)
        return msg("{card} is worth it: {city} is %n drive(s) from a station.", card=card, city=aim.place, n=drives)
    if aim.verb == "remove":
        return msg("With {card}, {city} would never be drawn again.", card=card, city=aim.card)
    if risks := _at_risk(s):
        return msg("I would play {card} now, for fear of an outbreak in {cities}.", card=card, cities=listed(risks[:2]))
    return msg("I would play {card} now, before the next %n infection(s).", card=card, n=s.rate)


def _at_risk(s: Pandemic) -> list[str]:
    """The full cities, the likeliest to be infected first."""
    chances = s.infections.chances(s.rate)
    return sorted(
        {city for (city, _), count in s.cubes.items() if count == FULL}, key=lambda c: (-chances.get(c, 0), c)
    )


def for_refusals(story: Story, refusals: Sequence[Refusal]) -> Message:
    """The last two, since an errand comes after its cards, with what is at stake in the very last."""
    what, *more = (refused(story, each.duty) for each in refusals[-2:])
    if more:
        what = msg("{refusal}, and {another}", refusal=what, another=more[0])
    why = next(_stakes(story, refusals[-1])) if refusals[-1].line else msg("I see no other way")
    return msg("Sorry, {refusal}: {reason}.", refusal=what, reason=why)


def refused(story: Story, duty: Duty) -> Message:
    here = story.before.pawns[duty.bot]
    if isinstance(duty, Hold):
        return msg("I cannot keep {cards}", cards=listed(duty.lost(story.after)))
    if isinstance(duty, Deliver):
        return msg("I cannot bring a {colour} card this turn", colour=duty.colour)
    if isinstance(duty, Meet) and duty.city == here:
        return msg("I cannot stay in {city}", city=here)
    if isinstance(duty, Errand):
        return msg("{city} must wait", city=duty.city)
    if isinstance(duty, Spare):
        return msg("I cannot leave {colour} to you", colour=duty.colour)
    return msg("{seat} cannot stay in {city}", seat=duty.bot, city=here)


def _stakes(story: Story, refusal: Refusal) -> Iterator[Message]:
    """What the bot's line has and the refused one lacks, weightiest first."""
    mine, other = story.after, Story(story.before, refusal.line).after
    pack = mine.pack
    for colour in (colour for colour in mine.cured if colour not in other.cured):
        yield msg("it would put off the {colour} cure", colour=colour)
    uncured = [colour for colour in pack.colours if colour not in (*mine.cured, *other.cured)]
    behind = [colour for colour in uncured if shortfall(mine, colour) < shortfall(other, colour)]
    for colour in (colour for colour in behind if shortfall(mine, colour) <= 1):
        yield msg("we would be %n card(s) short of the {colour} cure", n=shortfall(other, colour), colour=colour)
    exposed = sorted(_exposed(other) - _exposed(mine), key=lambda city: (-story.danger.chance(city), city))
    for city in exposed:
        if (chance := story.danger.chance(city)) >= 0.1:
            yield msg("an outbreak in {city} would be {percent} likely", city=city, percent=percent(chance))
    for colour in pack.colours:
        if other.supply[colour] < min(FEW_CUBES + 1, mine.supply[colour]):
            yield msg("we would have only %n {colour} cube(s) left", n=other.supply[colour], colour=colour)
    if exposed:
        yield msg("it would leave {cities} one cube from an outbreak", cities=listed(exposed[:2]))
    for colour in (colour for colour in behind if shortfall(mine, colour) <= CLOSE):
        yield msg("we would be %n card(s) short of the {colour} cure", n=shortfall(other, colour), colour=colour)
    for seat, colour in ((seat, colour) for colour in uncured for seat in range(mine.players)):
        if not lacks(mine, seat, colour) and _to_station(mine, seat) < _to_station(other, seat):
            yield msg("it would put off the {colour} cure", colour=colour)
    usual, complying = (min(99, round(100 * chance)) for chance in refusal.chances)
    yield msg("I reckon our chance would fall from {before}% to {after}%", before=usual, after=complying)


def _exposed(s: Pandemic) -> set[str]:
    return {city for (city, colour), count in s.cubes.items() if count == FULL and not shield(s, city, colour)}


def _to_station(s: Pandemic, seat: int) -> int:
    return min((s.pack.distance[s.pawns[seat]][city] for city in s.stations), default=0)
