"""One page for the whole round: the refill, the standing events, the radiation and the night's steps."""

from collections.abc import Sequence

from boardgames_qt.core.aid.blocks import Act, Cell
from boardgames_qt.core.aid.figures import is_printed
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.aid.walker import round_now, to_round
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.outlive.aid.guide import night_reminders, refill_cities
from boardgames_qt.games.outlive.goods import amount
from boardgames_qt.games.outlive.night import STEPS
from boardgames_qt.games.outlive.pack import EventCard, Harm, OutlivePack, as_written
from boardgames_qt.games.outlive.texts import harm

STANDING, CHOOSING = "events", "choosing"
OTHER = "other."
"""With a number, an event of the owner's box that the pack lacks."""


def day_now(p: Page[OutlivePack]) -> int:
    return min(round_now(p), p.pack.rounds)


def radiation_now(p: Page[OutlivePack]) -> int:
    return p.pack.figures.radiation[day_now(p) - 1]


def pick_day(p: Page[OutlivePack]) -> None:
    """The day is the walker's round, so that every tool agrees on it."""
    days = range(1, p.pack.rounds + 1)
    p.buttons(*(Act(day, to_round(day) if day != day_now(p) else {}, lit=day == day_now(p)) for day in days))


def standing(p: Page[OutlivePack]) -> list[str]:
    others = [f"{OTHER}{number}" for number in range(p.pack.rounds)]
    return [name for name in dict.fromkeys(p.items(STANDING)) if name in p.pack.event or name in others]


def _standing_cards(p: Page[OutlivePack]) -> list[EventCard]:
    return [p.pack.event[name] for name in standing(p) if name in p.pack.event]


def standing_total(p: Page[OutlivePack], effect: Harm) -> int | None:
    """The amounts of the standing events of one kind, added up. None while the owner has one to look up."""
    amounts = [_amount(p, card) for card in _standing_cards(p) if card.effect == effect]
    return None if None in amounts else sum(filter(None, amounts))


def _amount_path(p: Page[OutlivePack], card: EventCard) -> str:
    return f"events.items.{card.id}.amounts.{p.players - 2}"


def _amount(p: Page[OutlivePack], card: EventCard) -> int | None:
    question = msg("{effect} What is the card's figure with %n player(s)?", effect=as_written(card.text), n=p.players)
    return p.figure(_amount_path(p, card), question)


def today(p: Page[OutlivePack]) -> None:
    if p.value(CHOOSING):
        _choose_event(p)
        return
    day, rounds = day_now(p), p.pack.rounds
    p.heading(msg("Day {round} of {rounds}", round=day, rounds=rounds))
    pick_day(p)
    turning = Act(msg("Add an event"), {CHOOSING: 1})
    p.buttons(turning, *[Act(msg("Next day"), {**to_round(day + 1), CHOOSING: 1}, primary=True)] * (day < rounds))
    unread = [card for card in _standing_cards(p) if not is_printed(p.pack, _amount_path(p, card))]
    _refill(p, may_ask=not unread)
    _events(p, unread[1:])
    p.new_column()
    p.answer(msg("Radiation tonight: {n}", n=radiation_now(p)))
    steps = zip(STEPS.values(), night_reminders(p.pack, radiation_now(p)), strict=True)
    for number, (step, reminders) in enumerate(steps, 1):
        p.line(msg("{number}. {step}: {gist}", number=number, step=step, gist=reminders[0]))


def _refill(p: Page[OutlivePack], *, may_ask: bool) -> None:
    """The stocks are asked for one at a time, and the list reads without them meanwhile."""
    stocks: list[tuple[Cell, Cell]] = []
    for index, limit in enumerate(p.pack.limits.items):
        path, resource = f"limits.items.{index}.counts.{p.players - 2}", str(p.pack.location[limit.location].resource)
        question = msg("{place}: what does the board fill it to with %n player(s)?", place=limit.location, n=p.players)
        count = p.figure(path, question) if may_ask or is_printed(p.pack, path) else None
        may_ask &= count is not None
        stocks.append((limit.location, msg("As on the board") if count is None else amount(resource, count)))
    p.rows((msg("Dawn"), msg("Top up to")), stocks)
    p.line(refill_cities(p))


def _events(p: Page[OutlivePack], ask_later: Sequence[EventCard]) -> None:
    """Each standing event, as a button that solves it."""
    names, acts = standing(p), []
    for name in names:
        label: Cell = msg("Another event: see its card")
        if card := p.pack.event.get(name):
            count = None if card in ask_later else _amount(p, card)
            label = as_written(card.text) if count is None else harm(p.pack, card, count)
        acts.append(Act(label, {STANDING: [other for other in names if other != name]}))
    if acts:
        p.buttons(*acts, label=msg("These strike daily, in order. Tap one once solved."))
    else:
        p.note(msg("No event is standing."))


def _choose_event(p: Page[OutlivePack]) -> None:
    names = standing(p)

    def adding(label: Message, name: str) -> Act:
        return Act(label, {STANDING: [*names, name], CHOOSING: None})

    p.heading(msg("Day {round}: what does the new event do?", round=day_now(p)))
    acts = [adding(as_written(card.text), card.id) for card in p.pack.events.items if card.id not in names]
    spare = [name for number in range(p.pack.rounds) if (name := f"{OTHER}{number}") not in names]
    p.buttons(*acts, *[adding(msg("Something else"), name) for name in spare[:1]])
    p.buttons(Act(msg("Skip this"), {CHOOSING: None}, primary=True))
