"""What the whole table shares: the day, and when each event came and who solved it."""

from collections.abc import Iterator
from typing import NamedTuple

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.figures import is_printed
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.walker import round_now, to_round
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.outlive.effects import card_text
from boardgames_qt.games.outlive.pack import EventCard, Harm, OutlivePack
from boardgames_qt.games.outlive.texts import harm

EVENTS, CHOOSING = "events", "choosing"
OTHER = "other."
"""With a number, an event of the owner's box that the pack lacks."""
MOST_POINTS = 30


class Solution(NamedTuple):
    day: int
    seat: int


def day_now(p: Page[OutlivePack]) -> int:
    return min(round_now(p), p.pack.rounds)


def radiation_now(p: Page[OutlivePack]) -> int:
    return p.pack.figures.radiation[day_now(p) - 1]


def pick_day(p: Page[OutlivePack]) -> None:
    """The day is the walker's round, so that every tool agrees on it."""
    days = range(1, p.pack.rounds + 1)
    p.buttons(*(Act(day, to_round(day) if day != day_now(p) else {}, lit=day == day_now(p)) for day in days))


def next_day(p: Page[OutlivePack], *, primary: bool = True) -> list[Act]:
    """The button, unless this is the last."""
    day = day_now(p)
    return [Act(msg("Next day"), {**to_round(day + 1), CHOOSING: 1}, primary)] if day < p.pack.rounds else []


def revealed(p: Page[OutlivePack]) -> list[str]:
    others = [f"{OTHER}{number}" for number in range(p.pack.rounds)]
    return [name for name in dict.fromkeys(p.items(EVENTS)) if name in p.pack.event or name in others]


def solutions(p: Page[OutlivePack]) -> dict[str, Solution]:
    """By event. Each seat's claims have keys of their own, and of two claims to one event the earlier counts."""
    names, found = revealed(p), dict[str, Solution]()
    for claim in _claims(p):
        for name in p.items(_solved_key(claim)):
            if name in names:
                found.setdefault(name, claim)
    return found


def solving(p: Page[OutlivePack], name: str, seat: int | None) -> Changes:
    """What makes this seat the one that solved the event tonight, or nobody."""
    keys = (key for key in map(_solved_key, _claims(p)) if name in p.items(key))
    changes = {key: [other for other in p.items(key) if other != name] for key in keys}
    if seat is not None:
        key = _solved_key(Solution(day_now(p), seat))
        changes[key] = [*changes.get(key, p.items(key)), name]
    return changes


def _claims(p: Page[OutlivePack]) -> Iterator[Solution]:
    return (Solution(day, seat) for day in range(1, p.pack.rounds + 1) for seat in p.seats)


def _solved_key(claim: Solution) -> str:
    return f"solved.{claim.day}.{claim.seat}"


def struck(p: Page[OutlivePack], day: int) -> list[str]:
    """The events of that day, oldest first, with any that are solved in its night."""
    over = {name for name, solution in solutions(p).items() if solution.day < day}
    return [name for name in revealed(p) if p.value(f"came.{name}") <= day and name not in over]


def cards_struck(p: Page[OutlivePack], day: int) -> list[EventCard]:
    return [p.pack.event[name] for name in struck(p, day) if name in p.pack.event]


def amount_path(p: Page[OutlivePack], card: EventCard) -> str:
    return f"events.items.{card.id}.amounts.{p.players - 2}"


def known_amount(p: Page[OutlivePack], card: EventCard) -> int | None:
    return card.amounts[p.players - 2] if is_printed(p.pack, amount_path(p, card)) else None


def ask_amount(p: Page[OutlivePack], card: EventCard) -> int | None:
    question = msg("{effect} What is the card's figure with %n player(s)?", effect=card_text(p.pack, card), n=p.players)
    return p.figure(amount_path(p, card), question)


def standing_total(p: Page[OutlivePack], effect: Harm) -> int | None:
    """The amounts of today's events of one kind, added up. None while the owner has one to look up."""
    amounts = [ask_amount(p, card) for card in cards_struck(p, day_now(p)) if card.effect == effect]
    return None if None in amounts else sum(filter(None, amounts))


def event_label(p: Page[OutlivePack], name: str) -> Message:
    if name not in p.pack.event:
        return msg("Another event: see its card")
    card = p.pack.event[name]
    count = known_amount(p, card)
    return card_text(p.pack, card) if count is None else harm(p.pack, card, count)


def known_points(p: Page[OutlivePack], name: str) -> int | None:
    if name in p.pack.event:
        return p.pack.event[name].points if is_printed(p.pack, f"events.items.{name}.points") else None
    points = p.value(f"worth.{name}", 0, MOST_POINTS, -1)
    return None if points < 0 else points


def ask_points(p: Page[OutlivePack], name: str) -> None:
    if card := p.pack.event.get(name):
        question = msg("{effect} How many SP is the card worth?", effect=card_text(p.pack, card))
        p.figure(f"events.items.{name}.points", question)
    else:
        p.number(
            f"worth.{name}", msg("SP of the other event of day {day}", day=p.value(f"came.{name}")), 0, MOST_POINTS
        )


def choose_event(p: Page[OutlivePack]) -> None:
    names, day = revealed(p), day_now(p)

    def adding(label: Message, name: str) -> Act:
        return Act(label, {EVENTS: [*names, name], f"came.{name}": day, CHOOSING: None})

    p.heading(msg("Day {round}: what does the new event do?", round=day))
    acts = [adding(card_text(p.pack, card), card.id) for card in p.pack.events.items if card.id not in names]
    spare = [name for number in range(p.pack.rounds) if (name := f"{OTHER}{number}") not in names]
    p.buttons(*acts, *[adding(msg("Something else"), name) for name in spare[:1]])
    p.buttons(Act(msg("Skip this"), {CHOOSING: None}, primary=True))
